//! Stopping on SIGTERM or Ctrl-C.

use std::{io, time::Duration};

/// For the requests in flight. Docker kills after ten seconds.
pub(crate) const GRACE: Duration = Duration::from_secs(7);

/// Listens from this call on, and not only once it is awaited.
#[cfg(unix)]
pub(crate) fn asked() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn asked() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
