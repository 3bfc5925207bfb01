//! A game against the AI.

mod hint;
mod setup;

use engine::{Move, Seat};
use hint::Hint;
use leptos::prelude::*;
use table::{Score, Table};

use crate::{
    career::{ghost_total, record_games},
    game::{
        board::{Board, Menu, Slots, bidding, board, composer::composer, ghost, hurry, results, seats},
        local::rematch,
        setup::screen,
    },
    platform::{browser, notices::Notice, stored::Stored},
    prefs::settings,
};

const SETUP: &str = "/play?new";

pub(crate) fn saved() -> Stored<Table> {
    Stored::open("liars-dice.solo", Notice::GameUnreadable)
}

/// With the last set-up.
fn deal() {
    saved().set(settings().solo.deal(browser::fresh_seed()));
}

pub(crate) fn deal_unless_unfinished() {
    saved().refresh();
    if !saved().in_progress() {
        deal();
    }
}

pub(crate) fn page() -> AnyView {
    screen::page("/play", Signal::derive(|| saved().exists()), deal, setup::setup, game)
}

fn game() -> AnyView {
    let link = saved().run();
    record_games(link, false);
    board(link, Solo { hint: Hint::new(link) })
}

struct Solo {
    hint: Hint,
}

impl Slots for Solo {
    fn dock(&self, board: Board) -> AnyView {
        let controls = match board.is_playing() {
            true => composer(board),
            false => view! {
                {ghost::own_seat(board)}
                <div class="actions">
                    {ghost::skip_button(board, || saved().skip_to_end())}{hurry::button(board, "btn quiet")}
                </div>
            }
            .into_any(),
        };
        (bidding::status(board, seats::own_last_bid(board), self.hint.button(board)), controls).into_any()
    }

    fn after_game(&self, board: Board) -> AnyView {
        results::play_again(board, SETUP, || saved().set(saved().game(rematch)))
    }

    fn menu(&self, menu: Menu) -> AnyView {
        menu.with_new_game(SETUP)
    }

    fn banner(&self, board: Board) -> AnyView {
        self.hint.bubble(board)
    }

    fn advice(&self) -> Option<Move> {
        self.hint.advice()
    }

    fn ghost_total(&self, board: Board, seat: Seat) -> Option<Score> {
        ghost_total(&board.view.read_untracked().players[seat])
    }
}
