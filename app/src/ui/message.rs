//! A whole screen that says why there is nothing else to show.

use ai::Character;
use leptos::prelude::*;

use super::art::{Mood, Portrait};
use crate::{platform::browser, text::t};

/// The way home is the main button, unless there is an `action`.
pub(crate) fn message(
    (character, mood): (Character, Mood),
    title: &'static str,
    line: &'static str,
    action: Option<AnyView>,
) -> AnyView {
    Effect::new(browser::focus_heading);
    let class = if action.is_some() { "btn" } else { "btn go" };
    view! {
        <main class="screen message">
            <Portrait character mood />
            <h1>{title}</h1>
            <p>{line}</p>
            {action}
            <a class=class href="/">
                {t!(common::GO_HOME)}
            </a>
        </main>
    }
    .into_any()
}
