//! What a bid tends to earn, by how likely it is. It stands in for the bids that a sample does not follow.

const STEPS: usize = 12;
const FILES: usize = 2 * STEPS * STEPS;
/// What is left of the old batches after each new one.
const MEMORY: f32 = 0.99;

/// The weighted sum and the weight of the outcomes in each file.
#[derive(Clone)]
pub(super) struct Baseline([(f32, f32); FILES]);

impl Default for Baseline {
    fn default() -> Self {
        Self([(0.0, 0.0); FILES])
    }
}

impl Baseline {
    /// For the bidder (0) or the other (1), by the bid's chance as that side sees it, and as an onlooker does.
    pub(super) fn file(side: usize, chance: f32, public_chance: f32) -> usize {
        let step = |chance: f32| (chance * (STEPS - 1) as f32 + 0.5) as usize;
        (side * STEPS + step(chance)) * STEPS + step(public_chance)
    }

    pub(super) fn worth(&self, file: usize) -> f32 {
        self.0[file].0 / (self.0[file].1 + 1.0)
    }

    pub(super) fn add(&mut self, file: usize, outcome: f32, weight: f32) {
        self.0[file] = (self.0[file].0 + outcome * weight, self.0[file].1 + weight);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (own.0 + other.0, own.1 + other.1);
        }
    }

    pub(super) fn fade(&mut self) {
        self.0.iter_mut().for_each(|file| *file = (file.0 * MEMORY, file.1 * MEMORY));
    }
}
