//! What a bid tends to earn, by how likely it is. It stands in for the bids that a sample does not follow.

use crate::train::tally::Tally;

const STEPS: usize = 12;
const FILES: usize = 2 * STEPS * STEPS;
/// What is left of the old batches after each new one.
const MEMORY: f32 = 0.99;

pub(super) type Outcomes = Tally<FILES>;

#[derive(Default)]
pub(super) struct Baseline(Outcomes);

impl Baseline {
    /// For the bidder (0) or the other (1), by the bid's chance as that side sees it, and as an onlooker does.
    pub(super) fn file(side: usize, chance: f32, public_chance: f32) -> usize {
        let step = |chance: f32| (chance * (STEPS - 1) as f32 + 0.5) as usize;
        (side * STEPS + step(chance)) * STEPS + step(public_chance)
    }

    pub(super) fn worth(&self, file: usize) -> f32 {
        self.0.mean(file, 1.0)
    }

    pub(super) fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Outcomes>) {
        self.0.fade(MEMORY);
        batch.for_each(|outcomes| self.0.merge(outcomes));
    }
}
