//! What both nets are made of: two hidden layers, shared by the six faces, which hear of each other
//! through their mean.

pub const WIDTH: usize = 64;
pub type Row = [f32; WIDTH];

/// A net's inputs: at most 64 numbers for each face, and as many for the table.
pub struct Features<const FOR_A_FACE: usize, const FOR_THE_TABLE: usize> {
    pub(super) faces: [[f32; FOR_A_FACE]; 6],
    pub(super) table: [f32; FOR_THE_TABLE],
}

/// The layers' values in one pass.
pub(super) struct Hidden {
    first: [Row; 6],
    mean: Row,
    pub(super) second: [Row; 6],
}

pub(super) fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

pub(super) fn filled<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let (mut numbers, mut at) = ([0.0; N], 0);
    for part in parts {
        numbers[at..at + part.len()].copy_from_slice(part);
        at += part.len();
    }
    debug_assert_eq!(at, N);
    numbers
}

pub(super) fn add_times(sum: &mut Row, row: &Row, times: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += times * value;
    }
}

/// In a fixed order, so that it vectorises and gives the same bits on any processor.
#[inline]
pub(super) fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

/// The places of the numbers that are not 0, found without a branch that would be mispredicted.
pub(super) fn active(numbers: &[f32]) -> impl Iterator<Item = usize> {
    let mut bits =
        numbers.iter().enumerate().fold(0u64, |bits, (at, &number)| bits | u64::from(number != 0.0) << at);
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        at
    })
}

fn layer(weights: &[Row], numbers: &[f32], mut sum: Row) -> Row {
    active(numbers).for_each(|at| add_times(&mut sum, &weights[at], numbers[at]));
    sum
}

impl<const FOR_A_FACE: usize, const FOR_THE_TABLE: usize> Features<FOR_A_FACE, FOR_THE_TABLE> {
    // Where each part starts among the rows of weights.
    pub const FACE: usize = 0;
    pub const TABLE: usize = Self::FACE + FOR_A_FACE;
    pub const SECOND: usize = Self::TABLE + FOR_THE_TABLE;
    pub const MEAN: usize = Self::SECOND + WIDTH;
    pub const BIAS: usize = Self::MEAN + WIDTH;
    pub const OUTPUT: usize = Self::BIAS + 1;

    pub(super) fn forward(&self, weights: &[Row]) -> Hidden {
        let rectified = |row: Row| row.map(|value| if value > 0.0 { value } else { 0.0 });
        let shared = layer(&weights[Self::TABLE..], &self.table, [0.0; WIDTH]);
        let first = self.faces.each_ref().map(|face| rectified(layer(&weights[Self::FACE..], face, shared)));
        let mut mean = [0.0; WIDTH];
        first.iter().for_each(|face| add_times(&mut mean, face, 1.0 / 6.0));
        let shared = layer(&weights[Self::MEAN..], &mean, weights[Self::BIAS]);
        let second = first.each_ref().map(|face| rectified(layer(&weights[Self::SECOND..], face, shared)));
        Hidden { first, mean, second }
    }

    /// Adds to `gradient` that of a quantity whose slopes by the second layer are `by_second`.
    pub(super) fn back(
        &self,
        weights: &[Row],
        hidden: &Hidden,
        mut by_second: [Row; 6],
        gradient: &mut [Row],
    ) {
        let mut by_shared = [0.0; WIDTH];
        for (slope, output) in by_second.iter_mut().zip(&hidden.second) {
            *slope = std::array::from_fn(|at| if output[at] > 0.0 { slope[at] } else { 0.0 });
            add_times(&mut by_shared, slope, 1.0);
        }
        add_times(&mut gradient[Self::BIAS], &by_shared, 1.0);
        let mut by_mean = [0.0; WIDTH];
        for at in active(&hidden.mean) {
            add_times(&mut gradient[Self::MEAN + at], &by_shared, hidden.mean[at]);
            by_mean[at] = dot(&weights[Self::MEAN + at], &by_shared) / 6.0;
        }

        let mut by_table = [0.0; WIDTH];
        for ((numbers, first), by_second) in self.faces.iter().zip(&hidden.first).zip(&by_second) {
            let mut by_first = [0.0; WIDTH];
            for at in active(first) {
                add_times(&mut gradient[Self::SECOND + at], by_second, first[at]);
                by_first[at] = by_mean[at] + dot(&weights[Self::SECOND + at], by_second);
            }
            active(numbers).for_each(|at| add_times(&mut gradient[Self::FACE + at], &by_first, numbers[at]));
            add_times(&mut by_table, &by_first, 1.0);
        }
        active(&self.table)
            .for_each(|at| add_times(&mut gradient[Self::TABLE + at], &by_table, self.table[at]));
    }
}
