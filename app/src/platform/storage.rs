//! Local storage. `gloo-storage` throws where a browser blocks it, so this calls it directly.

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
