//! The chairs and the settings, and starting a game.

use ai::Character;
use engine::{MAX_SEATS, MIN_SEATS};

use super::{
    Cause, Context, EventKind, Match, MemberId, Room, RoomError, RoomSettings, Sitter, member::Gone,
};
use crate::{Player, Seed, Table};

impl Room {
    pub(super) fn configure(&mut self, settings: RoomSettings) -> Result<(), RoomError> {
        self.check_in_lobby()?;
        let has_ai = self.chairs.iter().any(|chair| matches!(chair, Sitter::Ai(_)));
        Cause::AiCannotHear.unless(!(settings.spoken() && has_ai))?;
        self.settings = settings.checked()?;
        Ok(())
    }

    pub(super) fn add_ai(&mut self) -> Result<(), RoomError> {
        self.check_in_lobby()?;
        Cause::AiCannotHear.unless(!self.settings.spoken())?;
        let free = Character::ALL.map(Sitter::Ai).into_iter().find(|ai| !self.chairs.contains(ai));
        self.add_chair(free.ok_or(Cause::Full)?)
    }

    pub(super) fn remove(&mut self, who: Sitter, context: Context) -> Result<(), RoomError> {
        match who {
            Sitter::Member(id) => {
                Cause::NotAllowed.unless(id != self.host)?;
                Cause::Stale.unless(self.is_member(id))?;
                self.see_out(id, Gone::RemovedAt(context.now), context);
            }
            Sitter::Ai(_) => {
                self.check_in_lobby()?;
                Cause::Stale.unless(self.chairs.contains(&who))?;
                self.chairs.retain(|&chair| chair != who);
            }
        }
        Ok(())
    }

    pub(super) fn arrange(&mut self, chairs: Vec<Sitter>) -> Result<(), RoomError> {
        self.check_in_lobby()?;
        Cause::Stale.unless(
            chairs.len() == self.chairs.len() && self.chairs.iter().all(|chair| chairs.contains(chair)),
        )?;
        self.chairs = chairs;
        Ok(())
    }

    /// During a game, for the next one.
    pub(super) fn sit(&mut self, by: MemberId) -> Result<(), RoomError> {
        Cause::Stale.unless(!self.chairs.contains(&Sitter::Member(by)))?;
        Cause::Locked.unless(!(self.locked && self.member(by).past_the_lock))?;
        self.requests.retain(|request| request.from != by);
        self.member_mut(by).lost_seat_to = None;
        self.add_chair(Sitter::Member(by))
    }

    pub(super) fn stand(&mut self, by: MemberId) -> Result<(), RoomError> {
        Cause::Stale.unless(self.chairs.contains(&Sitter::Member(by)))?;
        self.chairs.retain(|&chair| chair != Sitter::Member(by));
        Ok(())
    }

    /// A watcher may only where no seated player is there to do it.
    pub(super) fn take_host(&mut self, by: MemberId, context: Context) -> Result<(), RoomError> {
        let nobody_seated_is_here = self.member_ids().all(|id| !self.is_seated(id) || context.away(id));
        Cause::NotAllowed.unless(self.is_seated(by) || nobody_seated_is_here)?;
        Cause::NotAway.unless(context.away(self.host))?;
        self.host = by;
        self.tell(EventKind::BecameHost, by, context);
        Ok(())
    }

    pub(super) fn start(&mut self, seed: Seed, context: Context) -> Result<(), RoomError> {
        self.check_in_lobby()?;
        Cause::TooFewPlayers.unless(self.chairs.len() >= MIN_SEATS)?;
        let RoomSettings { rules, dice, level, bidding, .. } = self.settings;
        let player = |&chair: &Sitter| match chair {
            Sitter::Member(id) => (Player::Person { name: self.member(id).name.clone() }, dice),
            Sitter::Ai(character) => (Player::Ai { character, level }, dice),
        };
        let table = Table::new(self.chairs.iter().map(player).collect(), rules, seed);
        let table = Table { bidding, ..table.map_err(|why| Cause::BadRequest.because(why))? };
        self.game = Some(Match::new(table, self.chairs.clone(), context.now));
        self.requests.retain(|request| !self.chairs.contains(&Sitter::Member(request.from)));
        self.game_number += 1;
        Ok(())
    }

    pub(super) fn abandon(&mut self, context: Context) -> Result<(), RoomError> {
        Cause::Stale.unless(self.live_game().is_some())?;
        self.game = None;
        self.tell(EventKind::Abandoned, self.host, context);
        Ok(())
    }

    fn add_chair(&mut self, sitter: Sitter) -> Result<(), RoomError> {
        Cause::Full.unless(self.chairs.len() < MAX_SEATS)?;
        self.chairs.push(sitter);
        Ok(())
    }

    fn check_in_lobby(&self) -> Result<(), RoomError> {
        Cause::InGame.unless(self.live_game().is_none())
    }
}
