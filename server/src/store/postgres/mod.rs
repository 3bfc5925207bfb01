//! The store that several nodes share. Each change is one statement, so no node ever holds a lock
//! while it thinks.

mod connection;
mod nodes;

pub(crate) use connection::Postgres;
pub(crate) use nodes::NodeId;
use sqlx::{query, query_as, query_scalar};
use table::room::Code;

use super::{
    COUNT_SLOW_ROOMS, Change, Created, MOST_DUE_AT_ONCE, NewRoom, PAST_GAMES_KEPT, Row, SET_ASIDE,
    StoreError, UNUSED_LOBBIES,
};

/// The order and the limit make the count use the index on `due`. Without them it reads the whole table,
/// which under load is mostly dead rows. The limit is a subquery so that the planner expects to stop early.
const CREATE: &str = "WITH earlier AS (SELECT code FROM rooms WHERE create_key = $3),
    live AS (SELECT FROM rooms WHERE state IS NOT NULL AND due <> $6 ORDER BY due LIMIT (SELECT $5)),
    space AS (SELECT count(*) < $5 AS left_over FROM live),
    made AS (
        INSERT INTO rooms SELECT $1, 1, $2, $3, 0, $4 FROM space WHERE left_over AND NOT EXISTS (TABLE earlier)
        ON CONFLICT (code) DO UPDATE SET version = rooms.version + 1, due = $2, create_key = $3, state = $4
        WHERE rooms.state IS NULL RETURNING code)
    SELECT (TABLE earlier), (TABLE space), EXISTS (TABLE made)";

impl Postgres {
    /// Creates that race can each take the last place.
    pub(super) async fn create(&self, room: NewRoom, max_rooms: u32) -> Result<Created, StoreError> {
        let create =
            query_as(CREATE).bind(room.code.as_str()).bind(room.due as i64).bind(room.key).bind(room.state);
        let create = create.bind(i64::from(max_rooms)).bind(SET_ASIDE);
        let mut lease = self.lease().await?;
        let answer = match lease.answer(|database| create.fetch_one(database)).await? {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(Created::Taken),
            answer => answer?,
        };
        let (earlier, space, made): (Option<String>, bool, bool) = answer;
        Ok(match earlier.and_then(|code| code.parse().ok()) {
            Some(code) => Created::Already(code),
            None if made => Created::New,
            None if space => Created::Taken,
            None => Created::NoSpace,
        })
    }

    pub(super) async fn load(&self, code: Code, held: Option<u64>) -> Result<Row, StoreError> {
        let load = query_as(
            "SELECT version, state IS NULL, CASE WHEN version <> $2 THEN state END,
                 ARRAY(SELECT round FROM rounds WHERE version <> $2 AND code = $1 AND number < rooms.rounds ORDER BY number)
             FROM rooms WHERE code = $1",
        );
        let load = load.bind(code.as_str()).bind(held.unwrap_or(0) as i64);
        let found: Option<(i64, bool, Option<String>, Vec<String>)> =
            self.lease().await?.answer(|database| load.fetch_optional(database)).await??;
        Ok(match found {
            None => Row::Missing,
            Some((_, true, ..)) => Row::Expired,
            Some((_, _, None, _)) => Row::Unchanged,
            Some((version, _, Some(state), rounds)) => Row::Live { version: version as u64, state, rounds },
        })
    }

