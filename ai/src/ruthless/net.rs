//! Two hidden layers, shared by the six faces, which hear of each other through their mean.

use super::{
    CHOICES, Inputs,
    inputs::{CALLS, COUNTS},
};
use crate::Policy;

pub const WIDTH: usize = 64;
pub type Row = [f32; WIDTH];

/// Where each part starts among the rows of weights.
pub mod rows {
    use super::{
        super::inputs::{FOR_A_FACE, FOR_THE_TABLE},
        CALLS, COUNTS, WIDTH,
    };

    pub const FACE: usize = 0;
    pub const TABLE: usize = FACE + FOR_A_FACE;
    pub const SECOND: usize = TABLE + FOR_THE_TABLE;
    pub const MEAN: usize = SECOND + WIDTH;
    pub const BIAS: usize = MEAN + WIDTH;
    pub const OUTPUT: usize = BIAS + 1;
    pub const ALL: usize = OUTPUT + COUNTS + CALLS.len();
}

#[derive(Clone, PartialEq)]
pub struct Net(pub Vec<Row>);

/// One pass through the net.
pub struct Pass {
    first: [Row; 6],
    mean: Row,
    second: [Row; 6],
    /// Of each choice, and 0 for those that are not open.
    pub chances: [f32; CHOICES],
}

fn add_times(sum: &mut Row, row: &Row, times: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += times * value;
    }
}

/// In a fixed order, so that it vectorises and gives the same bits on any processor.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

/// The places of the numbers that are not 0, found without a branch that would be mispredicted.
fn active(numbers: &[f32]) -> impl Iterator<Item = usize> {
    let mut bits =
        numbers.iter().enumerate().fold(0u64, |bits, (at, &number)| bits | u64::from(number != 0.0) << at);
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        at
    })
}

/// The face and the output row of a choice.
fn source(choice: usize, inputs: &Inputs) -> (usize, usize) {
    match choice.checked_sub(6 * COUNTS) {
        Some(call) => (inputs.standing_face, rows::OUTPUT + COUNTS + call),
        None => (choice / COUNTS, rows::OUTPUT + choice % COUNTS),
    }
}

impl Net {
    /// Each row is a scale, as four bytes, and then a signed byte for each weight.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; 4 + WIDTH]| {
            let scale = f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            std::array::from_fn(|at| scale * f32::from(bytes[4 + at] as i8))
        };
        Self(bytes.as_chunks().0.iter().map(row).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let row = |row: &Row| {
            let scale = row.iter().fold(f32::MIN_POSITIVE, |most, weight| weight.abs().max(most)) / 127.0;
            scale.to_le_bytes().into_iter().chain(row.map(|weight| (weight / scale).round() as i8 as u8))
        };
        self.0.iter().flat_map(row).collect()
    }

    pub fn policy(&self, inputs: &Inputs) -> Policy {
        let chances = inputs.choices.into_iter().zip(self.pass(inputs).chances);
        Policy::from_weights(
            chances.filter(|(choice, _)| choice.is_some()).map(|(choice, chance)| (choice, chance.into())),
        )
    }

    fn layer(&self, first_row: usize, numbers: &[f32], mut sum: Row) -> Row {
        active(numbers).for_each(|at| add_times(&mut sum, &self.0[first_row + at], numbers[at]));
        sum
    }

    pub fn pass(&self, inputs: &Inputs) -> Pass {
        let rectified = |row: Row| row.map(|value| if value > 0.0 { value } else { 0.0 });
        let shared = self.layer(rows::TABLE, &inputs.table, [0.0; WIDTH]);
        let first = inputs.faces.each_ref().map(|face| rectified(self.layer(rows::FACE, face, shared)));
        let mut mean = [0.0; WIDTH];
        first.iter().for_each(|face| add_times(&mut mean, face, 1.0 / 6.0));
        let shared = self.layer(rows::MEAN, &mean, self.0[rows::BIAS]);
        let second = first.each_ref().map(|face| rectified(self.layer(rows::SECOND, face, shared)));

        let scores: [f32; CHOICES] = std::array::from_fn(|choice| {
            let (face, row) = source(choice, inputs);
            inputs.choices[choice]
                .map_or(f32::MIN, |_| inputs.leanings[choice] + dot(&second[face], &self.0[row]))
        });
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let weights = scores.map(|score| if score > best - 25.0 { (score - best).exp() } else { 0.0 });
        let total: f32 = weights.iter().sum();
        Pass { first, mean, second, chances: weights.map(|weight| weight / total) }
    }

    /// Adds to `gradient` that of a quantity whose slopes by the choices' scores are `slopes`.
    pub fn back(&self, inputs: &Inputs, pass: &Pass, slopes: &[f32; CHOICES], gradient: &mut [Row]) {
        let mut by_second = [[0.0; WIDTH]; 6];
        for choice in active(slopes) {
            let (face, row) = source(choice, inputs);
            add_times(&mut by_second[face], &self.0[row], slopes[choice]);
            add_times(&mut gradient[row], &pass.second[face], slopes[choice]);
        }
        let mut by_shared = [0.0; WIDTH];
        for (slope, output) in by_second.iter_mut().zip(&pass.second) {
            *slope = std::array::from_fn(|at| if output[at] > 0.0 { slope[at] } else { 0.0 });
            add_times(&mut by_shared, slope, 1.0);
        }
        add_times(&mut gradient[rows::BIAS], &by_shared, 1.0);
        let mut by_mean = [0.0; WIDTH];
        for at in active(&pass.mean) {
            add_times(&mut gradient[rows::MEAN + at], &by_shared, pass.mean[at]);
            by_mean[at] = dot(&self.0[rows::MEAN + at], &by_shared) / 6.0;
        }

        let mut by_table = [0.0; WIDTH];
        for ((numbers, first), by_second) in inputs.faces.iter().zip(&pass.first).zip(&by_second) {
            let mut by_first = [0.0; WIDTH];
            for at in active(first) {
                add_times(&mut gradient[rows::SECOND + at], by_second, first[at]);
                by_first[at] = by_mean[at] + dot(&self.0[rows::SECOND + at], by_second);
            }
            active(numbers).for_each(|at| add_times(&mut gradient[rows::FACE + at], &by_first, numbers[at]));
            add_times(&mut by_table, &by_first, 1.0);
        }
        active(&inputs.table)
            .for_each(|at| add_times(&mut gradient[rows::TABLE + at], &by_table, inputs.table[at]));
    }
}
