use ai::Character;
use leptos::prelude::*;

use crate::{
    text::t,
    ui::{art::Mood, message::message},
};

/// Context that runs when an address has no page. The server sets the status with it.
#[derive(Clone, Copy)]
pub struct NotFoundHook(pub fn());

pub(crate) fn not_found() -> AnyView {
    if let Some(NotFoundHook(run)) = use_context() {
        run();
    }
    message((Character::Yuzu, Mood::Sly), t!(trouble::NOT_FOUND), t!(trouble::NOT_FOUND_HELP), None)
}
