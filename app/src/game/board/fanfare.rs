//! A card across the table as a special round begins: the last two facing off, or palifico.

use std::time::Duration;

use engine::Seat;
use leptos::prelude::*;
use table::TableView;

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fanfare {
    LastTwo(Seat, Seat),
    Palifico(Seat),
}

impl Fanfare {
    /// For a round that has had no bid yet.
    pub(super) fn of(view: &TableView) -> Option<Self> {
        let position = Some(view.game.position()).filter(|position| position.bids().is_empty())?;
        let just_out = view.game.rounds().last()?.knocked_out().is_some();
        match position.living().collect::<Vec<_>>()[..] {
            [one, other] if just_out && view.owner() == Some(other) => Some(Self::LastTwo(other, one)),
            [one, other] if just_out => Some(Self::LastTwo(one, other)),
            _ => position.turn().filter(|_| position.palifico()).map(Self::Palifico),
        }
    }

    /// Its title, and a line under that.
    pub(super) fn words(self, view: &TableView) -> (&'static str, String) {
        let who = |seat| Who::at(view, seat);
        match self {
            Self::LastTwo(one, other) => {
                (t!(reveal::LAST_TWO), t!(reveal::facing_off(&who(one), &who(other))))
            }
            Self::Palifico(seat) => (t!(reveal::PALIFICO), t!(reveal::on_last_die(&who(seat)))),
        }
    }
}

/// It goes by itself, and sooner if someone bids.
pub(super) fn card(board: Board) -> AnyView {
    let Some(fanfare) = Fanfare::of(&board.view.read()) else { return ().into_any() };
    play_sound(if matches!(fanfare, Fanfare::Palifico(_)) { Sound::Palifico } else { Sound::LastTwo });
    let over = RwSignal::new(false);
    browser::after(ON_SHOW, move || over.set(true));
    let draw = move || {
        let view = board.view.read();
        let (title, line) = fanfare.words(&view);
        let (left, right) = match fanfare {
            Fanfare::LastTwo(one, other) => {
                (avatar(&view, one, Mood::Sly), Some(avatar(&view, other, Mood::Sly)))
            }
            Fanfare::Palifico(seat) => (avatar(&view, seat, Mood::Worried), None),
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
    let shown = move || !over.get() && Fanfare::of(&board.view.read()) == Some(fanfare);
    keyed(shown, move |shown| shown.then(draw).into_any())
}
