//! A position put as a question, and what the coach makes of the answer.

mod question;
mod solution;

use leptos::prelude::*;
pub(crate) use question::question;
pub(crate) use solution::{Solution, solution};
use table::{Puzzle, TableView};

use crate::prefs::profile;

/// What stands around a puzzle, which depends on where it comes from.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) title: fn() -> &'static str,
    pub(crate) way_back: fn() -> (String, &'static str),
    /// How far the player has come, or where the puzzle is from.
    pub(crate) badge: Callback<(), AnyView>,
}

/// With the player's own face in the seat.
fn own_view(puzzle: &Puzzle) -> TableView {
    let mut view = puzzle.view();
    if let Some(seat) = view.seat() {
        view.looks[seat] = untrack(profile).look;
    }
    view
}
