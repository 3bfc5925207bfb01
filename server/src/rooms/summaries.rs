//! A device's rooms at a glance. They are read straight from the store, so asking wakes no room and
//! counts as nobody being there.

use app::api::Pass;
use table::room::{Context, Known, Presence, RoomError, Summary};

use super::Registry;
use crate::store::{Row, parse_room};

impl Registry {
    /// `None` whether the room has gone or the token is wrong, so that it is of no use for guessing codes.
    pub(super) async fn summary(&self, Pass { code, token }: Pass) -> Result<Option<Summary>, RoomError> {
        let Row::Live { version, state, rounds } = self.store.load(code, None).await? else {
            return Ok(None);
        };
        // Parsing replays the game, which a wrong token is not worth. Only a whole token matches, or the time
        // taken would tell what else the row holds.
        let room =
            state.contains(&format!(r#""token":"{token}""#)).then(|| parse_room(&state, &rounds)).flatten();
        Ok(room.and_then(|room| {
            let member = room.holder_of(&token).ok().filter(|&id| room.check_still_in(id).is_ok())?;
            let context =
                Context { now: self.clock.now(), up_since: 0, presence: &|_| Presence::Reconnecting };
            let view = room.view(code, version, member, Known::default(), context);
            Some(view.summary(view.table_view().as_ref()))
        }))
    }
}
