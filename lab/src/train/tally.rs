//! Running means of outcomes, each kept in one of a fixed number of files.

/// The weighted sum and the weight of the outcomes in each file.
#[derive(Clone)]
pub(super) struct Tally<const FILES: usize>([(f32, f32); FILES]);

impl<const FILES: usize> Default for Tally<FILES> {
    fn default() -> Self {
        Self([(0.0, 0.0); FILES])
    }
}

impl<const FILES: usize> Tally<FILES> {
    pub(super) fn add(&mut self, file: usize, outcome: f32, weight: f32) {
        self.0[file] = (self.0[file].0 + outcome * weight, self.0[file].1 + weight);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (own.0 + other.0, own.1 + other.1);
        }
    }

    /// Keeps that share of what it holds.
    pub(super) fn fade(&mut self, memory: f32) {
        self.0.iter_mut().for_each(|file| *file = (file.0 * memory, file.1 * memory));
    }

    /// As if the file also held outcomes of 0 with the weight of `prior`.
    pub(super) fn mean(&self, file: usize, prior: f32) -> f32 {
        self.0[file].0 / (self.0[file].1 + prior)
    }
}
