//! The message catalogues: every word that a player reads or hears, one folder a language.
//!
//! A message is a constant, or a function where its wording depends on something. Whole sentences
//! live in the catalogue, so that each language keeps its own plurals and word order.

pub(crate) mod en;

use engine::Seat;
use table::TableView;

/// A message in the player's language: `t!(common::HOME)`, `t!(play::thinking(&who))`.
macro_rules! t {
    ($($message:tt)+) => { $crate::text::en::$($message)+ };
}
pub(crate) use t;

/// The subject of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Who {
    You,
    Named(String),
}

impl Who {
    pub(crate) fn at(view: &TableView, seat: Seat) -> Self {
        view.players[seat].name().map_or(Self::You, |name| Self::Named(name.into()))
    }
}
