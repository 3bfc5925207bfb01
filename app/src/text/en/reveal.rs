//! The end of a round and of a game.

use std::cmp::Ordering;

use engine::{Bid, Call, Face};

use super::{
    common,
    grammar::{does, number, of_face, ordinal, plural},
};
use crate::text::{Who, capitals::capitalised};

pub(crate) const NEXT_ROUND: &str = "Next round";
pub(crate) const SEE_RESULTS: &str = "See results";
pub(crate) const PLAY_AGAIN: &str = "Play again";
pub(crate) const CHANGE_SETUP: &str = "Change set-up";
pub(crate) const VOID: &str = "The cups stay down";
pub(crate) const GAME_OVER: &str = "Game over";
pub(crate) const ONES_NOT_WILD: &str = "1s were not wild.";
pub(crate) const PALIFICO_NEXT: &str = "It will be palifico.";

/// Stands before the bid that was called.
pub(crate) fn called(caller: &Who, call: Call) -> String {
    let call = match call {
        Call::Liar => "liar on",
        Call::SpotOn => "spot on for",
        Call::Calza => "calza on",
    };
    format!("{} called {call}", common::name(caller))
}

pub(crate) fn called_on(caller: &Who, call: Call, bid: Bid) -> String {
    format!("{} {}.", called(caller, call), common::bid(bid))
}

/// Stands after the running count.
pub(crate) fn target(call: Call, count: u8, counted: u8) -> String {
    match (call, counted > count) {
        (Call::Liar, false) => format!("of {count}"),
        (Call::Liar, true) => format!("only {count} needed"),
        (_, false) => format!("of exactly {count}"),
        (_, true) => format!("not {count}"),
    }
}

pub(crate) fn verdict(bidder: &Who, call: Call, caller_right: bool) -> String {
    match (call, caller_right, bidder) {
        (Call::Liar, true, Who::You) => "You were caught out".into(),
        (Call::Liar, true, Who::Named(name)) => format!("{name} was caught out"),
        (Call::Liar, false, Who::You) => "Your bid holds".into(),
        (Call::Liar, false, Who::Named(name)) => format!("{name}’s bid holds"),
        (_, true, _) => "Exactly right!".into(),
        (_, false, _) => "Not exactly".into(),
    }
}

/// "Two 6s and one wild 1 make three: one short."
pub(crate) fn count(bid: Bid, call: Call, plain: u8, wild: u8) -> String {
    let found = plain + wild;
    let mut dice = of_face(plain, bid.face());
    if wild > 0 && plain == 0 {
        dice = format!("{dice}, but {} wild 1{}", number(wild), plural(wild));
    } else if wild > 0 {
        dice = format!("{dice} and {} wild 1{} make {}", number(wild), plural(wild), number(found));
    }
    let gap = number(found.abs_diff(bid.count()));
    let margin = match (found.cmp(&bid.count()), call) {
        (Ordering::Less, _) => format!("{gap} short"),
        (Ordering::Equal, Call::Liar) => "just enough".into(),
        (Ordering::Equal, _) => "exactly the bid".into(),
        (Ordering::Greater, Call::Liar) => format!("{gap} to spare"),
        (Ordering::Greater, _) => format!("{gap} too many"),
    };
    capitalised(format!("{dice}: {margin}."))
}

pub(crate) fn cup(who: &Who, faces: &[Face]) -> String {
    format!("{}: {}", common::name(who), common::faces(faces))
}

pub(crate) fn loses_die(who: &Who) -> String {
    does(who, "lose a die.", "loses a die.")
}

pub(crate) fn goes_out(who: &Who) -> String {
    does(who, "lose your last die and are out.", "loses their last die and is out.")
}

pub(crate) fn regains_die(who: &Who) -> String {
    does(who, "win a die back.", "wins a die back.")
}

pub(crate) fn keeps_dice(who: &Who) -> String {
    does(who, "have no die to win back.", "has no die to win back.")
}

pub(crate) fn left(who: &Who) -> String {
    format!("{} left the game, so the round is void.", common::name(who))
}

pub(crate) fn opens_next(who: &Who) -> String {
    does(who, "open the next round.", "opens the next round.")
}

pub(crate) fn wins(who: &Who) -> String {
    does(who, "win!", "wins!")
}

pub(crate) fn own_place(place: usize) -> String {
    format!("You came {}.", ordinal(place))
}

pub(crate) fn place(place: usize) -> String {
    ordinal(place)
}

pub(crate) fn out_in(round: usize) -> String {
    format!("Out in round {round}")
}
