//! A tap or a key hurries the AI to the next person's turn, or to the next call.

use leptos::prelude::*;

use super::Board;
use crate::{
    text::t,
    ui::{art::icon, button::Button, keyed::keyed},
};

pub(super) fn follow(board: Board) {
    Effect::new(move || {
        if !board.link.may_hurry.get() {
            board.link.hurrying.set(false);
        }
    });
}

/// Says whether there was anyone to hurry.
pub(super) fn hurry(board: Board) -> bool {
    let after_an_ai = |view: &table::TableView| {
        view.game.position().standing_bid().is_some_and(|(bidder, _)| !view.players[bidder].is_person())
    };
    // Just after the player's own bid or roll, a press is the second half of a double.
    let meant =
        untrack(|| board.link.may_hurry.get() && (board.settled.get() || board.view.with(after_an_ai)));
    if meant {
        board.link.hurrying.set(true);
    }
    meant
}

/// It is there only while an AI is on turn.
pub(crate) fn button(board: Board, class: &'static str) -> AnyView {
    let button = move || {
        view! {
            <Button class on_press=move || _ = hurry(board)>
                {icon("hurry")}
                {t!(play::HURRY)}
            </Button>
        }
    };
    keyed(move || board.link.may_hurry.get(), move |may| may.then(button).into_any())
}
