//! One sample of a duel's bidding: a random part of its tree. Arrays of two sides are as in `turn`.

use ai::ruthless::{Net, Row};
use engine::{Move, Position};
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    baseline::{Baseline, Outcomes},
    turn::{ByChoice, Estimates, Turn, face_of, mean, sum},
};
use crate::duel::Duel;

/// Of the deals, for a hand that is in a sample.
const LEAST_SHARE: f32 = 1.0 / 40.0;
/// How many bids a sample follows from the opening. Each gets a part of it for the bids after that.
const BUDGET: f32 = 12.0;
const LEAST_BUDGET: f32 = 1.2;
/// It brings the gradient well above what the optimiser takes for nothing.
const SLOPE_SCALE: f32 = 100.0;

pub(super) struct Sample<'a> {
    /// The learner, and an adversary that learns only to beat it.
    pub(super) nets: &'a [Net; 2],
    /// Which of them plays each seat.
    pub(super) seated: [usize; 2],
    pub(super) baseline: &'a Baseline,
    /// The reward for keeping its choices mixed.
    pub(super) entropy: [f32; 2],
    pub(super) rng: ChaCha8Rng,
    pub(super) gradients: [Vec<Row>; 2],
    pub(super) outcomes: Outcomes,
}

/// Evenly spaced marks, by the distance to the next. Each thing is chosen by its own chance, yet the number
/// chosen hardly varies.
struct Marks(f32);

impl Marks {
    fn hit(&mut self, chance: f32) -> bool {
        let hit = chance > self.0;
        self.0 += f32::from(u8::from(hit)) - chance;
        hit
    }
}

impl Sample<'_> {
    pub(super) fn play(&mut self, duel: &Duel) {
        let [first, second] = [0, 1].map(|seat| self.thinned(duel.chances(seat)));
        self.visit(duel, &duel.start, [&first, &second], BUDGET, 1.0);
    }

    /// Leaves out some of the rarer hands, and gives their chance to the rest of them.
    fn thinned(&mut self, chances: Vec<f64>) -> Vec<f32> {
        let mut chances: Vec<f32> = chances.into_iter().map(|chance| chance as f32).collect();
        let mut marks = Marks(self.rng.random());
        for chance in chances.iter_mut().filter(|chance| **chance < LEAST_SHARE) {
            *chance = if marks.hit(*chance / LEAST_SHARE) { LEAST_SHARE } else { 0.0 };
        }
        chances
    }

    /// `ranges` are the chances of each side's hands, given the bids so far. Gives what each hand is worth.
    fn visit(
        &mut self,
        duel: &Duel,
        position: &Position,
        ranges: [&[f32]; 2],
        budget: f32,
        weight: f32,
    ) -> [Vec<f32>; 2] {
        let net = self.seated[position.bids().len() % 2];
        let turn = Turn::new(&self.nets[net], duel, position, ranges);
        let (Estimates { worth, files }, standing) =
            (turn.estimates(self.baseline), turn.inputs.standing_face());
        let mut own: Vec<ByChoice> =
            turn.live[0].iter().map(|hand| hand.dice.pick(&worth[0], standing)).collect();
        let mut values = ranges.map(|range| vec![0.0; range.len()]);
        for hand in &turn.live[1] {
            values[1][hand.index] = mean(&turn.rates, &hand.dice.pick(&worth[1], standing));
        }

        // A bid that is followed corrects its estimate, by enough to make up for the times that it is not.
        let mut marks = Marks(self.rng.random());
        for (choice, share) in attention(&turn.rates).into_iter().enumerate() {
            let Some(action @ Move::Bid(bid)) = turn.inputs.choices[choice] else { continue };
            let budget = budget.max(LEAST_BUDGET) * share;
            let followed = budget.min(1.0);
            if !marks.hit(followed) {
                continue;
            }
            let range = turn.range_after(choice, ranges[0].len());
            let next = position.with_bid(bid).expect("the choice is open");
            let [theirs, bidders] =
                self.visit(duel, &next, [ranges[1], &range], budget, weight * share / followed);
            let face = face_of(action, &turn.inputs);
            for (hand, own) in turn.live[0].iter().zip(&mut own).filter(|(hand, _)| range[hand.index] > 0.0) {
                let (held, value) = (usize::from(hand.dice.held[face]), bidders[hand.index]);
                own[choice] += (value - own[choice]) / followed;
                self.outcomes.add(files[0][choice][held], value, range[hand.index]);
            }
            for hand in &turn.live[1] {
                let (held, value) = (usize::from(hand.dice.held[face]), theirs[hand.index]);
                values[1][hand.index] += turn.rates[choice] * (value - worth[1][held][choice]) / followed;
                self.outcomes.add(files[1][choice][held], value, hand.chance);
            }
        }

        for ((hand, chances), own) in turn.live[0].iter().zip(&turn.policies).zip(&own) {
            values[0][hand.index] = mean(chances, own);
        }
        // The square root evens out the weights, as an opponent can steer for a rare position.
        let slopes = turn.slopes(&own, self.entropy[net], SLOPE_SCALE * weight.sqrt());
        turn.pass.back(&self.nets[net], &turn.inputs, &slopes, &mut self.gradients[net]);
        values
    }
}

/// Each choice's share of the sample. An opponent may play anything, so the rare ones get more than their rate.
fn attention(rates: &ByChoice) -> ByChoice {
    let raw = rates.map(|rate| if rate > 1e-12 { rate.sqrt() + 0.01 } else { 0.0 });
    let total = sum(raw);
    raw.map(|share| share / total)
}
