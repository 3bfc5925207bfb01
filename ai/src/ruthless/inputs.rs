//! A situation as the net sees it: numbers for each face, numbers for the table, and its choices.

use engine::{Bid, Call, Face, Move, Ones, Seat};

use super::{
    Reads,
    beliefs::{Beliefs, index},
    chances::{at_least, counts_double, share, steepness},
    layers::{Features, filled, flag},
    reads::{HABITS, jump},
};
use crate::Situation;

/// The counts weighed on each face: the lowest raise, and four more from near the mean up.
pub(super) const COUNTS: usize = 5;
pub(super) const CALLS: [Call; 2] = [Call::Liar, Call::SpotOn];
/// The bids by face and count, and then the calls.
pub const CHOICES: usize = 6 * COUNTS + CALLS.len();
const FOR_A_FACE: usize = 12 + 3 * COUNTS + 16;
const FOR_THE_TABLE: usize = 27 + 3 * HABITS;
/// The net only corrects a preference for whatever is likeliest to be right.
const PULL_OF_THE_ODDS: f32 = 4.0;

pub(super) type SeatFeatures = Features<FOR_A_FACE, FOR_THE_TABLE>;

pub struct Inputs {
    pub(super) features: SeatFeatures,
    /// The face whose outputs are those of the calls.
    pub(super) standing_face: usize,
    pub(super) leanings: [f32; CHOICES],
    /// `None` where a choice is not open.
    pub choices: [Option<Move>; CHOICES],
}

/// What both kinds of input are made from.
struct Scene<'a> {
    situation: &'a Situation<'a>,
    beliefs: Beliefs,
    dice: u8,
    previous: Seat,
    next: Seat,
}

impl Inputs {
    /// For the seat on turn.
    pub fn new(situation: &Situation, reads: &Reads) -> Self {
        let position = situation.position;
        let seats = position.dice().len();
        let mut others =
            (1..seats).map(|step| (situation.seat + step) % seats).filter(|&seat| position.dice()[seat] > 0);
        let next = others.next().expect("a round has two players");
        let previous = others.next_back().unwrap_or(next);
        let scene = Scene {
            situation,
            beliefs: Beliefs::new(situation, reads),
            dice: position.dice_in_play(),
            previous,
            next,
        };

        let (mut choices, mut leanings) = ([None; CHOICES], [0.0; CHOICES]);
        let standing = situation.standing();
        let sure_call = standing.is_some_and(|bid| situation.chance(bid) == 0.0);
        let faces = Face::ALL.map(|face| {
            let bids = scene.candidates(face);
            for (slot, bid) in (index(face) * COUNTS..).zip(bids.into_iter().flatten().filter(|_| !sure_call))
            {
                choices[slot] = Some(Move::Bid(bid));
                leanings[slot] = PULL_OF_THE_ODDS * scene.beliefs.at_least(bid);
            }
            scene.for_face(face, bids)
        });
        if let Some(bid) = standing {
            let right = [1.0 - scene.beliefs.at_least(bid), scene.beliefs.exactly(bid)];
            for (slot, (call, right)) in (6 * COUNTS..).zip(CALLS.into_iter().zip(right)) {
                choices[slot] = situation.worth_weighing(call).then_some(Move::Call(call));
                leanings[slot] = PULL_OF_THE_ODDS * right;
            }
        }
        let standing_face = standing.map_or(0, |bid| index(bid.face()));
        Self { features: Features { faces, table: scene.for_table(reads) }, standing_face, leanings, choices }
    }
}

