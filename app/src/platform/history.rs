//! Lets Back close a sheet. A sheet adds an entry to the browser's history, and marks the one beneath.
//!
//! Closing it any other way leaves the entry there, since `history.back()` would race with the next tap.
//! Back then passes over the marked entry instead.

use leptos::prelude::window;

use super::browser;

const SHEET: &str = "sheet";
const UNDER_SHEET: &str = "under-sheet";

pub(crate) fn add_entry_for_sheet() {
    let Ok(history) = window().history() else { return };
    if !history.state().is_ok_and(|state| state == SHEET) {
        _ = history.replace_state(&UNDER_SHEET.into(), "");
        _ = history.push_state(&SHEET.into(), "");
    }
}

/// `close_sheet` says whether there was one to close.
pub(crate) fn on_back_from_sheet(close_sheet: impl Fn() -> bool + 'static) {
    browser::on_window("popstate", move |_| {
        let Ok(history) = window().history() else { return };
        if history.state().is_ok_and(|state| state == UNDER_SHEET) {
            _ = history.replace_state(&wasm_bindgen::JsValue::NULL, "");
            if !close_sheet() {
                _ = history.back();
            }
        }
    });
}
