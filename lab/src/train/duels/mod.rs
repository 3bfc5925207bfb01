//! Trains the duel's net against an adversary that learns only to beat it, and so finds its weak spots.

mod baseline;
mod sample;
mod turn;

use ai::ruthless::{
    Net, WIDTH,
    duel::{MOST_DICE, PublicFeatures, ROWS},
};
use baseline::{Baseline, Outcomes};
use engine::{MAX_DICE, Ones, Rules};
use rand::{
    RngExt, SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::ChaCha8Rng,
};
use rayon::prelude::*;
use sample::Sample;

use super::adam::{Adam, add_to, random_net};
use crate::{duel::Duel, progress};

/// A batch is split the same way whatever the machine, and summed in order.
const SHARDS: usize = 4;
const DUELS_A_SHARD: usize = 2;
/// In the other duels it plays itself.
const AGAINST_THE_ADVERSARY: f64 = 0.85;
/// These two are the first value and the last.
const RATE: (f32, f32) = (2e-3, 1e-4);
const ENTROPY: (f32, f32) = (0.1, 0.035);
const ADVERSARYS_RATE: f32 = 3e-3;
/// Without it the weights grow until a net can no longer take up a move that it has dropped.
const WEIGHT_DECAY: f32 = 0.04;
/// More would make the two nets chase each other in circles.
const MOMENTUM: f32 = 0.3;
/// They still circle a little, so the result is a running mean over about this much of the course.
const AVERAGED: f32 = 0.06;

/// Each kind of duel that the endgames leave, with how often it is played.
fn duels() -> Vec<(Duel, u32)> {
    let mut duels = Vec::new();
    let sizes = (1..=MAX_DICE).flat_map(|opener| (1..=MAX_DICE).map(move |other| [opener, other]));
    for dice in sizes.filter(|dice| dice[0] + dice[1] <= MOST_DICE) {
        let of_this_size = match dice[0].abs_diff(dice[1]) {
            0 => 4,
            1 | 2 => 2,
            _ => 1,
        };
        for (ones, of_these_ones) in [(Ones::Classic, 4), (Ones::Aces, 3), (Ones::Always, 2), (Ones::Off, 1)]
        {
            let (plain, often) = (Rules { ones, ..Rules::default() }, of_this_size * of_these_ones);
            let spot_on = Rules { spot_on: true, ..plain };
            if dice[0] + dice[1] > 3 {
                duels.push((Duel::first_round(plain, dice), 16 * often));
            }
            duels.extend([
                (Duel::first_round(spot_on, dice), 3 * often),
                (Duel::mid_game(spot_on, dice), 4 * often),
            ]);
            for rules in [plain, spot_on].into_iter().filter(|_| dice[0] == 1) {
                duels.push((Duel::mid_game(Rules { palifico: true, ..rules }, dice), often));
            }
        }
    }
    duels
}

pub(crate) fn net(seed: u64, batches: u64) -> Net {
    let duels = duels();
    let which = WeightedIndex::new(duels.iter().map(|(_, often)| often)).expect("the weights are positive");
    let mut average = random_net(seed, PublicFeatures::MEAN..PublicFeatures::BIAS, ROWS);
    let (mut nets, mut baseline) = ([average.clone(), average.clone()], Baseline::default());
    let mut adams = [(); 2].map(|()| Adam::new(ROWS, MOMENTUM));
    let zeros = || [(); 2].map(|()| vec![[0.0; WIDTH]; ROWS]);
    let bar = progress::bar("duels", batches);
    for batch in 0..batches {
        let done = batch as f32 / batches as f32;
        let entropy = ENTROPY.0 * (ENTROPY.1 / ENTROPY.0).powf((done / 0.8).min(1.0));
        let shard = |shard: usize| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            rng.set_stream(1 + batch * SHARDS as u64 + shard as u64);
            let mut sample = Sample {
                nets: &nets,
                seated: [0, 0],
                baseline: &baseline,
                // An adversary that settles early would stop finding anything new.
                entropy: [entropy, 2.25 * entropy],
                rng,
                gradients: zeros(),
                outcomes: Outcomes::default(),
            };
            for _ in 0..DUELS_A_SHARD {
                let (duel, _) = &duels[which.sample(&mut sample.rng)];
                let contested = sample.rng.random_bool(AGAINST_THE_ADVERSARY);
                sample.seated = [0, 1].map(|seat| usize::from(contested && seat == shard % 2));
                sample.play(duel);
            }
            (sample.gradients, sample.outcomes)
        };
        let shards: Vec<_> = (0..SHARDS).into_par_iter().map(shard).collect();

        let mut gradients = zeros();
        baseline.learn(shards.iter().map(|(_, outcomes)| outcomes));
        for (parts, _) in &shards {
            gradients.iter_mut().zip(parts).for_each(|(sum, part)| add_to(sum, part));
        }
        for (index, rate) in [RATE.0 + (RATE.1 - RATE.0) * done, ADVERSARYS_RATE].into_iter().enumerate() {
            adams[index].climb(&mut nets[index], &gradients[index], rate);
            nets[index]
                .0
                .as_flattened_mut()
                .iter_mut()
                .for_each(|weight| *weight *= 1.0 - rate * WEIGHT_DECAY);
        }
        let share = 1.0 / (1.0 + AVERAGED * batch as f32);
        for (mean, weight) in average.0.as_flattened_mut().iter_mut().zip(nets[0].0.as_flattened()) {
            *mean += share * (weight - *mean);
        }
        bar.inc(1);
    }
    bar.finish();
    average
}
