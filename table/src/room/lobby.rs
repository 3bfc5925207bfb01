//! The chairs and the settings, and starting a game.

use ai::Character;
use engine::{MAX_SEATS, MIN_SEATS};

use super::{Cause, Context, EventKind, Match, MemberId, Room, RoomError, RoomSettings, Sitter};
use crate::{Player, Seed, Table};

impl Room {
    pub(super) fn configure(&mut self, settings: RoomSettings, context: Context) -> Result<(), RoomError> {
        if self.live_game().is_some() {
            return self.change_pace(settings, context);
        }
        let has_ai = self.chairs.iter().any(|chair| matches!(chair, Sitter::Ai(_)));
        Cause::AiCannotHear.unless(!(settings.spoken() && has_ai))?;
        self.check_players_can_read(settings.rules)?;
        Cause::UpdateNeeded.unless(self.can_play(self.host, settings.rules))?;
        // An older app sends back only the settings that it knows.
        let RoomSettings { rotate, odds_meter, slow, .. } = self.settings;
        let unsent = self.has_old_app(self.host)
            && (settings.rotate, settings.odds_meter, settings.slow) == (false, None, false);
        let slow = slow && !settings.spoken();
        self.settings = if unsent { RoomSettings { rotate, odds_meter, slow, ..settings } } else { settings }
            .checked()?;
        // Older apps may come in now, and they could not read the last game.
        self.game
            .take_if(|game| game.table.position().rules().need_format_2() && !settings.rules.need_format_2());
        Ok(())
    }

    pub(super) fn add_ai(&mut self) -> Result<(), Cause> {
        self.check_in_lobby()?;
        Cause::AiCannotHear.unless(!self.settings.spoken())?;
        let free = Character::ALL.map(Sitter::Ai).into_iter().find(|ai| !self.chairs.contains(ai));
        self.add_chair(free.ok_or(Cause::Full)?)
    }

    pub(super) fn remove_ai(&mut self, ai: Sitter) -> Result<(), Cause> {
        self.check_in_lobby()?;
        Cause::Stale.unless(self.chairs.contains(&ai))?;
        self.chairs.retain(|&chair| chair != ai);
        Ok(())
    }

    pub(super) fn arrange(&mut self, chairs: Vec<Sitter>) -> Result<(), Cause> {
        self.check_in_lobby()?;
        Cause::Stale.unless(
            chairs.len() == self.chairs.len() && self.chairs.iter().all(|chair| chairs.contains(chair)),
        )?;
        self.chairs = chairs;
        Ok(())
    }

    /// During a game, for the next one. With no chair free, in the queue.
    pub(super) fn sit(&mut self, by: MemberId) -> Result<(), Cause> {
        Cause::Stale.unless(!self.chairs.contains(&Sitter::Member(by)) && !self.queue.contains(&by))?;
        let in_lobby = self.live_game().is_none();
        // The seat that they have asked for comes with its chair. In the lobby they can still think again.
        if self.request_from(by).is_some_and(|request| request.approval.is_some() || !in_lobby) {
            return Ok(());
        }
        Cause::Locked.unless(!(self.locked && self.member(by).past_the_lock))?;
        match self.add_chair(Sitter::Member(by)) {
            Err(Cause::Full) if !self.has_old_app(by) => self.queue.push(by),
            seated => seated?,
        }
        let member = self.member_mut(by);
        member.past_the_lock = false;
        member.may_be_returning &= !in_lobby;
        Ok(())
    }

    pub(super) fn stand(&mut self, by: MemberId) -> Result<(), Cause> {
        Cause::Stale.unless(self.chairs.contains(&Sitter::Member(by)) || self.queue.contains(&by))?;
        self.give_up_place(by);
        Ok(())
    }

    pub(super) fn unseat(&mut self, member: MemberId, context: Context) -> Result<(), Cause> {
        self.check_unseat(member, context)?;
        self.stand(member)
    }

    pub(super) fn start(&mut self, seed: Seed, context: Context) -> Result<(), RoomError> {
        self.check_in_lobby()?;
        Cause::TooFewPlayers.unless(self.chairs.len() >= MIN_SEATS)?;
        self.check_players_can_read(self.settings.rules)?;
        let RoomSettings { rules, dice, level, bidding, .. } = self.settings;
        let player = |&chair: &Sitter| match chair {
            Sitter::Member(id) => (Player::Person { name: self.member(id).name.clone() }, dice),
            Sitter::Ai(character) => (Player::Ai { character, level }, dice),
        };
        let table = Table::new(self.chairs.iter().map(player).collect(), rules, seed);
        let table = Table { bidding, ..table.map_err(|why| Cause::BadRequest.because(why))? };
        self.game = Some(Match::new(table, self.chairs.clone(), context.now));
        self.game_number += 1;
        self.night_over = false;
        self.make_players_regulars(context);
        for id in self.seated().collect::<Vec<_>>() {
            self.member_mut(id).may_be_returning = false;
        }
        Ok(())
    }

    pub(super) fn end_night(&mut self, ended: bool) -> Result<(), Cause> {
        self.check_in_lobby()?;
        Cause::Stale.unless(self.night.games() > 0)?;
        self.night_over = ended;
        Ok(())
    }

    pub(super) fn abandon(&mut self, context: Context) -> Result<(), Cause> {
        self.check_abandon()?;
        self.game = None;
        self.tell(EventKind::Abandoned, self.host, context);
        Ok(())
    }

    fn add_chair(&mut self, sitter: Sitter) -> Result<(), Cause> {
        Cause::Full.unless(self.chairs.len() < MAX_SEATS)?;
        self.chairs.push(sitter);
        Ok(())
    }

    fn check_in_lobby(&self) -> Result<(), Cause> {
        Cause::InGame.unless(self.live_game().is_none())
    }
}
