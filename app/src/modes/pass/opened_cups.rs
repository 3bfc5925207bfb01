//! Nothing stops whoever holds the phone from opening a rival's cup, so the table is told of it.

use engine::Seat;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use table::{GameId, Version};

use super::slots::name;
use crate::{
    game::board::Board,
    platform::{notices::Notice, stored::Stored},
    text::t,
    ui::art::icon,
};

/// Stored, so that a reload does not wipe the trace.
#[derive(Serialize, Deserialize)]
struct OpenedCups {
    format: Version<1>,
    game: GameId,
    round: usize,
    seats: Vec<Seat>,
}

fn stored() -> Stored<OpenedCups> {
    Stored::open("liars-dice.opened-cups", Notice::GameUnreadable)
}

/// In the round being played or, during its reveal, just played.
fn opened(board: Board) -> OpenedCups {
    let game = untrack(|| board.link.id.run(()));
    let round =
        board.view.with_untracked(|view| view.moment().round - usize::from(view.ended_round().is_some()));
    let of_this_round = |opened: &&OpenedCups| (&opened.game, opened.round) == (&game, round);
    let seats = stored().with(|opened| opened.filter(of_this_round).map(|opened| opened.seats.clone()));
    OpenedCups { format: Version, seats: seats.unwrap_or_default(), game, round }
}

pub(super) fn note_opened(board: Board, seat: Seat) {
    let mut opened = untrack(|| opened(board));
    if !opened.seats.contains(&seat) {
        opened.seats.push(seat);
        stored().set(opened);
    }
}

pub(super) fn notice(board: Board) -> AnyView {
    let line = move || {
        let seats =
            opened(board).seats.into_iter().filter(|&seat| seat < board.view.read_untracked().players.len());
        let names: Vec<String> = seats.map(|seat| name(board, seat)).collect();
        (!names.is_empty()).then(
            || view! { <p class="opened-cups">{icon("eye")}<span>{t!(pass::cups_opened(&names))}</span></p> },
        )
    };
    view! {
        <div class="tips" aria-live="polite">
            {line}
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let fixture = include_str!("../../../tests/data/opened-cups-1.json").trim();
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<OpenedCups>(fixture).unwrap()).unwrap(),
            fixture
        );
    }
}
