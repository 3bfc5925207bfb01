use indicatif::{ProgressBar, ProgressStyle};

/// On standard error, where that is a terminal.
pub(crate) fn bar(name: &'static str, steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix:9} {bar:30} {percent:>3}% {elapsed}, {eta} left  {msg}");
    ProgressBar::new(steps).with_prefix(name).with_style(style.expect("the template is valid"))
}
