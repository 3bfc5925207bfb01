//! A net's first weights, and the steps that improve them.

use std::ops::Range;

use ai::ruthless::{Net, Row, WIDTH};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// The weights start smaller in the rows for the faces' `mean`, and smaller still after those.
pub(super) fn random_net(seed: u64, mean: Range<usize>, rows: usize) -> Net {
    let sizes = (0..rows).map(|row| match row {
        _ if row < mean.start => 0.22,
        _ if row < mean.end => 0.1,
        _ => 0.02,
    });
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Net(sizes.map(|size| [(); WIDTH].map(|()| rng.random_range(-size..size))).collect())
}

pub(super) fn add_to(sum: &mut [Row], part: &[Row]) {
    sum.as_flattened_mut().iter_mut().zip(part.as_flattened()).for_each(|(sum, part)| *sum += part);
}

/// What is left of each mean after a step.
const MEMORY: (f32, f32) = (0.8, 0.995);

pub(super) struct Adam {
    mean: Vec<Row>,
    mean_square: Vec<Row>,
    /// How much of each mean is still its starting zero.
    unfilled: (f32, f32),
}

impl Adam {
    pub(super) fn new(rows: usize) -> Self {
        let zeros = vec![[0.0; WIDTH]; rows];
        Self { mean: zeros.clone(), mean_square: zeros, unfilled: (1.0, 1.0) }
    }

    pub(super) fn climb(&mut self, net: &mut Net, gradient: &[Row], rate: f32) {
        self.unfilled = (self.unfilled.0 * MEMORY.0, self.unfilled.1 * MEMORY.1);
        let means = self.mean.as_flattened_mut().iter_mut().zip(self.mean_square.as_flattened_mut());
        for ((weight, slope), (mean, square)) in
            net.0.as_flattened_mut().iter_mut().zip(gradient.as_flattened()).zip(means)
        {
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * slope;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * slope * slope;
            *weight +=
                rate * *mean / (1.0 - self.unfilled.0) / ((*square / (1.0 - self.unfilled.1)).sqrt() + 1e-3);
        }
    }
}
