//! Slow rooms, where each player moves whenever they like.

use super::{Cause, Context, MemberId, Presence, Room, RoomError, RoomSettings};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const IDLE_LIFE_MS: u64 = DAY_MS;
const SLOW_IDLE_LIFE_MS: u64 = 14 * DAY_MS;
/// How long before a slow room expires its players are warned.
pub const EXPIRY_WARNING_MS: u64 = 2 * DAY_MS;

impl Room {
    pub fn is_slow(&self) -> bool {
        self.settings.slow
    }

    /// A day after the last command, or two weeks in a slow room, or at once if everyone has gone.
    pub fn expires_at(&self) -> u64 {
        let life = if self.is_slow() { SLOW_IDLE_LIFE_MS } else { IDLE_LIFE_MS };
        if self.is_deserted() { 0 } else { self.touched.saturating_add(life) }
    }

    /// As the table sees it. In a slow room it is usual not to be connected, so nobody is away.
    pub(super) fn presence_of(&self, id: MemberId, context: Context) -> Presence {
        let furthest = if self.is_slow() { Presence::Reconnecting } else { Presence::Away };
        (context.presence)(id).min(furthest)
    }

    pub(super) fn is_away(&self, id: MemberId, context: Context) -> bool {
        self.presence_of(id, context) == Presence::Away
    }

    /// The one change of settings that a game in progress allows: from live to slow, or back.
    pub(super) fn change_pace(&mut self, asked: RoomSettings, context: Context) -> Result<(), RoomError> {
        Cause::InGame.unless(asked.slow != self.is_slow() && !self.has_old_app(self.host))?;
        let changed = RoomSettings { slow: asked.slow, ..self.settings }.checked()?;
        Cause::InGame.unless(asked.checked()? == changed)?;
        self.settings = changed;
        let members: Vec<MemberId> = self.seated().collect();
        if let Some(game) = &mut self.game {
            game.moved_at = context.now;
            // A seat that an AI was playing for someone who is away waits for them again.
            let waits = |seat: &usize| game.sitters[*seat].member().is_some_and(|id| members.contains(&id));
            game.table.stand_ins.retain(|seat| !(changed.slow && waits(seat)));
        }
        Ok(())
    }
}
