//! The only way to the browser's APIs. Timers and listeners end with the component or the effect
//! that made them. Call nothing here while rendering on the server.

pub(crate) mod install;
pub(crate) mod keys;
pub(crate) mod phone;
pub(crate) mod storage;

use std::time::Duration;

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use leptos::prelude::*;
use rand::{TryRng, rngs::SysRng};
use table::Seed;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

/// False on the server.
pub(crate) const PRESENT: bool = cfg!(target_arch = "wasm32");

pub(crate) fn after(wait: Duration, act: impl FnOnce() + 'static) {
    StoredValue::new_local(Timeout::new(wait.as_millis() as u32, act));
}

pub(crate) fn on_window(event: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(&window(), event, options, handle));
}

pub(crate) fn page_visible() -> bool {
    !document().hidden()
}

pub(crate) fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

pub(crate) fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).expect("every browser with WASM has crypto.getRandomValues");
    bytes.into()
}

/// Moves the focus to the screen's main button, unless a dialog has it.
pub(crate) fn focus_main_button() {
    if let Ok(Some(button)) = document().query_selector("[data-main]") {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = button.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
