use std::time::Duration;

use engine::{Call, Game, Move, Position, Rules, Seat, SetupError};
use rand::RngExt;
use serde::Deserialize;

use crate::{Command, Moment, Pace, Player, Refusal, Seed, TableView, pace::TimeTo, save::Save};

/// A game and its players. It holds every cup, so it goes to storage but never to a screen.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Save")]
pub struct Table {
    pub(crate) players: Vec<Player>,
    pub(crate) game: Game,
    pub(crate) seed: Seed,
}

impl Table {
    /// Seats each player with their starting dice, draws the opener and rolls the first round.
    pub fn new(seats: Vec<(Player, u8)>, rules: Rules, seed: Seed) -> Result<Self, SetupError> {
        let (players, dice): (Vec<Player>, Vec<u8>) = seats.into_iter().unzip();
        let opener = seed.for_opener().random_range(0..players.len().max(1));
        let mut table = Self { players, game: Game::new(rules, &dice, opener)?, seed };
        table.roll().expect("a new game awaits its first roll");
        Ok(table)
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn moment(&self) -> Moment {
        Moment::of(self.game.rounds(), self.position())
    }

    /// What `seat` may know; with `None`, what a watcher may.
    pub fn view(&self, seat: Option<Seat>) -> TableView {
        TableView { players: self.players.clone(), game: self.game.view(seat) }
    }

    pub fn apply(&mut self, seat: Seat, command: Command) -> Result<(), Refusal> {
        let (Command::Play(at, _) | Command::Undo(at) | Command::NextRound(at)) = command;
        if at != self.moment() {
            return Err(Refusal::Stale);
        }
        match command {
            Command::Play(_, action) => Ok(self.game.play(seat, action)?),
            Command::Undo(_) => Ok(self.game.undo(seat)?),
            Command::NextRound(_) => self.roll(),
        }
    }

    /// How long to wait before [`Self::ai_move`], or `None` while no AI can act.
    ///
    /// It reads the position alone, so a pause never hints at hidden dice.
    pub fn ai_pause(&self, pace: Pace) -> Option<Duration> {
        self.ai_seats().next()?;
        let position = self.position();
        let people = || position.living().filter(|&seat| self.players[seat].is_person());
        let person_on_turn = people().any(|seat| position.turn() == Some(seat));
        let time_to = if person_on_turn || people().any(|seat| self.can_calza(seat)) {
            TimeTo::CallCalza
        } else if people().any(|seat| position.can_undo(seat)) {
            TimeTo::Undo
        } else if position.bids().is_empty() {
            TimeTo::SeeTheRoll
        } else {
            TimeTo::ReadTheBid
        };
        Some(pace.allow(time_to))
    }

    /// What the AI does at this moment: a calza if one of them wants it, else the move on turn.
    /// `None` where they all leave it to a person.
    pub fn ai_move(&self) -> Option<(Seat, Command)> {
        let at = self.moment();
        self.ai_seats().find_map(|seat| {
            let Player::Ai { level, .. } = self.players[seat] else { return None };
            let policy = ai::policy(&self.game.view(Some(seat)), level)?;
            Some((seat, Command::Play(at, policy.sample(&mut self.seed.for_decision(at, seat))?)))
        })
    }

    /// Plays the game out, if only AI players are left in it.
    pub fn skip_to_end(&mut self) {
        if self.position().living().any(|seat| self.players[seat].is_person()) {
            return;
        }
        while let Some(turn) = self.position().turn() {
            let (seat, command) = self.ai_move().unwrap_or((turn, Command::NextRound(self.moment())));
            self.apply(seat, command).expect("the AI makes legal moves");
        }
    }

    /// The AI seats that may act now, the one on turn last.
    fn ai_seats(&self) -> impl Iterator<Item = Seat> {
        let seats = self.players.len();
        let turn = self.position().turn().filter(|_| self.position().in_round());
        turn.into_iter().flat_map(move |turn| (1..=seats).map(move |step| (turn + step) % seats)).filter(
            move |&seat| !self.players[seat].is_person() && (Some(seat) == turn || self.can_calza(seat)),
        )
    }

    fn can_calza(&self, seat: Seat) -> bool {
        self.position().check(seat, Move::Call(Call::Calza)).is_ok()
    }

    fn roll(&mut self) -> Result<(), Refusal> {
        Ok(self.game.roll(&mut self.seed.for_roll(self.game.rounds().len()))?)
    }
}
