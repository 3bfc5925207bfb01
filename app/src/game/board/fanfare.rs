//! A card across the table as a special round begins: the last two facing off, or palifico.

use std::time::Duration;

use leptos::prelude::*;
use table::{
    SpecialRound::{self, LastTwo, Palifico},
    TableView,
};

use super::Board;
use crate::{
    game::rounds::avatar,
    platform::{browser, sound::Sound},
    prefs::play_sound,
    text::{Who, t},
    ui::{art::Mood, keyed::keyed},
};

/// Matches the `fanfare` animation in the style sheet.
const ON_SHOW: Duration = Duration::from_millis(1900);

/// The round that is beginning, if it is special. Of the last two, the player comes first.
pub(super) fn special(view: &TableView) -> Option<SpecialRound> {
    Some(match SpecialRound::beginning(view.game.rounds(), view.game.position())? {
        LastTwo(one, other) if view.owner() == Some(other) => LastTwo(other, one),
        round => round,
    })
}

/// Its title, and a line under that.
pub(super) fn words(round: SpecialRound, view: &TableView) -> (&'static str, String) {
    let who = |seat| Who::at(view, seat);
    match round {
        LastTwo(one, other) => (t!(reveal::LAST_TWO), t!(reveal::facing_off(&who(one), &who(other)))),
        Palifico(seat) => (t!(reveal::PALIFICO), t!(reveal::on_last_die(&who(seat)))),
    }
}

/// It goes by itself, and sooner if someone bids.
pub(super) fn card(board: Board) -> AnyView {
    let Some(round) = special(&board.view.read()) else { return ().into_any() };
    play_sound(if matches!(round, Palifico(_)) { Sound::Palifico } else { Sound::LastTwo });
    let over = RwSignal::new(false);
    browser::after(ON_SHOW, move || over.set(true));
    let draw = move || {
        let view = board.view.read();
        let (title, line) = words(round, &view);
        let (left, right) = match round {
            LastTwo(one, other) => (avatar(&view, one, Mood::Sly), Some(avatar(&view, other, Mood::Sly))),
            Palifico(seat) => (avatar(&view, seat, Mood::Worried), None),
        };
        view! {
            <div class="fanfare" aria-hidden="true">
                {left}
                <p>
                    <b>{title}</b>
                    {line}
                </p>
                {right}
            </div>
        }
    };
    let shown = move || !over.get() && special(&board.view.read()) == Some(round);
    keyed(shown, move |shown| shown.then(draw).into_any())
}
