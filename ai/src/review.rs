//! Judges a player's decisions by how often Ruthless would make them. The app uses [`crate::coach`] instead;
//! this stays so that code which calls it keeps compiling.

use engine::{Bid, Call, Move, Round, Seat, View};
use serde::{Deserialize, Serialize};

use crate::{
    Level, Policy, Situation, policy_in,
    ruthless::{Beliefs, Reads},
};
pub use crate::{is_bluff, lost_a_die, ruthless::Habit};

/// A move that Ruthless makes this often in the same place is sound.
pub const FAIR_RATE: f64 = 0.05;
/// A mistake is a move that Ruthless never makes, and this much less likely to be right than its own.
const WIDE_MARGIN: f64 = 0.2;
const KEY_MOMENTS: usize = 3;

/// A move as it looked from its seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    pub action: Move,
    /// The bid that it makes or calls.
    pub bid: Bid,
    /// That the bid is true, or for an exact call met exactly, by the seat's own dice.
    pub chance: f64,
    /// The same, reading the others' bids as Ruthless does.
    pub read_chance: f64,
    /// How often Ruthless makes this move here.
    pub rate: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    SoundBid,
    GoodBluff,
    GoodCall,
    /// Not Ruthless's way, but not much riskier.
    Playable,
    /// No mistake, and likely to be right, but it lost a die.
    Unlucky,
    HastyCall,
    Overbid,
    MissedCall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub round: usize,
    /// The bids made before it.
    pub after: usize,
    pub played: Weighed,
    /// Ruthless's likeliest move. `None` is to keep quiet, off turn.
    pub advised: Option<Weighed>,
    pub verdict: Verdict,
    /// How it turned out. It has no say in whether the move was a mistake.
    pub lost_a_die: bool,
    weight: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub decisions: Vec<Decision>,
    /// What Ruthless made of the seat by its last round.
    pub habits: Vec<Habit>,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::HastyCall | Self::Overbid | Self::MissedCall)
    }
}

impl Weighed {
    /// The chance of keeping one's dice if the cups were lifted on it.
    fn safety(&self) -> f64 {
        if self.action == Move::Call(Call::Liar) { 1.0 - self.read_chance } else { self.read_chance }
    }
}

impl Review {
    /// Void rounds and those bid out loud have nothing to judge.
    pub fn of(rounds: &[Round], seat: Seat) -> Self {
        let (mut reads, mut decisions) = (Reads::default(), Vec::new());
        for (number, round) in
            rounds.iter().enumerate().take_while(|(_, round)| round.position.dice()[seat] > 0)
        {
            let Some(reveal) = round.reveal() else { continue };
            let own_moves = round.moves().enumerate().filter(|(_, (mover, _))| *mover == seat);
            for (after, (_, action)) in own_moves {
                let position = &round.position.rewound_to(after);
                let options = Options::new(Situation { position, seat, cup: &reveal.cups[seat] }, &reads);
                let played = options.weigh(action);
                let (verdict, weight) = options.judge(&played);
                let lost_a_die = lost_a_die(round, after);
                let unlucky = lost_a_die && !verdict.is_mistake() && played.safety() >= 0.5;
                let verdict = if unlucky { Verdict::Unlucky } else { verdict };
                let advised = options.likeliest();
                decisions.push(Decision {
                    round: number,
                    after,
                    played,
                    advised,
                    verdict,
                    lost_a_die,
                    weight,
                });
            }
            reads.learn_from(round);
        }
        Self { decisions, habits: reads.habits_of(seat) }
    }

    /// The worst mistakes and then the closest decisions, each from another round, in the order of play.
    pub fn key_moments(&self) -> Vec<&Decision> {
        let mut key: Vec<&Decision> = Vec::new();
        while key.len() < KEY_MOMENTS {
            let others =
                self.decisions.iter().filter(|one| key.iter().all(|chosen| chosen.round != one.round));
            let Some(next) = others.max_by(|one, other| one.weight.total_cmp(&other.weight)) else { break };
            key.insert(key.partition_point(|chosen| chosen.round < next.round), next);
        }
        key
    }
}

