//! The table during a round.

use engine::{Bid, Call, Face};

use super::{common, grammar::does};
use crate::text::{Who, percent::percent};

pub(crate) const BID: &str = "Bid";
pub(crate) const UNDO: &str = "Undo";
pub(crate) const HURRY: &str = "Hurry";
pub(crate) const MORE: &str = "One more";
pub(crate) const FEWER: &str = "One fewer";
pub(crate) const FACE: &str = "Face";
pub(crate) const NOTHING_TO_WIN: &str = "nothing to win";
pub(crate) const PLAYERS: &str = "Players";
pub(crate) const OUT: &str = "Out";
pub(crate) const SKIP_TO_END: &str = "Skip to the end";
pub(crate) const HISTORY: &str = "History";
pub(crate) const NO_BIDS: &str = "No bids yet.";
pub(crate) const EARLIER: &str = "Earlier";
pub(crate) const TAKEN_BACK: &str = "Bid taken back.";
pub(crate) const ONES_END: &str = "1s are no longer wild.";
pub(crate) const ONLY_CALLS: &str = "No raise is left: you must call";
pub(crate) const KEYS: &str = "Keys";
pub(crate) const KEY_LIST: &[(&str, &str)] = &[
    ("1–6", "Pick the face"),
    ("↑ ↓", "Set the count"),
    ("Enter", "Bid, hurry the AI, or go on"),
    ("L", "Call liar"),
    ("S", "Call spot on"),
    ("C", "Call calza"),
    ("U", "Undo your bid"),
    ("H", "Take a hint, against the AI"),
    ("B / T", "As a ghost, guess bluff or legit"),
    ("P", "Peek under a covered cup"),
    ("E", "React, in a room"),
    ("R", "Show the rules"),
    ("?", "Show these keys"),
];

pub(crate) fn call(call: Call) -> &'static str {
    match call {
        Call::Liar => "Liar!",
        Call::SpotOn => "Spot on",
        Call::Calza => "Calza",
    }
}

pub(crate) fn face(face: Face) -> String {
    format!("{face}s")
}

pub(crate) fn ones(wild: bool) -> &'static str {
    if wild { "1s wild" } else { "1s not wild" }
}

pub(crate) fn palifico(locked: Option<Face>) -> String {
    match locked {
        Some(face) => format!("Palifico: {face}s only"),
        None => "Palifico: the first bid locks the face".into(),
    }
}

pub(crate) fn round(number: usize) -> String {
    format!("Round {number}")
}

pub(crate) fn turn(who: &Who) -> String {
    match who {
        Who::You => "Your turn".into(),
        Who::Named(name) => format!("{name}’s turn"),
    }
}

pub(crate) fn opens(who: &Who) -> String {
    does(who, "open", "opens")
}

pub(crate) fn opening_hint(dice: u8) -> String {
    format!("How many of one face, among all {dice} dice?")
}

/// Stands above the bid itself.
pub(crate) fn bids(who: &Who) -> String {
    does(who, "bid", "bids")
}

pub(crate) fn bid_made(who: &Who, bid: Bid) -> String {
    format!("{} {}.", bids(who), common::bid(bid))
}

pub(crate) fn last_bid(bid: Bid) -> String {
    format!("Last bid: {}", common::bid(bid))
}

pub(crate) fn dice_left(count: u8) -> String {
    format!("{} left", common::dice(count))
}

pub(crate) fn lives_left(count: u8) -> String {
    format!("{} left", common::lives(count))
}

pub(crate) fn own_dice(faces: &[Face]) -> String {
    format!("Your dice: {}", common::faces(faces))
}

pub(crate) fn round_begins(number: usize, dice: u8) -> String {
    format!("Round {number}, with {dice} dice in play.")
}

pub(crate) fn standing_odds(chance: f64) -> String {
    format!("{} true, going by your dice alone", percent(chance))
}

pub(crate) fn draft_odds(chance: f64) -> String {
    format!("{} true", percent(chance))
}
