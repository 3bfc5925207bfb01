//! The rating.

use ai::Level;
use table::career::Rating;

use super::{grammar::plural, setup};

pub(crate) const TITLE: &str = "Rating";
pub(crate) const NONE_YET: &str = "You have no rating yet.";
pub(crate) const PROVISIONAL: &str = "Provisional: it settles after a few more games.";
pub(crate) const COUNTS: &str = "Games against the AI count if they have no hints and everyone starts with the same dice, three or more. Walking out is a loss, and a hint taken while behind does not undo one.";

pub(crate) fn told(Rating { points, change, provisional, .. }: Rating) -> String {
    let kind = if provisional { "Provisional rating" } else { "Rating" };
    format!("{kind} {points}, {} {}", if change < 0 { "down" } else { "up" }, change.abs())
}

pub(crate) fn even_match(level: Level) -> String {
    format!("Your even match: {}", setup::level(level).0)
}

pub(crate) fn chart_told(games: usize, first: i32, last: i32) -> String {
    format!("From {first} to {last} in {games} game{}.", plural(games))
}
