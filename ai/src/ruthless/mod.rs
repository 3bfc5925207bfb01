//! The strongest level. `docs/ai.md` says how it works; the lab trains it through this module.

mod beliefs;
pub mod chances;
pub mod endgame;
mod habits;
mod inputs;
mod net;
mod reads;

use std::sync::LazyLock;

pub(crate) use beliefs::Beliefs;
use engine::Bid;
pub use habits::Habit;
pub use inputs::{CHOICES, Inputs};
pub use net::{Net, Pass, Row, WIDTH, rows};
pub use reads::Reads;

use crate::{Policy, Situation, policy::logistic};

pub static SHIPPED: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("../../data/net.bin")));

pub(crate) fn on_turn(situation: &Situation, reads: &Reads) -> Policy {
    SHIPPED.policy(&Inputs::new(situation, reads))
}

/// A calza pays only at better than even odds.
pub(crate) fn calza_chance(situation: &Situation, reads: &Reads, standing: Bid) -> f64 {
    logistic((f64::from(Beliefs::new(situation, reads).exactly(standing)) - 0.52) * 22.0)
}
