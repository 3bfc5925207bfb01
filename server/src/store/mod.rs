//! Where rooms are kept: one row each, written only over the version that was read.

mod error;
mod location;
mod postgres;
mod sqlite;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

pub(crate) use error::StoreError;
pub(crate) use location::Location;
pub(crate) use postgres::{NodeId, Postgres};
use sqlite::Sqlite;
use table::room::{Code, Room};

/// How long an expired room is told apart from one that never was.
const REMEMBER_EXPIRED_MS: u64 = 7 * 24 * 60 * 60 * 1000;
pub(crate) const MOST_DUE_AT_ONCE: i64 = 500;
/// The `due` of a row that cannot be read.
const SET_ASIDE: i64 = i64::MAX;
const PAST_GAMES_KEPT: i64 = 10;
/// Its first line is the condition of the index `unused_lobbies`, in both databases.
const UNUSED_LOBBIES: &str = r#"SELECT code FROM rooms WHERE rounds = 0 AND state LIKE '%"game_number":0,%'
    AND state NOT LIKE '%"slow":true%' AND due < 9223372036854775807 ORDER BY due LIMIT 64"#;
/// Its condition is that of the index `slow_rooms`, in both databases.
const COUNT_SLOW_ROOMS: &str = r#"SELECT count(*) FROM rooms WHERE state LIKE '%"slow":true%'"#;

#[derive(Clone)]
pub(crate) struct Store {
    backend: Backend,
    last_write_failed: Arc<AtomicBool>,
}

#[derive(Clone)]
enum Backend {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Row {
    Missing,
    Expired,
    /// Still at the version that the reader holds.
    Unchanged,
    Live {
        version: u64,
        state: String,
        rounds: Vec<String>,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) enum Created {
    New,
    /// This key has made a room before.
    Already(Code),
    /// Another room has the code, or has only just taken the key.
    Taken,
    NoSpace,
}

pub(crate) struct NewRoom {
    pub(crate) code: Code,
    pub(crate) key: Option<String>,
    pub(crate) state: String,
    pub(crate) due: u64,
}

/// The version that is to follow `read`.
pub(crate) struct Change {
    pub(crate) code: Code,
    pub(crate) read: u64,
    pub(crate) state: String,
    pub(crate) due: u64,
    pub(crate) kept_rounds: usize,
    pub(crate) new_rounds: Vec<String>,
    /// The games that leave the table with this change, by number.
    pub(crate) past_games: Vec<(u32, String)>,
}

macro_rules! on_either {
    ($store:ident.$($call:tt)+) => {
        match &$store.backend {
            Backend::Sqlite(database) => database.$($call)+.await,
            // Boxed, or every actor would carry room for PostgreSQL's far larger futures.
            Backend::Postgres(database) => Box::pin(database.$($call)+).await,
        }
    };
}

impl Store {
    /// Brings the schema up to date.
    pub(crate) async fn open(location: &Location) -> Result<Self, StoreError> {
        let backend = match location {
            Location::File(path) => Backend::Sqlite(Sqlite::open(path)?),
            Location::Postgres(options) => Backend::Postgres(Postgres::open(options).await?),
        };
        Ok(Self { backend, last_write_failed: Arc::default() })
    }

    /// The database, if other nodes may be using it too.
    pub(crate) fn shared(&self) -> Option<&Postgres> {
        if let Backend::Postgres(database) = &self.backend { Some(database) } else { None }
    }

    pub(crate) async fn create(&self, room: NewRoom, max_rooms: u32) -> Result<Created, StoreError> {
        self.noting(on_either!(self.create(room, max_rooms)))
    }

    pub(crate) async fn load(&self, code: Code, held: Option<u64>) -> Result<Row, StoreError> {
        on_either!(self.load(code, held))
    }

    /// Says whether the row was still at the version that was read.
    pub(crate) async fn save(&self, change: Change) -> Result<bool, StoreError> {
        self.noting(on_either!(self.save(change)))
    }

    pub(crate) async fn expire(&self, code: Code, read: u64, now: u64) -> Result<bool, StoreError> {
        self.noting(on_either!(self.expire(code, read, now + REMEMBER_EXPIRED_MS)))
    }

    /// The live rooms that have something due, the longest overdue first.
    pub(crate) async fn due(&self, by: u64) -> Result<Vec<Code>, StoreError> {
        on_either!(self.due(by)).map(codes)
    }

    /// Changes only when the row is next due.
    pub(crate) async fn reschedule(&self, code: Code, read: u64, due: u64) -> Result<(), StoreError> {
        self.noting(on_either!(self.set_due(code, read, due as i64))).map(drop)
    }

    /// Says whether it had not been set aside already. A later save brings it back.
    pub(crate) async fn set_aside(&self, code: Code, read: u64) -> Result<bool, StoreError> {
        self.noting(on_either!(self.set_due(code, read, SET_ASIDE)))
    }

    pub(crate) async fn count_set_aside(&self) -> Result<i64, StoreError> {
        on_either!(self.count_set_aside())
    }

    pub(crate) async fn count_slow_rooms(&self) -> Result<i64, StoreError> {
        on_either!(self.count_slow_rooms())
    }

    /// The key of that name. If there is none yet, `fresh` becomes it.
    pub(crate) async fn key(&self, name: &'static str, fresh: String) -> Result<String, StoreError> {
        on_either!(self.key(name, fresh))
    }

    /// Some of the rooms that have never started a game, the longest idle first.
    pub(crate) async fn unused_lobbies(&self) -> Result<Vec<Code>, StoreError> {
        on_either!(self.unused_lobbies()).map(codes)
    }

    pub(crate) async fn state_contains(&self, code: Code, text: String) -> Result<bool, StoreError> {
        on_either!(self.state_contains(code, text))
    }

    pub(crate) async fn past_game(&self, code: Code, number: u32) -> Result<Option<String>, StoreError> {
        on_either!(self.past_game(code, number))
    }

    pub(crate) async fn forget_long_expired(&self, now: u64) -> Result<(), StoreError> {
        on_either!(self.forget_long_expired(now))
    }

    /// It tries a write only after one has failed, as anyone may ask.
    pub(crate) async fn check_health(&self) -> Result<(), StoreError> {
        if self.last_write_failed.load(Relaxed) {
            self.noting(on_either!(self.try_writing()))
        } else {
            self.due(0).await.map(drop)
        }
    }

    pub(crate) async fn close(&self) {
        on_either!(self.close());
    }

    fn noting<T>(&self, written: Result<T, StoreError>) -> Result<T, StoreError> {
        self.last_write_failed.store(written.is_err(), Relaxed);
        written
    }
}

fn codes(column: Vec<String>) -> Vec<Code> {
    column.iter().filter_map(|code| code.parse().ok()).collect()
}

/// The room in a [`Row::Live`], if it can be read.
pub(crate) fn parse_room(state: &str, rounds: &[String]) -> Option<Room> {
    let rounds = rounds.iter().map(|round| serde_json::from_str(round).ok()).collect::<Option<_>>()?;
    Room::from_stored(serde_json::from_str(state).ok()?, rounds)
}

#[cfg(test)]
pub(crate) mod scratch;
#[cfg(test)]
mod tests;
