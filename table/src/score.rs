use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

/// So many out of so many: guesses, calls, bluffs or games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub of: u32,
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { right: self.right.saturating_add(other.right), of: self.of.saturating_add(other.of) }
    }
}

impl Sum<bool> for Score {
    fn sum<I: Iterator<Item = bool>>(tries: I) -> Self {
        tries.fold(Self::default(), |score, right| score + Self { right: right.into(), of: 1 })
    }
}
