//! What a bid tends to earn, by facts that only the trainer knows. It steadies training, and is not shipped.

const TABLES: usize = 3;
const MARGINS: usize = 7;
const DOUBTS: usize = 8;
const FILES: usize = TABLES * MARGINS * DOUBTS;
/// What is left of the old batches after each new one.
const MEMORY: f32 = 0.98;

/// The sum and the number of outcomes in each file.
#[derive(Clone)]
pub(super) struct Tally([(f32, f32); FILES]);

#[derive(Default)]
pub(super) struct Critic(Tally);

impl Default for Tally {
    fn default() -> Self {
        Self([(0.0, 0.0); FILES])
    }
}

impl Tally {
    pub(super) fn add(&mut self, file: usize, outcome: f32) {
        self.0[file] = (self.0[file].0 + outcome, self.0[file].1 + 1.0);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (own.0 + other.0, own.1 + other.1);
        }
    }
}

impl Critic {
    /// By the size of the table, the dice that the bid truly has to spare, and its chance by the next player's cup.
    pub(super) fn file(rivals: usize, spare: i32, chance_to_next: f32) -> usize {
        let doubt = ((chance_to_next * DOUBTS as f32) as usize).min(DOUBTS - 1);
        ((rivals.min(TABLES) - 1) * MARGINS + (spare.clamp(-3, 3) + 3) as usize) * DOUBTS + doubt
    }

    pub(super) fn worth(&self, file: usize) -> f32 {
        let (sum, count) = self.0.0[file];
        sum / (count + 3.0)
    }

    pub(super) fn learn(&mut self, batch: &Tally) {
        self.0.0.iter_mut().for_each(|file| *file = (file.0 * MEMORY, file.1 * MEMORY));
        self.0.merge(batch);
    }
}
