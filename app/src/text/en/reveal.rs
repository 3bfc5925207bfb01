//! The end of a round and of a game.

use std::cmp::Ordering;

use engine::{Bid, Call, Face, Loss};
use table::{Headline, Tally};

use super::{
    common,
    grammar::{does, number, of_face, ordinal, plural, stake},
};
use crate::text::{Who, capitals::capitalised};

pub(crate) const NEXT_ROUND: &str = "Next round";
pub(crate) const FINISH_COUNT: &str = "Finish the count";
pub(crate) const COUNTED_ELSEWHERE: &str = "Watch the big screen";
pub(crate) const FOR_THE_GAME: &str = "For the game";
pub(crate) const LAST_TWO: &str = "The last two";
pub(crate) const PALIFICO: &str = "Palifico!";
pub(crate) const MISSED: &str = "While you were away";
pub(crate) const BACK_TO_GAME: &str = "Back to the game";
pub(crate) const SEE_RESULTS: &str = "See results";
pub(crate) const PLAY_AGAIN: &str = "Play again";
pub(crate) const CHANGE_SETUP: &str = "Change set-up";
pub(crate) const VOID: &str = "The cups stay down";
pub(crate) const GAME_OVER: &str = "Game over";
pub(crate) const ONES_NOT_WILD: &str = "1s were not wild.";
pub(crate) const PALIFICO_NEXT: &str = "It will be palifico.";

fn called(caller: &Who, call: Call) -> String {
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

/// Stands before the bid that was called.
pub(crate) fn had_bid(bidder: &Who) -> String {
    format!("{} bid", common::name(bidder))
}

pub(crate) fn tally(tally: Tally) -> String {
    match tally {
        Tally::Needs(missing) => format!("Needs {} more", number(missing)),
        Tally::NoMore => "Not one more".into(),
        Tally::Met => "It’s all there".into(),
        Tally::OutOfReach => "Not enough".into(),
        Tally::TooMany => "Too many".into(),
    }
}

pub(crate) fn last_cup(who: &Who) -> String {
    match who {
        Who::You => "Only your cup is left".into(),
        Who::Named(name) => format!("Only {name}’s cup is left"),
    }
}

pub(crate) fn headline(headline: Headline) -> String {
    capitalised(match headline {
        Headline::PureBluff => "pure bluff".into(),
        Headline::Lucky => "sheer luck".into(),
        Headline::Exactly => "exactly".into(),
        Headline::Short(gap) => format!("{} short", number(gap)),
        Headline::ToSpare(gap) => format!("{} to spare", number(gap)),
        Headline::Over(gap) => format!("{} over", number(gap)),
        Headline::ByAMile => "by a mile".into(),
        Headline::SpotOn => "spot on".into(),
    })
}

/// "Mochi bid six 5s holding none."
pub(crate) fn holding(bidder: &Who, bid: Bid, held: u8) -> String {
    let held = if held == 0 { "none".into() } else { number(held) };
    format!("{} {} holding {held}.", had_bid(bidder), common::bid(bid))
}

pub(crate) fn facing_off(one: &Who, other: &Who) -> String {
    format!("{} against {}", common::name(one), common::name(other))
}

pub(crate) fn on_last_die(who: &Who) -> String {
    does(who, "are down to one die", "is down to one die")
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

pub(crate) fn loses(who: &Who, count: u8, loss: Loss) -> String {
    let lost = if count == 1 { format!("a {}", stake(loss)) } else { format!("{} dice", number(count)) };
    format!("{} {lost}.", does(who, "lose", "loses"))
}

pub(crate) fn goes_out(who: &Who, count: u8, loss: Loss) -> String {
    let last = if count == 1 { stake(loss).into() } else { format!("{} dice", number(count)) };
    does(who, &format!("lose your last {last} and are out."), &format!("loses their last {last} and is out."))
}

pub(crate) fn all_lose_but(bidder: &Who) -> String {
    match bidder {
        Who::You => "Everyone but you loses a die.".into(),
        Who::Named(name) => format!("Everyone but {name} loses a die."),
    }
}

pub(crate) fn is_out(who: &Who) -> String {
    does(who, "are out.", "is out.")
}

pub(crate) fn regains(who: &Who, loss: Loss) -> String {
    format!("{} a {} back.", does(who, "win", "wins"), stake(loss))
}

pub(crate) fn nothing_to_regain(who: &Who, loss: Loss) -> String {
    format!("{} no {} to win back.", does(who, "have", "has"), stake(loss))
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
