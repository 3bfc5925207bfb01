//! A table as it is stored: the game's record, who plays it, and the seed.

use engine::{Game, Record, RoundRecord, Seat};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Bidding, Guess, Look, Moment, Player, Seed, Table, Version};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    format: Version<1>,
    players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    looks: Vec<Look>,
    seed: Seed,
    record: Record,
    #[serde(default)]
    bidding: Bidding,
    #[serde(default)]
    guesses: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_ins: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_in_moves: Vec<Moment>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted_behind: bool,
}

impl Save {
    /// Without the rounds before `from_round`, or the guesses and stand-ins' moves in them.
    pub(crate) fn of(table: &Table, from_round: usize) -> Self {
        Self {
            format: Version,
            players: table.players.clone(),
            looks: table.looks.clone(),
            seed: table.seed.clone(),
            record: table.game.record_from(from_round),
            bidding: table.bidding,
            guesses: table.guesses.iter().filter(|guess| guess.round >= from_round).copied().collect(),
            stand_ins: table.stand_ins.clone(),
            stand_in_moves: table
                .stand_in_moves
                .iter()
                .filter(|at| at.round >= from_round)
                .copied()
                .collect(),
            hinted: table.hinted,
            hinted_behind: table.hinted_behind,
        }
    }

    /// Puts back what [`Self::of`] left out.
    pub(crate) fn after(
        self,
        rounds: Vec<RoundRecord>,
        guesses: Vec<Guess>,
        stand_in_moves: Vec<Moment>,
    ) -> Self {
        Self {
            record: self.record.after(rounds),
            guesses: [guesses, self.guesses].concat(),
            stand_in_moves: [stand_in_moves, self.stand_in_moves].concat(),
            ..self
        }
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::of(self, 0).serialize(serializer)
    }
}

impl TryFrom<Save> for Table {
    type Error = String;

    fn try_from(save: Save) -> Result<Self, String> {
        let game = Game::from_record(&save.record).map_err(|why| why.to_string())?;
        if save.players.len() != game.position().dice().len() {
            return Err("the players do not match the seats".into());
        }
        if game.rounds().is_empty() && !game.position().in_round() {
            return Err("the first round is missing".into());
        }
        if save.bidding == Bidding::Spoken && !save.players.iter().all(Player::is_person) {
            return Err("an AI sits at a table that bids out loud".into());
        }
        let table = Self {
            looks: save.looks,
            bidding: save.bidding,
            guesses: save.guesses,
            stand_ins: save.stand_ins,
            stand_in_moves: save.stand_in_moves,
            hinted: save.hinted,
            hinted_behind: save.hinted_behind,
            ..Self::around(game, save.players, save.seed)
        };
        if !table
            .guesses
            .iter()
            .all(|guess| table.is_ghost(guess.seat) && guess.round <= table.moment().round)
        {
            return Err("a guess is not by a ghost of this game".into());
        }
        Ok(table)
    }
}
