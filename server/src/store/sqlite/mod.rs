//! The store of a single node: one SQLite file.

mod file;
mod worker;

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, params};
use table::room::Code;
use worker::{Access, Worker};

use super::{
    COUNT_SLOW_ROOMS, Change, Created, MOST_DUE_AT_ONCE, NewRoom, PAST_GAMES_KEPT, Row, SET_ASIDE,
    StoreError, UNUSED_LOBBIES,
};

#[derive(Clone)]
pub(super) struct Sqlite(Worker);

impl Sqlite {
    pub(super) fn open(path: &Path) -> Result<Self, StoreError> {
        Ok(Self(Worker::start(file::open(path)?)?))
    }

    pub(super) async fn create(&self, room: NewRoom, max_rooms: u32) -> Result<Created, StoreError> {
        let NewRoom { code, key, state, due } = room;
        let create = move |database: &Connection| {
            let mut by_key = database.prepare_cached("SELECT code FROM rooms WHERE create_key = ?")?;
            let earlier: Option<String> = by_key.query_row([&key], |row| row.get(0)).optional()?;
            if let Some(code) = earlier.and_then(|code| code.parse().ok()) {
                return Ok(Created::Already(code));
            }
            let mut count = database.prepare_cached(
                "SELECT (SELECT count(*) FROM rooms) - (SELECT count(*) FROM rooms WHERE state IS NULL)
                     - (SELECT count(*) FROM rooms WHERE due = ?)",
            )?;
            if count.query_row([SET_ASIDE], |row| row.get::<_, u32>(0))? >= max_rooms {
                return Ok(Created::NoSpace);
            }
            let mut insert = database.prepare_cached(
                "INSERT INTO rooms VALUES (?1, 1, ?2, ?3, 0, ?4) ON CONFLICT (code) DO UPDATE
                 SET version = version + 1, due = ?2, create_key = ?3, state = ?4 WHERE state IS NULL",
            )?;
            let written = insert.execute(params![code.as_str(), due as i64, key, state])?;
            Ok(if written == 1 { Created::New } else { Created::Taken })
        };
        self.0.run(Access::Write, create).await
    }

    pub(super) async fn load(&self, code: Code, held: Option<u64>) -> Result<Row, StoreError> {
        let load = move |database: &Connection| {
            let snapshot = database.unchecked_transaction()?;
            let found = snapshot
                .prepare_cached("SELECT version, state, rounds FROM rooms WHERE code = ?")?
                .query_row([code.as_str()], |row| {
                    Ok((row.get::<_, i64>(0)?, text(row, 1)?, row.get::<_, i64>(2)?))
                });
            Ok(match found.optional()? {
                None => Row::Missing,
                Some((_, None, _)) => Row::Expired,
                Some((version, ..)) if Some(version as u64) == held => Row::Unchanged,
                Some((version, Some(state), count)) => {
                    let rounds = snapshot
                        .prepare_cached(
                            "SELECT round FROM rounds WHERE code = ? AND number < ? ORDER BY number",
                        )?
                        .query_map(
                            params![code.as_str(), count],
                            |row| Ok(text(row, 0)?.unwrap_or_default()),
                        )?
                        .collect::<Result<_, _>>()?;
                    Row::Live { version: version as u64, state, rounds }
                }
            })
        };
        self.0.run(Access::Read, load).await
    }

    pub(super) async fn save(&self, change: Change) -> Result<bool, StoreError> {
        let Change { code, read, state, due, kept_rounds, new_rounds, past_games } = change;
        let save = move |database: &Connection| {
            let mut update = database.prepare_cached(
                "UPDATE rooms SET version = version + 1, due = ?, rounds = ?, state = ? WHERE code = ? AND version = ?",
            )?;
            let rounds = (kept_rounds + new_rounds.len()) as i64;
            if update.execute(params![due as i64, rounds, state, code.as_str(), read as i64])? == 0 {
                return Ok(false);
            }
            for (number, round) in (kept_rounds as i64..).zip(new_rounds) {
                let mut insert = database.prepare_cached("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)")?;
                insert.execute(params![code.as_str(), number, round])?;
            }
            for (number, game) in past_games {
                let (code, forgotten) = (code.as_str(), i64::from(number) - PAST_GAMES_KEPT);
                database.execute(
                    "INSERT OR REPLACE INTO past_games VALUES (?, ?, ?)",
                    params![code, number, game],
                )?;
                database.execute(
                    "DELETE FROM past_games WHERE code = ? AND number <= ?",
                    params![code, forgotten],
                )?;
            }
            Ok(true)
        };
        self.0.run(Access::Write, save).await
    }