impl Scene<'_> {
    fn double(&self, face: Face) -> bool {
        counts_double(face, self.situation.position.ones_wild())
    }

    /// By the seat's own dice, by its beliefs, and to someone who has seen nothing.
    fn chances(&self, bid: Bid) -> [f32; 3] {
        [
            self.situation.chance(bid),
            self.beliefs.at_least(bid),
            at_least(bid.count(), self.dice, self.double(bid.face())),
        ]
    }

    fn steepness(&self, bid: Bid) -> f32 {
        steepness(bid.count(), self.dice, self.double(bid.face())) / 2.0
    }

    fn candidates(&self, face: Face) -> [Option<Bid>; COUNTS] {
        let Some(lowest) = self.situation.lowest(face) else { return [None; COUNTS] };
        let near_the_mean = (0.75 * f32::from(self.dice) * share(self.double(face))) as u8;
        let second = near_the_mean.max(lowest.count() + 1);
        std::array::from_fn(|slot| match slot {
            0 => Some(lowest),
            _ => Bid::new(second + slot as u8 - 1, face).ok().filter(|bid| bid.count() <= self.dice),
        })
    }

    fn for_face(&self, face: Face, candidates: [Option<Bid>; COUNTS]) -> [f32; FOR_A_FACE] {
        let (situation, bids) = (self.situation, self.situation.position.bids());
        let held = situation.held(face);
        let lowest = candidates[0];
        let spread = (f32::from(self.dice) * 0.2).sqrt();
        let own: [f32; 6] = std::array::from_fn(|count| flag(usize::from(held) > count));
        let about = [
            flag(face == Face::ONE),
            f32::from(face.pips()) / 3.0 - 1.0,
            flag(lowest.is_some()),
            lowest.map_or(0.0, |bid| self.steepness(bid)),
            lowest.map_or(0.0, |bid| {
                ((f32::from(bid.count()) - self.beliefs.mean(face)) / spread).clamp(-4.0, 4.0) / 2.0
            }),
            flag(Face::ALL.iter().all(|&other| situation.held(other) <= held)),
        ];
        let chances = candidates.map(|bid| bid.map_or([0.0; 3], |bid| self.chances(bid)));

        let bids_by = |bidder: &dyn Fn(Seat) -> bool| {
            let mut made = bids.iter().filter(|(seat, bid)| bid.face() == face && bidder(*seat));
            made.next_back()
                .map_or([0.0; 3], |&(_, last)| [1.0, self.steepness(last), made.count().min(3) as f32 / 2.0])
        };
        let near = [situation.seat, self.previous, self.next];
        let by_those_near = near.map(|near| bids_by(&|seat| seat == near));
        let on_face = |bid: Option<&(Seat, Bid)>| flag(bid.is_some_and(|(_, bid)| bid.face() == face));
        let back = |steps| on_face(bids.iter().nth_back(steps));
        let order = [back(0), back(1), back(2), on_face(bids.first())];
        filled(&[
            &own,
            &about,
            chances.as_flattened(),
            by_those_near.as_flattened(),
            &bids_by(&|seat| !near.contains(&seat)),
            &order,
        ])
    }

    fn for_table(&self, reads: &Reads) -> [f32; FOR_THE_TABLE] {
        let (situation, position) = (self.situation, self.situation.position);
        let (rules, bids) = (position.rules(), position.bids());
        let standing = situation.standing().map_or([0.0; 7], |bid| {
            let [own, believed, public] = self.chances(bid);
            let jumped = bids.iter().nth_back(1).map_or(0, |&(_, before)| jump(before, bid).min(2));
            [
                1.0,
                own,
                believed,
                public,
                self.beliefs.exactly(bid),
                self.steepness(bid),
                f32::from(jumped) / 2.0,
            ]
        });
        let dice_of = |seat: Seat| f32::from(position.dice()[seat]);
        let rivals = (position.living().count() - 1) as f32;
        let table = [
            1.0,
            flag(position.ones_wild()),
            flag(position.ones_wild() && rules.ones == Ones::Classic),
            flag(position.ones_wild() && rules.ones == Ones::Aces),
            flag(position.palifico()),
            flag(rules.spot_on),
            flag(rules.spot_on && position.can_regain_die(situation.seat)),
            flag(rules.spot_on && position.can_regain_die(self.next)),
            dice_of(situation.seat) / 2.0 - 1.5,
            dice_of(self.next) / 2.0 - 1.5,
            dice_of(self.previous) / 2.0 - 1.5,
            flag(dice_of(situation.seat) == 1.0),
            flag(dice_of(self.next) == 1.0),
            2.0 * dice_of(situation.seat) / f32::from(self.dice) - 1.0,
            f32::from(self.dice) / 15.0 - 0.7,
            4.0 / f32::from(self.dice) - 0.5,
            flag(rivals == 1.0),
            rivals / 3.0 - 0.5,
            flag(bids.len() == 1),
            bids.len().min(8) as f32 / 4.0,
        ];
        let mut of_all = [0.0; HABITS];
        for seat in position.living().filter(|&seat| seat != situation.seat) {
            of_all.iter_mut().zip(reads.0[seat].habits()).for_each(|(mean, habit)| *mean += habit / rivals);
        }
        filled(&[&standing, &table, &reads.0[self.previous].habits(), &reads.0[self.next].habits(), &of_all])
    }
}
