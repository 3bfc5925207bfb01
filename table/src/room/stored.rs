//! A room as it is stored. Finished rounds are kept beside it and written once, so that a late move
//! costs what an early one does.

use engine::RoundRecord;
use serde::{Deserialize, Serialize};

use super::{Match, Room};
use crate::{Guess, Table, save::Save};

/// All of a room but the finished rounds of its game.
#[derive(Serialize, Deserialize)]
pub struct StoredRoom(Room<Save>);

#[derive(Serialize, Deserialize)]
pub struct StoredRound {
    round: RoundRecord,
    guesses: Vec<Guess>,
}

impl Room {
    pub fn stored(&self) -> StoredRoom {
        let save = self.game.as_ref().map(|game| Save::of(&game.table, game.table.moment().round));
        StoredRoom(self.around(save))
    }

    /// How many finished rounds `earlier` had stored that still stand, and the rounds that follow them.
    pub fn rounds_since(&self, earlier: &Self) -> (usize, Vec<StoredRound>) {
        let Some(Match { table, .. }) = &self.game else { return (0, Vec::new()) };
        let same_game = earlier.game.as_ref().filter(|_| earlier.game_number == self.game_number);
        let kept = same_game.map_or(0, |game| game.table.moment().round);
        let added = table.game.rounds().iter().enumerate().skip(kept).map(|(number, round)| StoredRound {
            round: RoundRecord::finished(round),
            guesses: table.guesses.iter().filter(|guess| guess.round == number).copied().collect(),
        });
        (kept, added.collect())
    }

    /// `None` if the rounds and the room do not make one legal game.
    pub fn from_stored(StoredRoom(room): StoredRoom, rounds: Vec<StoredRound>) -> Option<Self> {
        let Some(game) = &room.game else { return Some(room.around(None)) };
        let (rounds, guesses): (_, Vec<_>) =
            rounds.into_iter().map(|each| (each.round, each.guesses)).unzip();
        let table = Table::try_from(game.table.clone().after(rounds, guesses.concat())).ok()?;
        Some(room.around(Some(table)))
    }
}

impl<T> Room<T> {
    /// The same room, with its table in another form.
    fn around<U>(&self, table: Option<U>) -> Room<U> {
        let game = self.game.as_ref().zip(table).map(|(game, table)| Match {
            table,
            sitters: game.sitters.clone(),
            moved_at: game.moved_at,
            ai_passed: game.ai_passed,
            ready: game.ready.clone(),
            claim: game.claim,
            claims: game.claims,
        });
        Room {
            format: self.format,
            members: self.members.clone(),
            host: self.host,
            locked: self.locked,
            settings: self.settings,
            chairs: self.chairs.clone(),
            wins: self.wins.clone(),
            game_number: self.game_number,
            game,
            requests: self.requests.clone(),
            events: self.events.clone(),
            touched: self.touched,
        }
    }
}
