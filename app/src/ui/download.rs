//! Screens whose code may have yet to arrive.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::keyed::{keyed, translated};
use crate::platform::{
    browser,
    lazy::Lazy,
    notices::{Notice, notices},
};

const BETWEEN_TRIES: Duration = Duration::from_secs(3);

/// Shows `waiting` until the code is here, and keeps trying for as long as that is on screen.
pub(crate) fn once_downloaded<T: Copy + Send + Sync + 'static>(
    code: Lazy<T>,
    waiting: fn() -> AnyView,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    if let Some(code) = code.if_downloaded() {
        return draw(code);
    }
    let (downloaded, failures) = (RwSignal::new(None), RwSignal::new(0));
    let download = move || {
        spawn_local(async move {
            match code.download().await {
                Some(code) => _ = downloaded.try_set(Some(code)),
                None => _ = failures.try_update(|failures| *failures += 1),
            }
        })
    };
    download();
    Effect::new(move || {
        if failures.get() > 0 && downloaded.read().is_none() {
            notices().show(Notice::NotDownloaded);
            on_cleanup(|| notices().show_while(Notice::NotDownloaded, false));
            browser::after(BETWEEN_TRIES, download);
        }
    });
    keyed(
        move || downloaded.read().is_some(),
        move |_| downloaded.get().map_or_else(|| translated(waiting), &draw),
    )
}

/// For a part that a screen can do without. It shows `meanwhile`, and says nothing if the download fails.
pub(crate) fn when_downloaded<T: Copy + Send + Sync + 'static>(
    code: Lazy<T>,
    meanwhile: fn() -> AnyView,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    if !browser::PRESENT {
        return meanwhile();
    }
    let downloaded = RwSignal::new(code.if_downloaded());
    spawn_local(async move { _ = downloaded.try_set(code.download().await) });
    keyed(move || downloaded.read().is_some(), move |_| downloaded.get().map_or_else(meanwhile, &draw))
}
