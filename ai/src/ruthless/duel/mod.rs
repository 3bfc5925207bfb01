//! Play between two seats that aims at an equilibrium, so that no way of playing gains much from it.

mod hand;
mod inputs;
mod scores;

use std::sync::LazyLock;

use engine::{Cup, Position};
pub use hand::{ByHolding, HOLDINGS, Hand};
pub use inputs::{Inputs, PublicFeatures};
pub use scores::{Pass, ROWS, Scores};

use super::Net;
use crate::Policy;

/// With more dice in play, the net for any table is as hard to exploit.
pub const MOST_DICE: u8 = 7;

pub static SHIPPED: LazyLock<Net> =
    LazyLock::new(|| Net::from_bytes(include_bytes!("../../../data/duel.bin")));

/// Whether the shipped net was trained for this round.
pub fn covers(position: &Position) -> bool {
    position.living().count() == 2 && position.dice_in_play() <= MOST_DICE
}

/// How the seat on turn plays, whatever it holds.
pub struct Strategy {
    inputs: Inputs,
    pass: Pass,
}

impl Strategy {
    pub fn new(net: &Net, position: &Position) -> Self {
        let inputs = Inputs::new(position);
        Self { pass: Pass::new(net, &inputs), inputs }
    }

    pub fn policy(&self, cup: &Cup) -> Policy {
        let weights = self.pass.weights(&Hand::new(cup, self.inputs.ones_wild));
        Policy::from_weights(self.inputs.choices.into_iter().zip(weights.map(f64::from)))
    }
}
