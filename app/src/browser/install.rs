//! Installing and updating. `public/install.js` does the work, since its events can come before
//! the WASM has loaded.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = liarsDiceInstall)]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    fn watch_raw(report: JsValue);

    /// Shows the browser's own install prompt.
    pub(crate) fn prompt();

    /// At the player's own wish, whatever games are unfinished.
    #[wasm_bindgen(js_name = updateNow)]
    pub(crate) fn update_now();

    /// A new version takes over only while this is true.
    #[wasm_bindgen(js_name = allowUpdate)]
    pub(crate) fn allow_update(allowed: bool);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Installation {
    pub(crate) works_offline: bool,
    pub(crate) can_prompt: bool,
    /// On iOS, where the player must use the Share menu.
    pub(crate) needs_hint: bool,
}

/// Reports the state now, and after each change for as long as the page lives.
pub(crate) fn watch(report: impl Fn(Installation) + 'static) {
    let report = Closure::<dyn Fn(bool, bool, bool)>::new(move |works_offline, can_prompt, needs_hint| {
        report(Installation { works_offline, can_prompt, needs_hint });
    });
    watch_raw(report.into_js_value());
}
