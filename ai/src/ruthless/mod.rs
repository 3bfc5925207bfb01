//! The strongest level. `docs/ai.md` says how it works; the lab trains it through this module.

mod beliefs;
pub mod chances;
pub mod duel;
pub mod endgame;
mod habits;
mod inputs;
mod layers;
mod net;
mod plainness;
mod reads;

use std::sync::LazyLock;

pub(crate) use beliefs::Beliefs;
use engine::{Bid, Move};
pub use habits::Habit;
pub use inputs::{CHOICES, Inputs};
pub use layers::{Row, WIDTH};
pub use net::{Net, Pass, rows};
pub use reads::Reads;

use crate::{Policy, Situation, policy::logistic};

pub static SHIPPED: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("../../data/net.bin")));

/// The odds that it gives a rival of playing plainly, before it weighs the evidence.
const PLAIN_AT_FIRST: f64 = 3.0;

/// In a duel, playing by the reads is easy to exploit. So it does that only as often as the rival
/// seems to play plainly, and never before a cup has been lifted.
pub(crate) fn on_turn(situation: &Situation, reads: &Reads) -> Policy {
    let position = situation.position;
    if !duel::covers(position) {
        return by_the_reads(situation, reads);
    }
    let guarded = duel::Strategy::shipped(position).policy(situation.cup);
    let rival = position.living().find(|&seat| seat != situation.seat);
    match rival.and_then(|rival| reads.0[rival].plainness.odds()).map(|odds| odds * PLAIN_AT_FIRST) {
        Some(odds) => guarded.mixed_with(&by_the_reads(situation, reads), odds / (1.0 + odds)),
        None => guarded,
    }
}

/// As it plays against strangers.
fn with_no_reads(situation: &Situation) -> Policy {
    endgame::policy(situation).unwrap_or_else(|| on_turn(situation, &Reads::default()))
}

fn by_the_reads(situation: &Situation, reads: &Reads) -> Policy {
    let mut inputs = Inputs::new(situation, reads);
    // An opening far under the expected count only wastes a lap of the table. In a palifico round it is what
    // keeps the opener's last die safe.
    let position = situation.position;
    let free_opening = position.bids().is_empty() && !position.palifico();
    let least = if free_opening { position.dice_in_play() * 2 / 15 } else { 0 };
    for choice in &mut inputs.choices {
        choice.take_if(|action| matches!(action, Move::Bid(bid) if bid.count() < least));
    }
    SHIPPED.policy(&inputs)
}

/// A calza pays only at better than even odds.
pub(crate) fn calza_chance(situation: &Situation, reads: &Reads, standing: Bid) -> f64 {
    logistic((f64::from(Beliefs::new(situation, reads).exactly(standing)) - 0.52) * 22.0)
}
