//! The rating.

use ai::Level;
use table::career::Rating;

use super::{grammar::plural, setup};

pub(crate) const TITLE: &str = "Rating";
pub(crate) const PROVISIONAL_TITLE: &str = "Provisional rating";
pub(crate) const NONE_YET: &str = "You have no rating yet.";
pub(crate) const PROVISIONAL: &str = "Provisional: it settles after a few more games.";
pub(crate) const COUNTS: &str = "Games against the AI count if they have no hints, a lost call costs one die, and everyone starts with the same dice, three or more. For the rating, walking out is a loss. If you are behind when you first take a hint, a loss still counts.";

pub(crate) fn told(Rating { points, change, provisional, .. }: Rating) -> String {
    match provisional {
        true => format!("Provisional rating {points}"),
        false => format!("Rating {points}, {} {}", if change < 0 { "down" } else { "up" }, change.abs()),
    }
}

pub(crate) fn even_match(level: Level) -> String {
    format!("Your even match: {}", setup::level(level).0)
}

pub(crate) fn chart_told(games: usize, first: i32, last: i32) -> String {
    format!("From {first} to {last} in {games} game{}.", plural(games))
}
