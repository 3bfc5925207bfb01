//! A keeper's copy of its room's row.

use std::sync::Arc;

use serde::Serialize;
use table::room::{Cause, Code, PastGame, Room, RoomError};

use super::Hall;
use crate::store::{Change, Row};

const USUAL_JSON_BYTES: usize = 1024;

pub(super) struct RoomCopy {
    code: Code,
    held: Option<(u64, Arc<Room>)>,
    /// Whether the row must be read before the copy is used again.
    pub(super) in_doubt: bool,
}

pub(super) fn to_json(stored: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(USUAL_JSON_BYTES);
    serde_json::to_writer(&mut json, stored).expect("a room is plain data");
    String::from_utf8(json).expect("JSON is text")
}

impl RoomCopy {
    pub(super) fn new(code: Code) -> Self {
        Self { code, held: None, in_doubt: true }
    }

    pub(super) async fn get(&mut self, hall: &Hall) -> Result<(u64, Arc<Room>), RoomError> {
        loop {
            match self.held.clone().filter(|_| !self.in_doubt) {
                Some((version, room)) if hall.clock.now() >= hall.expiry_of(&room) => {
                    self.expire(hall, version).await?
                }
                Some(held) => return Ok(held),
                None => self.read(hall).await?,
            }
        }
    }

    pub(super) async fn expire(&mut self, hall: &Hall, version: u64) -> Result<(), RoomError> {
        self.in_doubt = true;
        hall.store.expire(self.code, version, hall.clock.now()).await?;
        Ok(())
    }

    /// Stores what was made from the copy. `false` if another writer was first.
    pub(super) async fn replace(
        &mut self,
        hall: &Hall,
        room: Arc<Room>,
        past_games: &[PastGame],
        due: u64,
    ) -> Result<bool, RoomError> {
        let Some((read, earlier)) = self.held.clone() else { return Ok(false) };
        let (kept_rounds, new_rounds) = room.rounds_since(&earlier);
        let new_rounds = new_rounds.iter().map(to_json).collect();
        let past_games = past_games.iter().map(|game| (game.number(), to_json(game))).collect();
        let change = Change {
            code: self.code,
            read,
            state: to_json(&room.stored()),
            due,
            kept_rounds,
            new_rounds,
            past_games,
        };
        self.in_doubt = true;
        let began = std::time::Instant::now();
        let saved = hall.store.save(change).await?;
        hall.metrics.saved(saved, began.elapsed());
        if saved {
            (self.held, self.in_doubt) = (Some((read + 1, room)), false);
            if let Some(cluster) = &hall.cluster {
                cluster.announce(self.code, read + 1);
            }
        }
        Ok(saved)
    }

    async fn read(&mut self, hall: &Hall) -> Result<(), RoomError> {
        match hall.store.load(self.code, self.held.as_ref().map(|(version, _)| *version)).await? {
            Row::Missing => return Err(Cause::NoSuchRoom.into()),
            Row::Expired => return Err(Cause::Expired.into()),
            Row::Unchanged => {}
            Row::Live { version, state, rounds } => {
                let Some(room) = parse(&state, &rounds) else {
                    hall.set_aside(self.code, version).await?;
                    return Err(Cause::Unreadable.into());
                };
                self.held = Some((version, Arc::new(room)));
            }
        }
        self.in_doubt = false;
        Ok(())
    }
}

pub(crate) fn parse(state: &str, rounds: &[String]) -> Option<Room> {
    let rounds = rounds.iter().map(|round| serde_json::from_str(round).ok()).collect::<Option<_>>()?;
    Room::from_stored(serde_json::from_str(state).ok()?, rounds)
}