/// Ruthless's likeliest move for the seat on turn.
pub fn hint(view: &View) -> Option<Weighed> {
    Options::new(Situation::of(view).filter(Situation::on_turn)?, &Reads::of(view.rounds())).likeliest()
}

/// All that goes into a judgement. It has no way to the other cups.
struct Options<'a> {
    situation: Situation<'a>,
    beliefs: Beliefs,
    policy: Policy,
}

impl<'a> Options<'a> {
    fn new(situation: Situation<'a>, reads: &Reads) -> Self {
        let policy = policy_in(&situation, reads, Level::Ruthless, None);
        Self { beliefs: Beliefs::new(&situation, reads), situation, policy }
    }

    fn weigh(&self, action: Move) -> Weighed {
        let bid = match action {
            Move::Bid(bid) => bid,
            Move::Call(_) => self.situation.standing().expect("a call is on a bid"),
        };
        let odds = self.situation.odds(bid);
        let (chance, read_chance) = match action {
            Move::Call(Call::Calza | Call::SpotOn) => (odds.exactly, self.beliefs.exactly(bid)),
            _ => (odds.at_least, self.beliefs.at_least(bid)),
        };
        // Rounding must not blur a certainty, nor make one.
        let certain = chance == 0.0 || chance == 1.0;
        let read_chance = if certain { chance } else { f64::from(read_chance).clamp(1e-9, 1.0 - 1e-9) };
        Weighed { action, bid, chance, read_chance, rate: self.policy.chance_of(action) }
    }

    fn likeliest(&self) -> Option<Weighed> {
        Some(self.weigh(self.policy.chances().iter().max_by(|one, other| one.1.total_cmp(&other.1))?.0?))
    }

    /// Also gives how much the decision mattered.
    fn judge(&self, played: &Weighed) -> (Verdict, f64) {
        let Situation { position, seat, cup } = self.situation;
        // Keeping quiet is as good as a calza at even odds, or as a certain one with no die to win.
        let quiet = if position.can_regain_die(seat) { 0.5 } else { 1.0 };
        let safety_of = |action: Option<Move>| action.map_or(quiet, |action| self.weigh(action).safety());
        let usual: f64 = self.policy.chances().iter().map(|&(action, rate)| rate * safety_of(action)).sum();
        let (shortfall, sound) = (usual - played.safety(), played.rate >= FAIR_RATE);
        let mistake = played.rate == 0.0 && shortfall >= WIDE_MARGIN;
        let verdict = match played.action {
            Move::Call(_) if sound && (played.safety() >= 0.5 || played.rate >= 0.5) => Verdict::GoodCall,
            Move::Call(_) if mistake => Verdict::HastyCall,
            Move::Bid(bid) if sound && (self.situation.held(bid.face()) == 0 || played.safety() < 0.5) => {
                Verdict::GoodBluff
            }
            Move::Bid(_) if sound => Verdict::SoundBid,
            Move::Bid(_) if mistake && self.policy.chance_of(Move::Call(Call::Liar)) >= 0.5 => {
                Verdict::MissedCall
            }
            // A bid that is likely true is seldom called, however much safer another was.
            Move::Bid(_) if mistake && played.safety() < 0.5 => Verdict::Overbid,
            _ => Verdict::Playable,
        };
        let stakes = 1.0 + 1.0 / cup.faces().len() as f64;
        let closeness = 1.0 - (2.0 * played.safety() - 1.0).abs();
        let final_word = f64::from(u8::from(matches!(played.action, Move::Call(_))));
        let weight = if verdict.is_mistake() {
            4.0 + shortfall * stakes
        } else {
            (closeness + final_word / 3.0) * stakes
        };
        (verdict, weight)
    }
}
