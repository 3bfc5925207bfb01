//! Big screens. They follow a room as a watcher does, but are not its members: none can sit, guess or host.

use super::{Cause, Context, Credentials, MemberId, Room, RoomCommand, RoomError, RoomSettings};

const MAX_SCREENS: usize = 4;

impl Room {
    /// With nobody in it. The first to join will host.
    pub fn for_a_screen(
        credentials: Credentials,
        settings: RoomSettings,
        now: u64,
    ) -> Result<Self, RoomError> {
        let mut room = Self::empty(settings, now)?;
        room.add_screen(credentials);
        room.host = room.next_id;
        Ok(room)
    }

    /// At the limit, a screen that is not connected gives up its place.
    pub fn with_screen(&self, credentials: Credentials, context: Context) -> Result<Self, RoomError> {
        Cause::Locked.unless(!self.locked)?;
        let mut room = self.clone();
        if room.screens.len() >= MAX_SCREENS {
            let idle = room.screens.iter().position(|screen| !context.here(screen.id));
            room.screens.remove(idle.ok_or(Cause::TooManyWatchers)?);
        }
        room.add_screen(credentials);
        if !room.is_member(room.host) {
            room.host = room.next_id;
        }
        Ok(room)
    }

    fn add_screen(&mut self, credentials: Credentials) {
        let screen = self.new_browser(credentials);
        self.screens.push(screen);
    }

    pub(super) fn is_screen(&self, id: MemberId) -> bool {
        self.screens.iter().any(|screen| screen.id == id)
    }

    pub(super) fn screens_here(&self, context: Context) -> usize {
        self.screens.iter().filter(|screen| context.here(screen.id)).count()
    }

    /// All that a screen can say is that it has shown a verdict, which the phones wait for.
    pub(super) fn after_screen_says(&self, command: &RoomCommand) -> Result<Option<Self>, RoomError> {
        let &RoomCommand::Ready { round, game_number } = command else {
            return Err(Cause::NotAllowed.into());
        };
        let game = self.game.as_ref().filter(|_| game_number.is_none_or(|number| number == self.game_number));
        let game = game.filter(|game| game.round_on_show() == Some(round)).ok_or(Cause::Stale)?;
        Ok((!game.shown).then(|| {
            let mut room = self.clone();
            room.game.iter_mut().for_each(|game| game.shown = true);
            room
        }))
    }
}
