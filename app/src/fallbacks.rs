//! The parts of the document that must work when the client does not.

use leptos::prelude::*;

use crate::{
    art::{Mood, Portrait},
    text::t,
};

/// The title and summary, for the document's head.
#[component]
pub fn Description() -> impl IntoView {
    view! {
        <title>{t!(home::TITLE)}</title>
        <meta name="description" content=t!(home::DESCRIPTION) />
    }
}

/// What a player sees without scripts, and the hidden screen that `boot.js` shows after a crash.
#[component]
pub fn Fallbacks() -> impl IntoView {
    view! {
        <noscript><p class="notice">{t!(trouble::NEEDS_SCRIPTS)}</p></noscript>
        <dialog id="crash" class="message" aria-labelledby="crash-title">
            <Portrait character=ai::Character::Miso mood=Mood::Caught />
            <h1 id="crash-title">{t!(trouble::CRASHED)}</h1>
            <p>{t!(trouble::CRASHED_HELP)}</p>
            <button id="crash-reload" class="btn go">{t!(trouble::RELOAD)}</button>
            <button id="crash-home" class="btn">{t!(common::GO_HOME)}</button>
        </dialog>
    }
}
