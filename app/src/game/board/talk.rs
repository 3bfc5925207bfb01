//! Table talk, in a bubble from the speaker.

use std::time::Duration;

use engine::Seat;
use leptos::prelude::*;
use table::talk::{Remark, Talk};

use super::Board;
use crate::{platform::browser, prefs::settings, text::t, ui::keyed::keyed};

/// The next bid can come sooner than this.
const TIME_TO_READ: Duration = Duration::from_millis(3200);

/// Keeps `board.remark` at what is being said.
pub(super) fn follow(board: Board) {
    let talk = StoredValue::new(Talk::default());
    let allowed = Memo::new(move |_| settings().talk && !board.traits.scripted);
    let latest = Memo::new(move |_| {
        let (view, game) = (allowed.get().then(|| board.view.read())?, board.link.id.run(()));
        let remarks = talk.write_value().remarks(&game, &view);
        let verdict = board.count.showdown.read().is_some() && board.counted.get();
        if verdict { remarks.on_verdict } else { remarks.on_move }
    });
    let scene = Memo::new(move |_| (board.phase.get(), board.counted.get(), allowed.get()));
    // A line outlasts the next bid, but not a call, a verdict or a roll.
    Effect::new(move |before| {
        let (scene, latest) = (scene.get(), latest.get());
        if before != Some(scene) || latest.is_some() {
            board.remark.set(latest);
        }
        scene
    });
    Effect::new(move || {
        if board.remark.get().is_some() && board.count.showdown.read().is_none() {
            browser::after(TIME_TO_READ, move || board.remark.set(None));
        }
    });
}

pub(super) fn bubble(board: Board, seat: Seat) -> AnyView {
    let own = move || board.remark.get().filter(|remark| remark.speaker == seat);
    let draw = |remark| {
        view! {
            <span class="bubble" aria-hidden="true">
                {t!(talk::remark(remark))}
            </span>
        }
    };
    keyed(own, move |remark| remark.map(draw).into_any())
}

pub(super) fn for_screen_readers(board: Board) -> AnyView {
    let words = |remark: Remark| format!("{}: {}", remark.character.name(), t!(talk::remark(remark)));
    view! {
        <p class="spoken" aria-live="polite">
            {move || board.remark.get().map(words)}
        </p>
    }
    .into_any()
}
