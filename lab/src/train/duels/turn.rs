//! One turn in a duel, played by every hand at once. Arrays of two are for the seat on turn and then the other.

use ai::ruthless::{
    CHOICES, Net,
    duel::{ByHolding, HOLDINGS, Hand, Inputs, Pass, Scores},
};
use engine::{Move, Position};

use super::baseline::Baseline;
use crate::duel::{Duel, call_pays};

/// A hand that is less likely than this is left out.
const NEGLIGIBLE: f32 = 1e-5;

pub(super) type ByChoice = [f32; CHOICES];

pub(super) struct Turn<'a> {
    position: &'a Position,
    pub(super) inputs: Inputs,
    pub(super) pass: Pass,
    pub(super) live: [Vec<LiveHand<'a>>; 2],
    /// For each live hand of the seat on turn.
    pub(super) policies: Vec<ByChoice>,
    /// How often each choice is made, by the dice behind it and in all.
    made: ByHolding,
    pub(super) rates: ByChoice,
}

/// A hand that can have played its way here.
pub(super) struct LiveHand<'a> {
    /// Its place among the duel's hands.
    pub(super) index: usize,
    pub(super) dice: &'a Hand,
    /// Given the bids so far.
    pub(super) chance: f32,
}

/// What each choice is worth to each side before any is followed: exactly for a call, and by the baseline
/// for a bid.
pub(super) struct Estimates {
    pub(super) worth: [ByHolding; 2],
    /// Where the baseline keeps each bid, by side, choice and holding.
    pub(super) files: [[[usize; HOLDINGS]; CHOICES]; 2],
}

/// In a fixed order, so that it vectorises and gives the same bits on any processor.
pub(super) fn sum(numbers: ByChoice) -> f32 {
    let lanes: [f32; 8] = std::array::from_fn(|lane| {
        (numbers[lane] + numbers[lane + 8]) + (numbers[lane + 16] + numbers[lane + 24])
    });
    ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
}

#[inline(always)]
fn by_choice(number: impl Fn(usize) -> f32) -> ByChoice {
    let mut numbers = [0.0; CHOICES];
    numbers.iter_mut().enumerate().for_each(|(choice, slot)| *slot = number(choice));
    numbers
}

pub(super) fn mean(chances: &ByChoice, values: &ByChoice) -> f32 {
    sum(by_choice(|choice| chances[choice] * values[choice]))
}

pub(super) fn face_of(action: Move, inputs: &Inputs) -> usize {
    if let Move::Bid(bid) = action { usize::from(bid.face().pips()) - 1 } else { inputs.standing_face() }
}

impl<'a> Turn<'a> {
    /// `ranges` are the chances of each side's hands, given the bids so far.
    pub(super) fn new(net: &Net, duel: &'a Duel, position: &'a Position, ranges: [&[f32]; 2]) -> Self {
        let live: [Vec<LiveHand>; 2] = [0, 1].map(|side| {
            let hands = duel.counted((position.bids().len() + side) % 2, position).iter().zip(ranges[side]);
            let hands = hands.enumerate().map(|(index, (dice, &chance))| LiveHand { index, dice, chance });
            hands.filter(|hand| hand.chance > 0.0).collect()
        });
        let inputs = Inputs::new(position);
        let (pass, mut made) = (Pass::new(net, &inputs), ByHolding::default());
        let policy = |hand: &LiveHand| {
            let weights = pass.weights(hand.dice);
            let scale = 1.0 / sum(weights);
            // Smaller numbers would soon be too small for the processor to handle quickly.
            let chances = weights.map(|weight| if weight * scale > 1e-14 { weight * scale } else { 0.0 });
            hand.dice.add(&chances.map(|chance| chance * hand.chance), &mut made, inputs.standing_face());
            chances
        };
        let policies = live[0].iter().map(policy).collect();
        let rates = by_choice(|choice| made.iter().map(|made| made[choice]).sum());
        Self { position, inputs, pass, live, policies, made, rates }
    }

    /// The chance of each of the bidder's `hands`, once it has made this choice.
    pub(super) fn range_after(&self, choice: usize, hands: usize) -> Vec<f32> {
        let mut range = vec![0.0; hands];
        for (hand, chances) in self.live[0].iter().zip(&self.policies) {
            let chance = hand.chance * chances[choice] / self.rates[choice];
            range[hand.index] = if chance > NEGLIGIBLE { chance } else { 0.0 };
        }
        range
    }

    /// The policy gradient, given what each choice is worth to each live hand.
    pub(super) fn slopes(&self, worth: &[ByChoice], entropy: f32, weight: f32) -> Scores {
        let mut slopes = Scores::default();
        for ((hand, chances), worth) in self.live[0].iter().zip(&self.policies).zip(worth) {
            let scores = self.pass.scores(hand.dice);
            let rewards = by_choice(|choice| worth[choice] - entropy * scores[choice]);
            let (usual, weight) = (mean(chances, &rewards), weight * hand.chance);
            let own = by_choice(|choice| weight * chances[choice] * (rewards[choice] - usual));
            slopes.add(hand.dice, &self.inputs, &own);
        }
        slopes
    }

    pub(super) fn estimates(&self, baseline: &Baseline) -> Estimates {
        let Self { position, inputs, made, rates, .. } = self;
        // By face, the chance that the other holds each number of it.
        let mut theirs = [[0.0; HOLDINGS]; 6];
        for hand in &self.live[1] {
            theirs
                .iter_mut()
                .zip(hand.dice.held)
                .for_each(|(face, held)| face[usize::from(held)] += hand.chance);
        }
        let mut estimates = Estimates { worth: Default::default(), files: Default::default() };
        for (choice, action) in inputs.choices.into_iter().enumerate() {
            let Some(action) = action.filter(|_| rates[choice] > 0.0) else { continue };
            let holdings = [made.map(|made| made[choice] / rates[choice]), theirs[face_of(action, inputs)]];
            match (action, position.standing_bid()) {
                (Move::Bid(bid), _) => {
                    let chances = [0, 1].map(|side| -> [f32; HOLDINGS] {
                        std::array::from_fn(|held| {
                            holdings[1 - side]
                                .iter()
                                .skip(usize::from(bid.count()).saturating_sub(held))
                                .sum()
                        })
                    });
                    let public = holdings[0].iter().zip(chances[0]).map(|(held, chance)| held * chance).sum();
                    for (side, held) in (0..2).flat_map(|side| (0..HOLDINGS).map(move |held| (side, held))) {
                        let file = Baseline::file(side, chances[side][held], public);
                        estimates.files[side][choice][held] = file;
                        estimates.worth[side][held][choice] = baseline.worth(file);
                    }
                }
                (Move::Call(call), Some((bidder, bid))) => {
                    for (own, other) in
                        (0..HOLDINGS).flat_map(|own| (0..HOLDINGS).map(move |other| (own, other)))
                    {
                        let pays = call_pays(position, 1 - bidder, call, bid, own + other);
                        estimates.worth[0][own][choice] += holdings[1][other] * pays;
                        estimates.worth[1][other][choice] -= holdings[0][own] * pays;
                    }
                }
                (Move::Call(_), None) => unreachable!("a call is on a bid"),
            }
        }
        estimates
    }
}
