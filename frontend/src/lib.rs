//! The WASM entry point, called by `public/boot.js`.
#![cfg(target_arch = "wasm32")]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {
    app::start();
}
