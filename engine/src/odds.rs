use crate::{Bid, Cup, Face, Position};

/// The exact chances of a bid, given some known dice and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance that the bid is true.
    pub at_least: f64,
    /// The chance that it is met exactly.
    pub exactly: f64,
    /// The mean number of dice that count towards it.
    pub expected: f64,
}

impl Odds {
    /// With an empty `known` cup, these are the odds as a watcher sees them.
    pub fn new(position: &Position, known: &Cup, bid: Bid) -> Self {
        Self::among(position.dice_in_play(), position.ones_wild(), known, bid)
    }

    /// For a round whose position does not say if 1s are wild, as when its bids are spoken.
    pub fn among(dice: u8, ones_wild: bool, known: &Cup, bid: Bid) -> Self {
        let sides = Face::ALL.iter().filter(|side| side.counts_as(bid.face(), ones_wild)).count();
        let hit = sides as f64 / 6.0;
        let held = known.matching(bid.face(), ones_wild);
        let unknown = usize::from(dice).saturating_sub(known.faces().len());

        let mut odds = Self { at_least: 0.0, exactly: 0.0, expected: f64::from(held) + unknown as f64 * hit };
        // Each binomial term follows from the one before.
        let mut chance = (1.0 - hit).powi(unknown as i32);
        for hits in 0..=unknown {
            let total = usize::from(held) + hits;
            if total == usize::from(bid.count()) {
                odds.exactly = chance;
            }
            if total >= usize::from(bid.count()) {
                odds.at_least += chance;
            }
            chance *= (unknown - hits) as f64 / (hits + 1) as f64 * hit / (1.0 - hit);
        }
        // Rounding must not blur a certainty, nor make one.
        odds.at_least = if held >= bid.count() { 1.0 } else { odds.at_least.min(1.0 - f64::EPSILON) };
        odds
    }
}
