//! Trains the duel's nets against a best response that is worked out afresh for every step.

mod contest;
mod gradient;
mod reply;
mod search;

use std::ops::RangeInclusive;

use ai::ruthless::{
    Net, Row, WIDTH,
    duel::{PublicFeatures, ROWS},
};
use contest::Contest;
use engine::{MAX_DICE, Ones, Rules};
use gradient::Gradient;
use rand::{
    SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::ChaCha8Rng,
};
use rayon::prelude::*;
use search::Search;

use super::adam::{Adam, add_to, random_net};
use crate::{duel::Duel, progress};

/// The response plays each of them from both seats.
const DUELS_A_BATCH: u64 = 2;
/// These four are the first value and the last.
const RATE: (f32, f32) = (4e-3, 1e-5);
const ENTROPY: (f32, f32) = (0.04, 0.002);
const SOFTNESS: (f32, f32) = (0.05, 0.007);
const CUTOFF: (f32, f32) = (0.1, 0.015);
/// The rate rises from nothing over this much of the course.
const WARM_UP: f32 = 0.02;
/// Without it the weights grow until a net can no longer take up a move that it has dropped.
const WEIGHT_DECAY: f32 = 0.01;
/// The steps are noisy, so the result is a running mean over about this much of the course.
const AVERAGED: f32 = 0.04;
/// Every batch's gradient is scaled to this length, so that one odd search cannot undo the rest.
const GRADIENT_LENGTH: f32 = 100.0;

/// Each kind of duel that the endgames leave, with how often it is played.
fn duels(all_dice: RangeInclusive<u8>) -> Vec<(Duel, u32)> {
    let mut duels = Vec::new();
    let sizes = (1..=MAX_DICE).flat_map(|opener| (1..=MAX_DICE).map(move |other| [opener, other]));
    for dice in sizes.filter(|dice| all_dice.contains(&(dice[0] + dice[1]))) {
        let of_this_size = if dice[0] == dice[1] { 3 } else { 2 };
        for (ones, of_these_ones) in [(Ones::Classic, 4), (Ones::Aces, 4), (Ones::Always, 3), (Ones::Off, 3)]
        {
            let (plain, often) = (Rules { ones, ..Rules::default() }, of_this_size * of_these_ones);
            let spot_on = Rules { spot_on: true, ..plain };
            if dice[0] + dice[1] > 3 {
                duels.push((Duel::first_round(plain, dice), 10 * often));
            }
            duels.extend([
                (Duel::first_round(spot_on, dice), often),
                (Duel::mid_game(spot_on, dice), 2 * often),
            ]);
            for rules in [plain, spot_on].into_iter().filter(|_| dice[0] == 1) {
                duels.push((Duel::mid_game(Rules { palifico: true, ..rules }, dice), often / 2));
            }
        }
    }
    duels
}

pub(crate) fn net(seed: u64, batches: u64, all_dice: RangeInclusive<u8>) -> Net {
    let duels = duels(all_dice);
    let which = WeightedIndex::new(duels.iter().map(|(_, often)| often)).expect("the weights are positive");
    let mut net = random_net(seed, PublicFeatures::MEAN..PublicFeatures::BIAS, ROWS);
    let (mut average, mut adam) = (net.clone(), Adam::new(ROWS));
    let bar = progress::bar("duels", batches);
    for batch in 0..batches {
        let done = batch as f32 / batches as f32;
        let falling = |(first, last): (f32, f32)| first * (last / first).powf(done);
        let shard = |shard: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(1 + batch * DUELS_A_BATCH + shard / 2);
            let (duel, _) = &duels[which.sample(&mut rng)];
            let contest = &Contest::new(&net, duel, (shard % 2) as usize, &mut rng);
            let (cutoff, softness) = (falling(CUTOFF), falling(SOFTNESS));
            let response = Search { contest, cutoff, softness, rng }.respond();
            Gradient::against(&response, contest, falling(ENTROPY), cutoff)
        };
        // Summed in order, so that the bytes do not depend on the number of cores.
        let shards: Vec<_> = (0..2 * DUELS_A_BATCH).into_par_iter().map(shard).collect();
        let mut gradient = vec![[0.0; WIDTH]; ROWS];
        shards.iter().for_each(|part| add_to(&mut gradient, part));
        let length = gradient.as_flattened().iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        scale(&mut gradient, GRADIENT_LENGTH / (length + 1e-9));

        let rate = (RATE.0 + (RATE.1 - RATE.0) * done) * (done / WARM_UP + 0.01).min(1.0);
        adam.climb(&mut net, &gradient, rate);
        scale(&mut net.0, 1.0 - rate * WEIGHT_DECAY);
        let share = 1.0 / (1.0 + AVERAGED * batch as f32);
        for (mean, weight) in average.0.as_flattened_mut().iter_mut().zip(net.0.as_flattened()) {
            *mean += share * (weight - *mean);
        }
        bar.inc(1);
    }
    bar.finish();
    average
}

fn scale(rows: &mut [Row], by: f32) {
    rows.as_flattened_mut().iter_mut().for_each(|number| *number *= by);
}
