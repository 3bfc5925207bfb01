//! Paces an address that tries wrong codes or tokens, without holding up the players who share it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use table::room::{Cause, Code, Room, RoomError};

use super::Caller;
use crate::rooms::{Request, cache::to_json};

/// An address that is being paced waits its turn if that is this near, and is otherwise refused.
const LONGEST_WAIT: Duration = Duration::from_secs(4);

impl Caller {
    /// The room, for someone who may have only guessed its code.
    pub(super) async fn look_in(
        &self,
        code: Code,
        secrets: &[(&str, Option<&str>)],
    ) -> Result<Arc<Room>, RoomError> {
        let proven = self.may_try(code, secrets).await?;
        let room =
            self.counting_misses(self.registry.request(code, Request::Look).await)?.snapshot.room.clone();
        // Of guesses sent together, a hit must fare no better than the misses that are now refused.
        if !proven && !self.registry.wrong_codes.wait(self.address, Instant::now()).is_zero() {
            return Err(Cause::TooMany.into());
        }
        Ok(room)
    }

    /// An address that has used up its wrong guesses gets no further, unless it has one of the room's
    /// secrets. The store checks that without the room being loaded. Says whether it was checked.
    pub(super) async fn may_try(
        &self,
        code: Code,
        secrets: &[(&str, Option<&str>)],
    ) -> Result<bool, RoomError> {
        let wait = self.registry.wrong_codes.wait(self.address, Instant::now());
        if wait.is_zero() {
            return Ok(false);
        }
        for (field, secret) in secrets.iter().filter_map(|&(field, secret)| Some((field, secret?))) {
            if Box::pin(self.registry.store.state_contains(code, format!("\"{field}\":{}", to_json(&secret))))
                .await?
            {
                return Ok(true);
            }
        }
        if wait > LONGEST_WAIT {
            return Err(Cause::TooMany.into());
        }
        tokio::time::sleep(wait).await;
        Ok(false)
    }

    pub(super) fn counting_misses<T>(&self, outcome: Result<T, RoomError>) -> Result<T, RoomError> {
        if outcome
            .as_ref()
            .is_err_and(|error| matches!(error.cause, Cause::NoSuchRoom | Cause::Expired | Cause::BadToken))
        {
            self.registry.wrong_codes.take(self.address, Instant::now())?;
        }
        outcome
    }
}
