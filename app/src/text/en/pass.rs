//! One phone, passed around.

use engine::{Bid, Loss};
use table::Bidding;

use super::{common, grammar::stake};
use crate::text::nouns::Labels;

pub(crate) const PLAYERS: &str = "Players, in the order they sit";
pub(crate) const ADD_PERSON: &str = "Add a player";
pub(crate) const ADD_AI: &str = "Add an AI";
pub(crate) const BIDS: &str = "Bids";
pub(crate) const PASS_TO: &str = "Pass the phone to";
pub(crate) const ROLL_FOR_ALL: &str = "Roll for all, and peek on your turn";
pub(crate) const PEEK: &str = "Peek";
pub(crate) const OTHERS: &str = "Other cups";
pub(crate) const WHO_PEEKS: &str = "Who has the phone?";

pub(crate) fn bidding(bidding: Bidding) -> Labels {
    let (name, line) = match bidding {
        Bidding::Tapped => ("Tapped", "The phone goes round, and each player taps their bid."),
        Bidding::Spoken => ("Out loud", "Everyone peeks, then bids aloud. The phone settles only the call."),
    };
    (name.into(), line)
}

pub(crate) fn numbered(place: usize) -> String {
    format!("Player {place}")
}

pub(crate) fn name_of(place: usize) -> String {
    format!("Name of player {place}")
}

pub(crate) fn move_up(place: usize) -> String {
    format!("Move player {place} up")
}

pub(crate) fn remove(place: usize) -> String {
    format!("Remove player {place}")
}

pub(crate) fn too_long(limit: usize) -> String {
    format!("Use {limit} characters at most.")
}

pub(crate) fn ai_note(sits_out: bool) -> &'static str {
    if sits_out { "Can’t hear, so sits out" } else { "AI" }
}

pub(crate) fn cup_of(name: &str) -> String {
    format!("{name}’s cup")
}

pub(crate) fn take_to_roll(name: &str) -> String {
    format!("I’m {name}: roll")
}

pub(crate) fn take_turn(name: &str) -> String {
    format!("I’m {name}: my turn")
}

pub(crate) fn hand_on(next: Option<&str>) -> String {
    next.map_or("Done: start the bidding".into(), |name| format!("Done: pass to {name}"))
}

pub(crate) fn who_calls_calza(bid: Bid) -> String {
    format!("Who says there are exactly {}?", common::bid(bid))
}

pub(crate) fn calza_stakes(loss: Loss) -> String {
    format!("If the bid is exact, the caller wins a lost {} back. If not, they lose one.", stake(loss))
}

pub(crate) fn nothing_to_win(names: &[String], loss: Loss) -> String {
    format!("No {} to win back: {}.", stake(loss), names.join(", "))
}

pub(crate) fn cups_opened(names: &[String]) -> String {
    format!("Cup opened out of turn: {}", names.join(", "))
}

pub(crate) fn undo_as(name: &str) -> String {
    format!("I’m {name}: undo my bid")
}

pub(crate) fn only_bidder_may_undo(name: &str) -> String {
    format!("Only {name} may take that bid back, as the phone then opens their turn.")
}
