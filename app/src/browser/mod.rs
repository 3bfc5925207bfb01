//! The only way to the browser's APIs. Timers and listeners end with the component or the effect
//! that made them. Call nothing here while rendering on the server.

pub(crate) mod install;
pub(crate) mod keys;
pub(crate) mod phone;
pub(crate) mod socket;
pub(crate) mod storage;

use std::time::Duration;

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::{Interval, Timeout},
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

pub(crate) fn every(period: Duration, act: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(period.as_millis() as u32, act));
}

/// In seconds since 1970.
pub(crate) fn now() -> u64 {
    (web_sys::js_sys::Date::now() / 1000.0) as u64
}

/// Such as `https://dice.example`.
pub(crate) fn origin() -> String {
    window().location().origin().unwrap_or_default()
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
    random_bytes::<32>().into()
}

/// 96 bits, in hex.
pub(crate) fn fresh_secret() -> String {
    random_bytes::<12>().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).expect("every browser with WASM has crypto.getRandomValues");
    bytes
}

/// Moves the focus to the screen's main button, unless a dialog has it.
pub(crate) fn focus_main_button() {
    if let Ok(Some(button)) = document().query_selector("[data-main]") {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = button.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
