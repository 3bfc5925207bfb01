//! One training game: who is at the table, and what the learner's seats draw from it.

use ai::{
    Character, Level, Situation,
    ruthless::{
        CHOICES, Inputs, Net, Pass, Reads, Row,
        chances::{at_least, counts_double},
    },
};
use engine::{Bid, Call, Change, Cup, Game, Move, Ones, Position, Rules, Seat};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::critic::{Critic, Tally};
use crate::styles::{Sparrer, Style};

#[derive(Clone, Copy)]
pub(super) enum Sitter {
    Learner,
    Sparrer(Sparrer),
    Level(Level, Option<Character>),
}

pub(super) struct Episode {
    pub(super) game: Game,
    pub(super) sitters: Vec<Sitter>,
    pub(super) most_rounds: usize,
}

fn weighted<T: Copy>(options: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
    options.choose_weighted(rng, |option| option.1).expect("the weights are positive").0
}

impl Episode {
    /// A whole game under any rules, among copies of the learner, strangers of one kind, or a mix.
    pub(super) fn among_anyone(rng: &mut ChaCha8Rng) -> Self {
        let seats = weighted(&[(2, 68), (3, 8), (4, 5), (5, 4), (6, 15)], rng);
        let ones =
            weighted(&[(Ones::Classic, 45), (Ones::Always, 23), (Ones::Aces, 20), (Ones::Off, 12)], rng);
        let rules =
            Rules { ones, calza: false, spot_on: rng.random_bool(0.15), palifico: rng.random_bool(0.2) };
        let short = rng.random_bool(0.08);
        let dice: Vec<u8> = (0..seats).map(|_| if short { rng.random_range(1..=5) } else { 5 }).collect();

        let stranger = |rng: &mut ChaCha8Rng| match rng.random_range(0..12) {
            0 => Sitter::Level(Level::Relaxed, None),
            1..=3 => Sitter::Level(Level::Balanced, None),
            _ => Sitter::Sparrer(Style::TRAINED_ON[rng.random_range(0..Style::TRAINED_ON.len())].varied(rng)),
        };
        let (kind, company) = (stranger(rng), rng.random_range(0..100));
        let sitter = |seat| match company {
            _ if seat == 0 || company < if seats == 2 { 50 } else { 15 } => Sitter::Learner,
            _ if seats > 2 && rng.random_bool(0.15) => Sitter::Learner,
            ..70 => kind,
            _ => stranger(rng),
        };
        let sitters = (0..seats).map(sitter).collect();
        let game = Game::new(rules, &dice, rng.random_range(0..seats)).expect("the table is valid");
        Self { game, sitters, most_rounds: usize::MAX }
    }
}

struct Decision {
    seat: Seat,
    inputs: Inputs,
    pass: Pass,
    made: usize,
    /// What each choice is thought to be worth, with every cup in view.
    worth: [f32; CHOICES],
    /// Where the critic files the bid that was made.
    filed: Option<usize>,
}

/// What a batch of games adds up.
pub(super) struct Harvest {
    pub(super) gradient: Vec<Row>,
    pub(super) tally: Tally,
    pub(super) decisions: u64,
    pub(super) rounds: u64,
    /// By the first seat, which is always the learner's.
    pub(super) rounds_lost: u64,
}

pub(super) struct Learner<'a> {
    pub(super) net: &'a Net,
    pub(super) critic: &'a Critic,
    /// The reward for keeping its choices mixed.
    pub(super) entropy: f32,
}

/// Losing a die is −1, which the others share as a gain; winning one back is the reverse.
fn reward(change: Change, seat: Seat, position: &Position) -> f32 {
    let (changed, by) = match change {
        Change::Lost(changed) => (changed, -1.0),
        Change::Regained(changed) => (changed, 1.0),
        Change::Kept(changed) => (changed, 0.0),
    };
    if changed == seat { by } else { -by / (position.living().count() - 1) as f32 }
}