    pub(super) async fn save(&self, change: Change) -> Result<bool, StoreError> {
        let save = query_scalar(
            "WITH saved AS (
                 UPDATE rooms SET version = version + 1, due = $3, state = $4, rounds = $5 + cardinality($6)
                 WHERE code = $1 AND version = $2 RETURNING code),
             added AS (
                 INSERT INTO rounds SELECT code, $5 + place - 1, round
                 FROM saved, unnest($6) WITH ORDINALITY AS added (round, place)
                 ON CONFLICT (code, number) DO UPDATE SET round = excluded.round),
             put_away AS (
                 INSERT INTO past_games SELECT code, number, game FROM saved, unnest($7, $8) AS past (number, game)
                 ON CONFLICT (code, number) DO UPDATE SET game = excluded.game),
             forgotten AS (DELETE FROM past_games WHERE code IN (TABLE saved) AND number <= $9)
             SELECT EXISTS (TABLE saved)",
        );
        let save = save.bind(change.code.as_str()).bind(change.read as i64).bind(change.due as i64);
        let save = save.bind(change.state).bind(change.kept_rounds as i64).bind(change.new_rounds);
        let (numbers, games): (Vec<i64>, Vec<String>) =
            change.past_games.into_iter().map(|(number, game)| (i64::from(number), game)).unzip();
        let forgotten = numbers.last().map_or(0, |latest| latest - PAST_GAMES_KEPT);
        let save = save.bind(numbers).bind(games).bind(forgotten);
        Ok(self.lease().await?.answer(|database| save.fetch_one(database)).await??)
    }

    pub(super) async fn expire(&self, code: Code, read: u64, forget_at: u64) -> Result<bool, StoreError> {
        let expire = query_scalar(
            "WITH expired AS (
                 UPDATE rooms SET version = version + 1, due = $3, create_key = NULL, rounds = 0, state = NULL
                 WHERE code = $1 AND version = $2 RETURNING code),
             played AS (DELETE FROM rounds WHERE code IN (TABLE expired)),
             put_away AS (DELETE FROM past_games WHERE code IN (TABLE expired)),
             seen AS (DELETE FROM sightings WHERE code IN (TABLE expired))
             SELECT EXISTS (TABLE expired)",
        );
        let expire = expire.bind(code.as_str()).bind(read as i64).bind(forget_at as i64);
        Ok(self.lease().await?.answer(|database| expire.fetch_one(database)).await??)
    }

    pub(super) async fn due(&self, by: u64) -> Result<Vec<String>, StoreError> {
        let due = query_scalar(
            "SELECT code FROM rooms WHERE due <= $1 AND state IS NOT NULL ORDER BY due LIMIT $2",
        );
        let due = due.bind(by as i64).bind(MOST_DUE_AT_ONCE);
        Ok(self.lease().await?.answer(|database| due.fetch_all(database)).await??)
    }

    pub(super) async fn set_due(&self, code: Code, read: u64, due: i64) -> Result<bool, StoreError> {
        let update = query("UPDATE rooms SET due = $1 WHERE code = $2 AND version = $3 AND due <> $1");
        let update = update.bind(due).bind(code.as_str()).bind(read as i64);
        Ok(self.lease().await?.answer(|database| update.execute(database)).await??.rows_affected() == 1)
    }

    pub(super) async fn count_set_aside(&self) -> Result<i64, StoreError> {
        let count = query_scalar("SELECT count(*) FROM rooms WHERE due = $1").bind(SET_ASIDE);
        Ok(self.lease().await?.answer(|database| count.fetch_one(database)).await??)
    }

    pub(super) async fn count_slow_rooms(&self) -> Result<i64, StoreError> {
        Ok(self
            .lease()
            .await?
            .answer(|database| query_scalar(COUNT_SLOW_ROOMS).fetch_one(database))
            .await??)
    }

    /// The update changes nothing. It makes the statement return a row that another node has only just added.
    pub(super) async fn key(&self, name: &'static str, fresh: String) -> Result<String, StoreError> {
        let settle = query_scalar(
            "INSERT INTO keys VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET name = $1 RETURNING secret",
        );
        let settle = settle.bind(name).bind(fresh);
        Ok(self.lease().await?.answer(|database| settle.fetch_one(database)).await??)
    }

    pub(super) async fn unused_lobbies(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.lease().await?.answer(|database| query_scalar(UNUSED_LOBBIES).fetch_all(database)).await??)
    }

    pub(super) async fn state_contains(&self, code: Code, text: String) -> Result<bool, StoreError> {
        let select =
            query_scalar("SELECT EXISTS (SELECT FROM rooms WHERE code = $1 AND strpos(state, $2) > 0)");
        let select = select.bind(code.as_str()).bind(text);
        Ok(self.lease().await?.answer(|database| select.fetch_one(database)).await??)
    }

    pub(super) async fn past_game(&self, code: Code, number: u32) -> Result<Option<String>, StoreError> {
        let select = query_scalar("SELECT game FROM past_games WHERE code = $1 AND number = $2");
        let select = select.bind(code.as_str()).bind(i64::from(number));
        Ok(self.lease().await?.answer(|database| select.fetch_optional(database)).await??)
    }

    pub(super) async fn forget_long_expired(&self, now: u64) -> Result<(), StoreError> {
        self.execute(query("DELETE FROM rooms WHERE due <= $1 AND state IS NULL").bind(now as i64)).await
    }

    pub(super) async fn try_writing(&self) -> Result<(), StoreError> {
        self.execute(query("UPDATE liars_dice SET schema_version = schema_version")).await
    }
}

#[cfg(test)]
mod tests;
