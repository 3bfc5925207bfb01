use ai::Character;
use leptos::prelude::*;

use crate::{
    platform::browser,
    text::t,
    ui::art::{Mood, Portrait},
};

/// Context that runs when an address has no page. The server sets the status with it.
#[derive(Clone, Copy)]
pub struct NotFoundHook(pub fn());

pub(crate) fn not_found() -> AnyView {
    if let Some(NotFoundHook(run)) = use_context() {
        run();
    }
    Effect::new(browser::focus_heading);
    view! {
        <main class="screen message">
            <Portrait character=Character::Yuzu mood=Mood::Sly />
            <h1>{t!(trouble::NOT_FOUND)}</h1>
            <p>{t!(trouble::NOT_FOUND_HELP)}</p>
            <a class="btn go" href="/">
                {t!(common::GO_HOME)}
            </a>
        </main>
    }
    .into_any()
}
