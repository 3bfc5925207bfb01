//! How far this tab has watched a shared game, so that a reload neither starts it again nor repeats its
//! question.

use table::GameId;

use crate::platform::storage;

fn key(game: &GameId) -> String {
    format!("liars-dice.replay.{}", game.as_str())
}

pub(super) fn step(game: &GameId) -> Option<usize> {
    storage::kept_for_tab(&key(game))?.parse().ok()
}

pub(super) fn keep(game: &GameId, step: usize) {
    storage::keep_for_tab(&key(game), &step.to_string());
}
