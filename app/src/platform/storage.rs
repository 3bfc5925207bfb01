//! Local and session storage. `gloo-storage` throws where a browser blocks it, so this calls them directly.

use leptos::prelude::window;
use web_sys::Storage;

/// Storage is blocked or full.
pub(crate) struct Unavailable;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub(crate) fn read(key: &str) -> Result<Option<String>, Unavailable> {
    storage()?.get_item(key).map_err(|_| Unavailable)
}

pub(crate) fn write(key: &str, text: &str) -> Result<(), Unavailable> {
    storage()?.set_item(key, text).map_err(|_| Unavailable)
}

pub(crate) fn remove(key: &str) -> Result<(), Unavailable> {
    storage()?.remove_item(key).map_err(|_| Unavailable)
}

/// What `keep_for_tab` was last given, which outlasts a reload but not the tab.
pub(crate) fn kept_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub(crate) fn keep_for_tab(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(key, text);
    }
}
