//! The two sides of a training duel: the net with all its hands, and a responder with a sample of its own.

use ai::ruthless::{
    Net,
    duel::{HOLDINGS, Hand},
};
use engine::{Call, Move, Position, Seat};
use rand::{RngExt, rngs::ChaCha8Rng};

use crate::duel::{Duel, call_pays};

/// Of the deals, for a hand that is in the responder's sample.
const LEAST_SHARE: f32 = 1.0 / 40.0;

/// By hand: how likely it is to be dealt and to play its way here.
pub(super) type Reach = Vec<f32>;
/// By hand: what it wins, summed over the other side's [`Reach`].
pub(super) type Values = Vec<f32>;

pub(super) struct Contest<'a> {
    pub(super) net: &'a Net,
    pub(super) duel: &'a Duel,
    pub(super) responder: Seat,
    pub(super) dealt_to_the_responder: Reach,
    /// Without wild 1s and with them.
    sample: [Vec<Hand>; 2],
}

/// Evenly spaced marks, by the distance to the next. Each thing is chosen by its own chance, yet the number
/// chosen hardly varies.
pub(super) struct Marks(f32);

impl Marks {
    pub(super) fn new(rng: &mut ChaCha8Rng) -> Self {
        Self(rng.random())
    }

    pub(super) fn hit(&mut self, chance: f32) -> bool {
        let hit = chance > self.0;
        self.0 += f32::from(u8::from(hit)) - chance;
        hit
    }
}

impl<'a> Contest<'a> {
    pub(super) fn new(net: &'a Net, duel: &'a Duel, responder: Seat, rng: &mut ChaCha8Rng) -> Self {
        let mut marks = Marks::new(rng);
        let hands = duel.hands[responder].iter().map(|(cup, chance)| (cup, *chance as f32));
        let kept: Vec<_> = hands.filter(|(_, chance)| marks.hit((chance / LEAST_SHARE).min(1.0))).collect();
        Self {
            net,
            duel,
            responder,
            dealt_to_the_responder: kept.iter().map(|(_, chance)| chance.max(LEAST_SHARE)).collect(),
            sample: [false, true].map(|wild| kept.iter().map(|(cup, _)| Hand::new(cup, wild)).collect()),
        }
    }

    pub(super) fn dealt_to_the_net(&self) -> Reach {
        self.duel.chances(1 - self.responder).into_iter().map(|chance| chance as f32).collect()
    }

    pub(super) fn nets_hands(&self, position: &Position) -> &[Hand] {
        self.duel.counted(1 - self.responder, position)
    }

    pub(super) fn responders_hands(&self, position: &Position) -> &[Hand] {
        &self.sample[usize::from(position.ones_wild())]
    }

    /// What the responder wins, by the dice that count, if the net's move is a call or is met by `answer`.
    pub(super) fn pays(&self, position: &Position, nets_move: Move, answer: Call) -> [f32; 2 * HOLDINGS] {
        let (sign, caller, call, bid) = match nets_move {
            Move::Bid(bid) => (1.0, self.responder, answer, bid),
            Move::Call(call) => {
                (-1.0, 1 - self.responder, call, position.standing_bid().expect("a call is on a bid").1)
            }
        };
        std::array::from_fn(|found| sign * call_pays(position, caller, call, bid, found))
    }
}
