//! The review of a game, and hints.

use ai::review::{Habit, Verdict, Weighed};
use engine::{Bid, Call, Move};

use super::{common, grammar::plural};
use crate::text::{Who, percent::percent};

pub(crate) const TITLE: &str = "Review";
pub(crate) const OPEN: &str = "Review the game";
pub(crate) const WHOSE: &str = "Whose game?";
pub(crate) const HIGHLIGHTS: &str = "Highlights";
pub(crate) const PREVIOUS: &str = "Previous";
pub(crate) const NEXT: &str = "Next";
pub(crate) const EVERY_ROUND: &str = "Step through every round";
pub(crate) const KEY_MOMENTS: &str = "The moments that mattered";
pub(crate) const HOW_JUDGED: &str =
    "Each move is judged by what you could know then, not by how the dice fell.";
pub(crate) const NO_MOVES: &str = "You never had a move to make.";
pub(crate) const NO_READ: &str = "You made too few bids for it to get a read on you.";
pub(crate) const HINT: &str = "Hint";
pub(crate) const WITH_HINTS: &str = "With hints";
pub(crate) const SAME_CHOICE: &str = "Ruthless’s first choice too.";
pub(crate) const TIMID: &str = "Yours was safer, but may give more away or leave an easier raise.";
pub(crate) const KEEP_QUIET: &str = "Ruthless would keep quiet.";

pub(crate) fn round_of(round: usize, rounds: usize) -> String {
    format!("Round {round} of {rounds}")
}

pub(crate) fn see_round(round: usize) -> String {
    format!("See round {round}")
}

pub(crate) fn tally(moves: usize, mistakes: usize) -> String {
    let mistakes =
        if mistakes == 0 { "no mistakes".into() } else { format!("{mistakes} mistake{}", plural(mistakes)) };
    format!("{moves} move{}, {mistakes}", plural(moves))
}

pub(crate) fn had_bid(who: &Who, bid: Bid) -> String {
    format!("{} had bid {}.", common::name(who), common::bid(bid))
}

pub(crate) fn verdict(verdict: Verdict, _: Move) -> &'static str {
    match verdict {
        Verdict::SoundBid => "Sound bid",
        Verdict::GoodBluff => "Good bluff",
        Verdict::GoodCall => "Good call",
        Verdict::Playable => "Playable",
        Verdict::Unlucky => "Unlucky",
        Verdict::HastyCall => "Hasty call",
        Verdict::Overbid => "Overbid",
        Verdict::MissedCall => "Missed call",
    }
}

pub(crate) fn chances(played: &Weighed) -> String {
    let kind = if matches!(played.action, Move::Bid(_) | Move::Call(Call::Liar)) { "true" } else { "exact" };
    let (own, read) = (percent(played.chance), percent(played.read_chance));
    let read = if own == read { String::new() } else { format!(", and {read} with a read of the bids") };
    format!("By your dice it was {own} likely to be {kind}{read}.")
}

pub(crate) fn advice(advised: &Weighed) -> String {
    let chance = percent(advised.read_chance);
    match advised.action {
        Move::Bid(bid) => {
            format!("Ruthless would bid {}, which it reads as {chance} true.", common::bid(bid))
        }
        Move::Call(Call::Liar) => {
            format!("Ruthless would call liar: it reads the last bid as {chance} true.")
        }
        Move::Call(Call::SpotOn) => format!("Ruthless would call spot on: it reads that as {chance} likely."),
        Move::Call(Call::Calza) => format!("Ruthless would call calza: it reads that as {chance} likely."),
    }
}

pub(crate) fn also_played(rate: f64) -> String {
    format!("It plays your move {} of the time.", percent(rate))
}

pub(crate) fn outcome(lost_a_die: bool) -> &'static str {
    if lost_a_die { "It cost you a die." } else { "You got away with it." }
}

/// Only Ruthless learns during a game.
pub(crate) fn habits_title(ruthless_played: bool) -> &'static str {
    if ruthless_played {
        "What the AI learned about you"
    } else {
        "What Ruthless would have learned about you"
    }
}

pub(crate) fn habit(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::Candid => {
            ("An open book", "You bid what you hold, so your bids show your cup. Bluff now and then.")
        }
        Habit::Guarded => ("Hard to read", "Your bids hint at your dice, but cannot be trusted."),
        Habit::Unreadable => ("A bluffer", "Your bids say nothing of your dice, so expect to be called."),
        Habit::QuickToCall => {
            ("Quick to call", "You doubt bids that are likely true. Honest bids punish that.")
        }
        Habit::SlowToCall => ("Slow to call", "You let steep bids pass, which invites bluffs."),
        Habit::Jumps => ("A jumper", "You raise by more than you must."),
        Habit::Follows => ("A follower", "You tend to stay on the face that was just bid."),
        Habit::Switches => ("A switcher", "You nearly always change the face."),
    }
}