impl Learner<'_> {
    pub(super) fn play(&self, episode: Episode, rng: &mut ChaCha8Rng, harvest: &mut Harvest) {
        let Episode { mut game, sitters, most_rounds } = episode;
        let mut reads = Reads::default();
        let learning =
            |game: &Game| game.position().living().any(|seat| matches!(sitters[seat], Sitter::Learner));
        while game.position().winner().is_none() && learning(&game) && game.rounds().len() < most_rounds {
            let cups: Vec<Cup> = game.position().dice().iter().map(|&dice| Cup::roll(dice, rng)).collect();
            game.deal(cups.clone()).expect("the game is between rounds");
            let mut decisions = Vec::new();
            while let Some(seat) = game.position().turn().filter(|_| game.position().in_round()) {
                let situation = Situation { position: game.position(), seat, cup: &cups[seat] };
                let action = match sitters[seat] {
                    Sitter::Sparrer(sparrer) => sparrer.policy(&situation).sample(rng),
                    Sitter::Level(level, character) => {
                        ai::policy_in(&situation, &reads, level, character).sample(rng)
                    }
                    Sitter::Learner => {
                        let decision = decisions.push_mut(self.decide(&situation, &reads, &cups, rng));
                        decision.inputs.choices[decision.made]
                    }
                };
                game.play(seat, action.expect("nobody passes on turn"))
                    .expect("every player keeps the rules");
            }
            let round = game.rounds().last().expect("a round has ended");
            let change = round.reveal().expect("nobody leaves").change;
            reads.learn_from(round);
            harvest.rounds += 1;
            harvest.rounds_lost += u64::from(change == Change::Lost(0));
            let mut returns: Vec<f32> =
                (0..sitters.len()).map(|seat| reward(change, seat, &round.position)).collect();
            for decision in decisions.iter().rev() {
                returns[decision.seat] = self.learn(decision, returns[decision.seat], harvest);
            }
        }
    }

    fn decide(&self, situation: &Situation, reads: &Reads, cups: &[Cup], rng: &mut ChaCha8Rng) -> Decision {
        let (position, seat) = (situation.position, situation.seat);
        let inputs = Inputs::new(situation, reads);
        let pass = self.net.pass(&inputs);
        let mut left: f32 = rng.random();
        let open = || (0..CHOICES).filter(|&choice| pass.chances[choice] > 0.0);
        let drawn = open().find(|&choice| {
            left -= pass.chances[choice];
            left < 0.0
        });
        let made = drawn.or(open().next_back()).expect("some choice is open");

        let (wild, dice, rivals) =
            (position.ones_wild(), position.dice_in_play(), position.living().count() - 1);
        let next = (1..cups.len())
            .map(|step| (seat + step) % cups.len())
            .find(|&next| position.dice()[next] > 0)
            .unwrap_or(seat);
        let found = engine::Face::ALL.map(|face| cups.iter().map(|cup| cup.matching(face, wild)).sum::<u8>());
        let spare = |bid: Bid| i32::from(found[usize::from(bid.face().pips()) - 1]) - i32::from(bid.count());
        let file = |bid: Bid| {
            let needed = bid.count().saturating_sub(cups[next].matching(bid.face(), wild));
            Critic::file(
                rivals,
                spare(bid),
                at_least(needed, dice - position.dice()[next], counts_double(bid.face(), wild)),
            )
        };
        let worth = inputs.choices.map(|choice| match (choice, position.standing_bid()) {
            (Some(Move::Bid(bid)), _) => self.critic.worth(file(bid)),
            (Some(Move::Call(call)), Some((bidder, bid))) => {
                let change = match (call, spare(bid)) {
                    (Call::Liar, ..0) => Change::Lost(bidder),
                    (Call::SpotOn, 0) if position.can_regain_die(seat) => Change::Regained(seat),
                    (Call::SpotOn, 0) => Change::Kept(seat),
                    _ => Change::Lost(seat),
                };
                reward(change, seat, position)
            }
            _ => 0.0,
        });
        let filed = if let Some(Move::Bid(bid)) = inputs.choices[made] { Some(file(bid)) } else { None };
        Decision { seat, inputs, pass, made, worth, filed }
    }

    /// The policy gradient over all choices, with the critic's error corrected on the one that was
    /// made. That is unbiased, and far less noisy than the outcome alone. Gives the position's value.
    fn learn(&self, decision: &Decision, outcome: f32, harvest: &mut Harvest) -> f32 {
        let Decision { inputs, pass, made, worth, filed, .. } = decision;
        let (chances, surprise) = (&pass.chances, outcome - worth[*made]);
        let value = chances.iter().zip(worth).map(|(chance, worth)| chance * worth).sum::<f32>() + surprise;
        let rarity = chances.map(|chance| if chance > 0.0 { -chance.ln() } else { 0.0 });
        let entropy: f32 = chances.iter().zip(rarity).map(|(chance, rarity)| chance * rarity).sum();
        let mut slopes: [f32; CHOICES] = std::array::from_fn(|choice| {
            chances[choice] * (worth[choice] - value + self.entropy * (rarity[choice] - entropy))
        });
        slopes[*made] += surprise;
        self.net.back(inputs, pass, &slopes, &mut harvest.gradient);
        if let Some(filed) = *filed {
            harvest.tally.add(filed, outcome);
        }
        harvest.decisions += 1;
        value
    }
}
