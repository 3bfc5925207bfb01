//! What is heard and felt as the game moves on.

use engine::Change;
use leptos::prelude::*;
use table::{Bidding, Moment, Stage};

use super::{BoardState, Mode, Phase};
use crate::{
    browser::{self, feel::Cue},
    device::device,
};

pub(super) fn follow(board: BoardState, phase: Memo<Phase>) {
    let view = board.view;
    on_change(move || fresh_roll(board, phase), true, |_, roll| roll.map(|_| Cue::Roll));
    on_change(
        move || view.with(|view| (view.moment().round, view.moment().after)),
        false,
        |before, (round, after)| (round == before.0 && after > before.1).then_some(Cue::Bid),
    );
    on_change(
        move || wanted(board),
        false,
        move |_, wanted| {
            // The roll has called the opener already, unless the page is hidden.
            let just_rolled =
                wanted?.after == 0 && view.read().bidding == Bidding::Tapped && browser::page_visible();
            (!just_rolled).then_some(Cue::Turn)
        },
    );
    on_change(
        move || phase.get(),
        false,
        move |_, phase| match phase {
            Phase::Bidding { .. } => None,
            Phase::Reveal { .. } => view.read().ended_round()?.reveal().map(|_| Cue::Reveal),
            Phase::Results => {
                view.with(|view| view.players[view.game.position().winner()?].is_person().then_some(Cue::Win))
            }
        },
    );
}

/// For the end of the count.
pub(super) fn verdict(board: BoardState) -> Option<Cue> {
    let view = board.view.read_untracked();
    let own =
        |seat| view.owner() == Some(seat) || board.shared_phone().is_some() && view.players[seat].is_person();
    Some(match view.ended_round()?.reveal()?.change {
        Change::Lost(seat) if own(seat) => Cue::OwnDieLost,
        Change::Lost(_) => Cue::DieLost,
        Change::Regained(_) | Change::Kept(_) => Cue::DieWon,
    })
}

/// Plays what `cue` makes of the old value and the new. With `at_first`, also for the first value.
fn on_change<T: Copy + PartialEq + 'static>(
    value: impl Fn() -> T + 'static,
    at_first: bool,
    cue: impl Fn(T, T) -> Option<Cue> + 'static,
) {
    let device = device();
    Effect::new(move |before: Option<T>| {
        let now = value();
        if before.map_or(at_first, |before| before != now)
            && let Some(cue) = untrack(|| cue(before.unwrap_or(now), now))
        {
            device.feel(cue);
        }
        now
    });
}

/// The round whose dice have come to this screen, once they have.
fn fresh_roll(board: BoardState, phase: Memo<Phase>) -> Option<usize> {
    let Phase::Bidding { round } = phase.get() else { return None };
    let rolled = match board.link.mode {
        Mode::Solo => true,
        Mode::Guided(guide) => guide.rolled(),
        Mode::OnePhone(phone) => !matches!(phone.stage.get(), Stage::ToRoll(_)),
        Mode::Room(room) => !board.overlooked() || room.rolled(),
    };
    rolled.then_some(round)
}

/// The moment at which the table waits for this screen.
fn wanted(board: BoardState) -> Option<Moment> {
    let view = board.view.read();
    let waits = match board.link.mode {
        Mode::OnePhone(phone) => matches!(phone.stage.get(), Stage::ToTurn(_)),
        Mode::Room(room) => room.waits_for(&view),
        _ => view.on_turn(),
    };
    waits.then(|| view.moment())
}
