//! Bidding out loud.

use engine::{Bid, Call};

use super::{common, grammar::does};
use crate::text::Who;

pub(crate) const OUT_LOUD: &str = "Bid out loud";
pub(crate) const NOT_LOGGED: &str = "Bids are made out loud.";
pub(crate) const SETTLE: &str = "Settle a call";
pub(crate) const WHO_CALLS: &str = "Who is calling?";
pub(crate) const THE_CALL: &str = "The call";
pub(crate) const CHANGE: &str = "Change";
pub(crate) const WHICH_BID: &str = "Which bid did you hear?";
pub(crate) const ONES_BID: (&str, &str) = ("Someone bid 1s", "Then they are no longer wild.");

pub(crate) fn whose_bid(caller: &Who) -> String {
    format!("{} On whose bid?", does(caller, "call.", "calls."))
}

pub(crate) fn claim(caller: &Who, call: Call, bidder: &Who, bid: Bid) -> String {
    let call = match call {
        Call::Liar => "liar on",
        Call::SpotOn => "spot on for",
        Call::Calza => "calza on",
    };
    let whose = match bidder {
        Who::You => "your".into(),
        Who::Named(name) => format!("{name}’s"),
    };
    format!("{} {call} {whose} {}", does(caller, "call", "calls"), common::bid(bid))
}

pub(crate) fn agrees(bidder: &Who) -> String {
    format!("{}: lift the cups", does(bidder, "agree", "agrees"))
}
