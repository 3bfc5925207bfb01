//! Where rooms are kept: one row each, written only over the version that was read.

mod sqlite;

use std::{error::Error, fmt, path::Path};

use rusqlite::{OptionalExtension, params};
use sqlite::{Access, Sqlite};
use table::room::{Cause, Code, RoomError};

/// How long an expired room is told apart from one that never was.
const REMEMBER_EXPIRED_MS: u64 = 7 * 24 * 60 * 60 * 1000;
const MOST_DUE_AT_ONCE: u32 = 500;

#[derive(Clone)]
pub(crate) struct Store(Sqlite);

#[derive(Clone, Debug)]
pub(crate) struct StoreError(String);

#[derive(Debug, PartialEq)]
pub(crate) enum Row {
    Missing,
    Expired,
    Live { version: u64, state: String },
}

#[derive(Debug, PartialEq)]
pub(crate) enum Created {
    New,
    /// This key has made a room before.
    Already(Code),
    CodeTaken,
    NoSpace,
}

pub(crate) struct NewRoom {
    pub(crate) code: Code,
    pub(crate) key: Option<String>,
    pub(crate) state: String,
    pub(crate) due: u64,
}

impl Store {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        Sqlite::open(path).map(Self)
    }

    pub(crate) async fn create(&self, room: NewRoom, max_rooms: u32) -> Result<Created, StoreError> {
        let NewRoom { code, key, state, due } = room;
        let create = move |database: &rusqlite::Connection| {
            let mut by_key = database.prepare_cached("SELECT code FROM rooms WHERE create_key = ?")?;
            let earlier: Option<String> = by_key.query_row([&key], |row| row.get(0)).optional()?;
            if let Some(code) = earlier.and_then(|code| code.parse().ok()) {
                return Ok(Created::Already(code));
            }
            let mut count = database.prepare_cached("SELECT count(*) FROM rooms WHERE state IS NOT NULL")?;
            if count.query_row([], |row| row.get::<_, u32>(0))? >= max_rooms {
                return Ok(Created::NoSpace);
            }
            let mut insert = database.prepare_cached(
                "INSERT INTO rooms VALUES (?1, 1, ?2, ?3, ?4) ON CONFLICT (code) DO UPDATE
                 SET version = version + 1, due = ?2, create_key = ?3, state = ?4 WHERE state IS NULL",
            )?;
            let written = insert.execute(params![code.as_str(), due as i64, key, state])?;
            Ok(if written == 1 { Created::New } else { Created::CodeTaken })
        };
        self.0.run(Access::Write, create).await
    }

    pub(crate) async fn load(&self, code: Code) -> Result<Row, StoreError> {
        let load = move |database: &rusqlite::Connection| {
            let mut select = database.prepare_cached("SELECT version, state FROM rooms WHERE code = ?")?;
            let found = select.query_row([code.as_str()], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)));
            Ok(match found.optional()? {
                None => Row::Missing,
                Some((_, None)) => Row::Expired,
                Some((version, Some(state))) => Row::Live { version: version as u64, state },
            })
        };
        self.0.run(Access::Read, load).await
    }

    /// Writes the version after `read`, and says whether the row was still at `read`.
    pub(crate) async fn save(
        &self,
        code: Code,
        read: u64,
        state: String,
        due: u64,
    ) -> Result<bool, StoreError> {
        let update =
            "UPDATE rooms SET version = version + 1, due = ?, state = ? WHERE code = ? AND version = ?";
        let save = move |database: &rusqlite::Connection| {
            Ok(database.prepare_cached(update)?.execute(params![
                due as i64,
                state,
                code.as_str(),
                read as i64
            ])? == 1)
        };
        self.0.run(Access::Write, save).await
    }

    pub(crate) async fn expire(&self, code: Code, read: u64, now: u64) -> Result<bool, StoreError> {
        let update = "UPDATE rooms SET version = version + 1, due = ?, create_key = NULL, state = NULL
                      WHERE code = ? AND version = ?";
        let forget_at = (now + REMEMBER_EXPIRED_MS) as i64;
        let expire = move |database: &rusqlite::Connection| {
            Ok(database.execute(update, params![forget_at, code.as_str(), read as i64])? == 1)
        };
        self.0.run(Access::Write, expire).await
    }

    /// The live rooms that have something due, the longest overdue first.
    pub(crate) async fn due(&self, by: u64) -> Result<Vec<Code>, StoreError> {
        let select = "SELECT code FROM rooms WHERE due <= ? AND state IS NOT NULL ORDER BY due LIMIT ?";
        let due = move |database: &rusqlite::Connection| {
            let mut select = database.prepare_cached(select)?;
            let codes =
                select.query_map(params![by as i64, MOST_DUE_AT_ONCE], |row| row.get::<_, String>(0))?;
            Ok(codes.filter_map(|code| code.ok()?.parse().ok()).collect())
        };
        self.0.run(Access::Read, due).await
    }

    pub(crate) async fn forget_long_expired(&self, now: u64) -> Result<(), StoreError> {
        let delete = "DELETE FROM rooms WHERE due <= ? AND state IS NULL";
        self.0.run(Access::Write, move |database| database.execute(delete, [now as i64]).map(drop)).await
    }
}

impl StoreError {
    pub(crate) fn new(reason: String) -> Self {
        Self(reason)
    }
}

impl<E: Error> From<E> for StoreError {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The operator gets the reason, and the player the consequence.
impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> Self {
        use std::io::Write;
        // Not `eprintln!`, which panics if the log is on the same full disk.
        _ = writeln!(std::io::stderr(), "liars-dice: the database failed: {error}");
        Cause::NotStored.into()
    }
}

#[cfg(test)]
mod tests;
