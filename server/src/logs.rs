use std::{
    io, mem,
    sync::Mutex,
    time::{Duration, Instant},
};

use clap::ValueEnum;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

const THROTTLE_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

/// To standard error. Libraries are left out, as theirs can quote a URL or a message.
pub(crate) fn start(level: LevelFilter, format: LogFormat) {
    // Reporting a failed write would panic if the log is on a full disk.
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("liars_dice", level)).init();
}

/// For a line that a stranger could otherwise cause thousands of times a second.
#[derive(Default)]
pub(crate) struct LogThrottle(Mutex<(Option<Instant>, u64)>);

impl LogThrottle {
    /// Counts one more. If a line is due, it gives the count since the last line.
    pub(crate) fn due(&self) -> Option<u64> {
        let (written, times) = &mut *self.0.lock().expect("nothing panics under this lock");
        *times += 1;
        written.is_none_or(|written| written.elapsed() >= THROTTLE_INTERVAL).then(|| {
            *written = Some(Instant::now());
            mem::take(times)
        })
    }
}
