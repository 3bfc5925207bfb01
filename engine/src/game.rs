use std::mem;

use rand::CryptoRng;

use crate::{
    Claim, Cup, Illegal, Move, Position, Record, RecordError, Round, Rules, Seat, SetupError, View,
    history::History, replay,
};

/// A whole game, with every cup. Only whoever rolls and judges may hold one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    history: History,
    /// Empty between rounds.
    cups: Vec<Cup>,
}

impl Game {
    /// A game before its first roll, with `dice` for each seat.
    pub fn new(rules: Rules, dice: &[u8], opener: Seat) -> Result<Self, SetupError> {
        Ok(Self { history: History::new(rules, dice, opener)?, cups: Vec::new() })
    }

    /// Replays a record that shows every cup.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let (history, live_cups) = replay::replay(record)?;
        let cups = replay::all_shown(&live_cups, history.rounds.len())?;
        Ok(Self { history, cups })
    }

    pub fn to_record(&self) -> Record {
        self.record_from(0)
    }

    /// Without the finished rounds before `round`, for a reader that has them.
    pub fn record_from(&self, round: usize) -> Record {
        Record::write(&self.history, round, None, |seat| self.cups.get(seat))
    }

    pub fn position(&self) -> &Position {
        &self.history.position
    }

    /// The finished rounds, first to last.
    pub fn rounds(&self) -> &[Round] {
        &self.history.rounds
    }

    /// What `seat` may know; with `None`, what a watcher may.
    pub fn view(&self, seat: Option<Seat>) -> View {
        let seat = seat.filter(|&seat| seat < self.position().dice().len());
        let cup = seat.and_then(|seat| self.cups.get(seat)).cloned();
        View::new(self.history.clone(), seat, cup)
    }

    /// Starts the next round.
    pub fn roll(&mut self, rng: &mut impl CryptoRng) -> Result<(), Illegal> {
        self.history.position.start_round()?;
        self.cups = self.position().dice().iter().map(|&dice| Cup::roll(dice, rng)).collect();
        Ok(())
    }

    /// Starts the next round with arranged dice.
    pub fn deal(&mut self, cups: Vec<Cup>) -> Result<(), Illegal> {
        let dice = self.position().dice().iter().map(|&dice| usize::from(dice));
        if !cups.iter().map(|cup| cup.faces().len()).eq(dice) {
            return Err(Illegal::WrongCups);
        }
        self.history.position.start_round()?;
        self.cups = cups;
        Ok(())
    }

    pub fn play(&mut self, seat: Seat, action: Move) -> Result<(), Illegal> {
        self.history.play(seat, action, || mem::take(&mut self.cups))
    }

    /// Ends a round that was bid out loud. `ones_bid` says whether anyone bid 1s in it.
    pub fn call_spoken(&mut self, claim: Claim, ones_bid: bool) -> Result<(), Illegal> {
        self.history.call_spoken(claim, ones_bid, self.cups.clone())?;
        self.cups.clear();
        Ok(())
    }

    /// Takes a seat out of the game. The round is void, and its cups are never shown.
    pub fn forfeit(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.history.forfeit(seat)?;
        self.cups.clear();
        Ok(())
    }

    /// Whether this spoken call could end the round.
    pub fn check_spoken(&self, claim: Claim) -> Result<(), Illegal> {
        self.position().check_spoken(claim)
    }

    /// Takes back this seat's bid, if nobody has acted since.
    pub fn undo(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.history.position.undo(seat)
    }
}
