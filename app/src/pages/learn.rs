//! The guided first game.

use leptos::prelude::*;
use table::Lesson;

use crate::{
    board::{Guide, Mode, board},
    browser,
    controls::loading,
    device::device,
};

#[component]
pub(crate) fn Learn() -> impl IntoView {
    if !browser::PRESENT {
        return loading();
    }
    let device = device();
    let saved = device.lesson;
    let restart = move || saved.update(|lesson| *lesson = Some(Lesson::new(browser::fresh_seed())));
    if !untrack(|| saved.in_progress()) {
        restart();
    }

    let leave_behind = move || device.change_settings(|settings| settings.past_lesson = true);
    Effect::new(move || {
        if saved.game(Lesson::finished) {
            leave_behind();
        }
    });
    let guide = Guide {
        view: Memo::new(move |_| saved.game(Lesson::view)),
        scene: Memo::new(move |_| saved.game(Lesson::scene)),
        cue: Memo::new(move |_| saved.game(Lesson::cue)),
        go_on: Callback::new(move |()| saved.act(&Lesson::go_on)),
        skip: leave_behind.into(),
    };
    board(saved.run(Mode::Guided(guide), restart.into(), "/play?new"))
}