    pub(super) async fn expire(&self, code: Code, read: u64, forget_at: u64) -> Result<bool, StoreError> {
        let update =
            "UPDATE rooms SET version = version + 1, due = ?, create_key = NULL, rounds = 0, state = NULL
                      WHERE code = ? AND version = ?";
        let expire = move |database: &Connection| {
            let expired =
                database.execute(update, params![forget_at as i64, code.as_str(), read as i64])? == 1;
            if expired {
                database.execute("DELETE FROM rounds WHERE code = ?", [code.as_str()])?;
                database.execute("DELETE FROM past_games WHERE code = ?", [code.as_str()])?;
            }
            Ok(expired)
        };
        self.0.run(Access::Write, expire).await
    }

    pub(super) async fn due(&self, by: u64) -> Result<Vec<String>, StoreError> {
        let select = "SELECT code FROM rooms WHERE due <= ? AND state IS NOT NULL ORDER BY due LIMIT ?";
        let due = move |database: &Connection| {
            database
                .prepare_cached(select)?
                .query_map([by as i64, MOST_DUE_AT_ONCE], |row| row.get(0))?
                .collect()
        };
        self.0.run(Access::Read, due).await
    }

    pub(super) async fn set_due(&self, code: Code, read: u64, due: i64) -> Result<bool, StoreError> {
        let update = "UPDATE rooms SET due = ?1 WHERE code = ?2 AND version = ?3 AND due <> ?1";
        let set = move |database: &Connection| {
            Ok(database.execute(update, params![due, code.as_str(), read as i64])? == 1)
        };
        self.0.run(Access::Write, set).await
    }

    pub(super) async fn count_set_aside(&self) -> Result<i64, StoreError> {
        let count = "SELECT count(*) FROM rooms WHERE due = ?";
        self.0.run(Access::Read, |database| database.query_row(count, [SET_ASIDE], |row| row.get(0))).await
    }

    pub(super) async fn count_slow_rooms(&self) -> Result<i64, StoreError> {
        self.0.run(Access::Read, |database| database.query_row(COUNT_SLOW_ROOMS, [], |row| row.get(0))).await
    }

    pub(super) async fn key(&self, name: &'static str, fresh: String) -> Result<String, StoreError> {
        let settle = move |database: &Connection| {
            database.execute("INSERT OR IGNORE INTO keys VALUES (?, ?)", [name, &fresh])?;
            database.query_row("SELECT secret FROM keys WHERE name = ?", [name], |row| row.get(0))
        };
        self.0.run(Access::Write, settle).await
    }

    pub(super) async fn unused_lobbies(&self) -> Result<Vec<String>, StoreError> {
        let select = |database: &Connection| {
            database.prepare_cached(UNUSED_LOBBIES)?.query_map([], |row| row.get(0))?.collect()
        };
        self.0.run(Access::Read, select).await
    }

    pub(super) async fn state_contains(&self, code: Code, text: String) -> Result<bool, StoreError> {
        let select = "SELECT 1 FROM rooms WHERE code = ? AND instr(state, ?) > 0";
        self.0
            .run(Access::Read, move |database| {
                database.prepare_cached(select)?.exists([code.as_str(), &text])
            })
            .await
    }

    pub(super) async fn past_game(&self, code: Code, number: u32) -> Result<Option<String>, StoreError> {
        let select = "SELECT game FROM past_games WHERE code = ? AND number = ?";
        let read = move |database: &Connection| {
            database.query_row(select, params![code.as_str(), number], |row| row.get(0)).optional()
        };
        self.0.run(Access::Read, read).await
    }

    pub(super) async fn forget_long_expired(&self, now: u64) -> Result<(), StoreError> {
        let delete = "DELETE FROM rooms WHERE due <= ? AND state IS NULL";
        self.0.run(Access::Write, move |database| database.execute(delete, [now as i64]).map(drop)).await
    }

    /// Writes more than a move does, and leaves nothing behind.
    pub(super) async fn try_writing(&self) -> Result<(), StoreError> {
        let write =
            "INSERT INTO rounds VALUES ('', 0, hex(zeroblob(16384))); DELETE FROM rounds WHERE code = ''";
        self.0.run(Access::Write, |database| database.execute_batch(write)).await
    }

    /// Leaves the main file complete by itself.
    pub(super) async fn close(&self) {
        _ = self
            .0
            .run(Access::Read, |database| database.pragma_update(None, "wal_checkpoint", "TRUNCATE"))
            .await;
    }
}

/// Bytes that are not UTF-8 spoil one room, and must not pass for a failure of the database.
fn text(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<String>> {
    Ok(row.get_ref(column)?.as_bytes_or_null()?.map(|bytes| String::from_utf8_lossy(bytes).into()))
}

#[cfg(test)]
mod tests;
