//! Binomial chances from a table, for code that asks for millions of them.

use std::sync::LazyLock;

use engine::{Face, MAX_DICE, MAX_SEATS};

pub(super) const MOST_DICE: usize = MAX_DICE as usize * MAX_SEATS;

/// The chance of each number of matching dice.
pub(super) type Spread = [f32; MOST_DICE + 2];

/// By whether a die has two matching sides, and by the number of dice: the chance of at least each count.
static AT_LEAST: LazyLock<[[Spread; MOST_DICE + 1]; 2]> = LazyLock::new(|| {
    [false, true].map(|double| std::array::from_fn(|dice| tails(binomial(dice, share(double)))))
});

/// Whether wild 1s give a die two sides that match this face.
pub fn counts_double(face: Face, ones_wild: bool) -> bool {
    ones_wild && face != Face::ONE
}

/// The chance that one die matches.
pub fn share(double: bool) -> f32 {
    if double { 1.0 / 3.0 } else { 1.0 / 6.0 }
}

pub fn at_least(count: u8, dice: u8, double: bool) -> f32 {
    match count {
        0 => 1.0,
        _ if count > dice => 0.0,
        _ => AT_LEAST[usize::from(double)][usize::from(dice)][usize::from(count)],
    }
}

/// How far a count is above the mean, in standard deviations.
pub(super) fn steepness(count: u8, dice: u8, double: bool) -> f32 {
    let (mean, miss) = (f32::from(dice) * share(double), 1.0 - share(double));
    ((f32::from(count) - mean) / (mean * miss).sqrt()).clamp(-3.0, 4.0)
}

pub(super) fn binomial<const N: usize>(dice: usize, hit: f32) -> [f32; N] {
    let mut spread = [0.0; N];
    spread[0] = 1.0;
    for die in 1..=dice {
        for hits in (1..=die).rev() {
            spread[hits] = spread[hits] * (1.0 - hit) + spread[hits - 1] * hit;
        }
        spread[0] *= 1.0 - hit;
    }
    spread
}

pub(super) fn tails(mut spread: Spread) -> Spread {
    for count in (0..=MOST_DICE).rev() {
        spread[count] += spread[count + 1];
    }
    spread
}
