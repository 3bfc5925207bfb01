//! A room as it is stored. Finished rounds are kept beside it and written once, so that a late move
//! costs what an early one does.

use engine::RoundRecord;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value;

use super::{Layout, Match, Room};
use crate::{Guess, Moment, Name, Player, Table, save::Save};

/// All of a room but the finished rounds of its game.
#[derive(Serialize)]
pub struct StoredRoom(Layout<Save>);

impl<'de> Deserialize<'de> for StoredRoom {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut json = Value::deserialize(deserializer)?;
        shorten_names(&mut json);
        Layout::deserialize(json).map(Self).map_err(D::Error::custom)
    }
}

/// Some stored rooms hold a long name that a number of three digits has taken past the limit.
fn shorten_names(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(shorten_names),
        Value::Object(fields) => {
            if let Some(Value::String(name)) = fields.get_mut("name")
                && name.chars().count() > Name::LIMIT
                && let Some((stem, number)) = name.rsplit_once(' ')
                && let Ok(number) = number.parse()
            {
                *name = Name::numbered(stem, number).to_string();
            }
            fields.values_mut().for_each(shorten_names);
        }
        _ => {}
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredRound {
    round: RoundRecord,
    guesses: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_in_moves: Vec<Moment>,
}

impl Room {
    pub fn stored(&self) -> StoredRoom {
        let save = self.game.as_ref().map(|game| Save::of(&game.table, game.table.moment().round));
        StoredRoom(Layout::of(self, save))
    }

    /// How many finished rounds `earlier` had stored that still stand, and the rounds that follow them.
    pub fn rounds_since(&self, earlier: &Self) -> (usize, Vec<StoredRound>) {
        let Some(Match { table, .. }) = &self.game else { return (0, Vec::new()) };
        let same_game = earlier.game.as_ref().filter(|_| earlier.game_number == self.game_number);
        let kept = same_game.map_or(0, |game| game.table.moment().round);
        let added = table.game.rounds().iter().enumerate().skip(kept).map(|(number, round)| StoredRound {
            round: RoundRecord::finished(round),
            guesses: table.guesses.iter().filter(|guess| guess.round == number).copied().collect(),
            stand_in_moves: table.stand_in_moves.iter().filter(|at| at.round == number).copied().collect(),
        });
        (kept, added.collect())
    }

    /// `None` if the rounds and the room do not make one legal game, or its parts do not fit together.
    pub fn from_stored(StoredRoom(room): StoredRoom, stored: Vec<StoredRound>) -> Option<Self> {
        let (mut rounds, mut guesses, mut stand_in_moves) = (Vec::new(), Vec::new(), Vec::new());
        for each in stored {
            rounds.push(each.round);
            guesses.extend(each.guesses);
            stand_in_moves.extend(each.stand_in_moves);
        }
        let save = room.game.as_ref().map(|game| game.table.clone().after(rounds, guesses, stand_in_moves));
        Some(room.into_room(save.map(Table::try_from).transpose().ok()?)).filter(Self::is_consistent)
    }

    /// All that the rest of the code takes for granted of a room.
    fn is_consistent(&self) -> bool {
        let mut ids: Vec<_> = self.browsers().chain(&self.screens).map(|browser| browser.id).collect();
        ids.sort_unstable();
        let mut referred = (self.chairs.iter().filter_map(|chair| chair.member()))
            .chain(self.requests.iter().flat_map(|request| [request.from, request.of]))
            .chain(self.queue.iter().copied())
            .chain((!self.has_no_members()).then_some(self.host));
        let counters =
            (self.wins.iter().map(|&(_, wins)| wins)).chain(self.game.as_ref().map(|game| game.claims));
        counters.chain([self.next_id, self.game_number]).all(|counter| counter < u32::MAX / 2)
            && ids.is_sorted_by(|a, b| a < b)
            && self.requests.iter().all(|request| request.from != request.of)
            && referred.all(|id| self.is_member(id))
            && self.settings.checked() == Ok(self.settings)
            && self.game.as_ref().is_none_or(Match::is_consistent)
            && self.live_game().is_none_or(|game| {
                game.table.bidding == self.settings.bidding
                    && game.sitters.iter().filter_map(|sitter| sitter.member()).all(|id| ids.contains(&id))
            })
    }
}

impl Match {
    fn is_consistent(&self) -> bool {
        let players = &self.table.players;
        let claimed = self.claim.iter().flat_map(|claim| [claim.caller, claim.bidder, claim.waiting_on]);
        let mut seats = self
            .table
            .stand_ins
            .iter()
            .chain(&self.ready)
            .copied()
            .chain(claimed)
            .chain(self.shout.map(|shout| shout.caller));
        let people = self.sitters.iter().map(|sitter| sitter.member().is_some());
        seats.all(|seat| seat < players.len()) && people.eq(players.iter().map(Player::is_person))
    }
}
