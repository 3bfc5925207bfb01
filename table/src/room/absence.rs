//! Keeping a game going when a player has left, is away, or does not move.

use engine::Seat;

use super::{Cause, Context, EventKind, Match, MemberId, Room, RoomCommand};
use crate::{Command, PendingAi};

/// After this long the table may go on without a player, even one who is connected.
const PATIENCE_MS: u64 = 2 * 60 * 1000;

impl Room {
    /// When a view next changes with time alone, which it does as a table runs out of patience.
    pub fn view_changes_at(&self, context: Context) -> Option<u64> {
        self.waited_for(context).map(|(_, until)| until).filter(|&until| until > context.now)
    }

    /// The person who must act before anything else can happen, and until when the table must wait.
    fn waited_for(&self, context: Context) -> Option<(Seat, u64)> {
        let game = self.live_game().filter(|game| game.table.position().in_round() && !self.is_slow())?;
        let to_answer = game.claim.map(|claim| claim.waiting_on).or(game.shout.map(|shout| shout.caller));
        let seat = if self.settings.spoken() { to_answer? } else { game.table.position().turn()? };
        (!game.table.played_by_ai(seat))
            .then(|| (seat, game.waiting_since(context).saturating_add(PATIENCE_MS)))
    }

    /// Gives the member in `seat`, if they are away or have kept the table waiting too long.
    fn check_absent(&self, by: MemberId, seat: Seat, context: Context) -> Result<MemberId, Cause> {
        let game = self.live_game().ok_or(Cause::Stale)?;
        Cause::NotAllowed.unless(game.seat_of(by).is_some())?;
        let stalling =
            self.waited_for(context).is_some_and(|(slow, until)| slow == seat && until <= context.now);
        let absent = game.member_at(seat).filter(|&id| id != by && (stalling || self.is_away(id, context)));
        let absent = absent.ok_or(Cause::NotAway)?;
        Cause::Stale.unless(!game.table.played_by_ai(seat)).map(|()| absent)
    }

    pub(super) fn check_hand_to_ai(
        &self,
        by: MemberId,
        seat: Seat,
        context: Context,
    ) -> Result<MemberId, Cause> {
        Cause::AiCannotHear.unless(!self.settings.spoken())?;
        self.check_absent(by, seat, context)
    }

    /// The one move that `command` needs from the AI, if it hands over a player who is connected.
    pub(super) fn pending_for_slow_player(
        &self,
        by: MemberId,
        command: &RoomCommand,
        context: Context,
    ) -> Option<PendingAi> {
        let &RoomCommand::HandToAi { seat } = command else { return None };
        self.check_hand_to_ai(by, seat, context).ok().filter(|&slow| context.here(slow))?;
        self.live_game()?.table.pending_for([seat])
    }

    /// Until its player is back, or for `ai_move` only if they are connected.
    pub(super) fn hand_to_ai(
        &mut self,
        by: MemberId,
        seat: Seat,
        ai_move: Option<(Seat, Command)>,
        context: Context,
    ) -> Result<(), Cause> {
        let absent = self.check_hand_to_ai(by, seat, context)?;
        if context.here(absent) {
            self.time_out(ai_move, context);
        } else {
            self.stand_in(seat);
            self.tell(EventKind::HandedToAi, absent, context);
        }
        Ok(())
    }

    /// An AI makes this one move for the person on turn.
    pub(super) fn time_out(&mut self, ai_move: Option<(Seat, Command)>, context: Context) {
        let Some((game, (seat, command))) = self.game.as_mut().zip(ai_move) else { return };
        let Some(member) = game.member_at(seat) else { return };
        game.table.apply_ai_move(seat, command);
        self.tell(EventKind::TimedOut, member, context);
        self.moved(context);
    }

    pub(super) fn check_forfeit(&self, by: MemberId, seat: Seat, context: Context) -> Result<(), Cause> {
        Cause::NotAllowed.unless(self.settings.spoken())?;
        self.check_absent(by, seat, context)?;
        let can_forfeit = |game: &Match| game.table.position().in_round() && !game.table.is_ghost(seat);
        Cause::Stale.unless(self.live_game().is_some_and(can_forfeit))
    }

    /// Their dice go, but they stay a member.
    pub(super) fn forfeit(&mut self, by: MemberId, seat: Seat, context: Context) -> Result<(), Cause> {
        self.check_forfeit(by, seat, context)?;
        self.void_round(seat, context);
        Ok(())
    }

    /// Between rounds nothing happens, as only a round can be void.
    fn void_round(&mut self, forfeiting: Seat, context: Context) {
        if self.game.as_mut().is_some_and(|game| game.table.game.forfeit(forfeiting).is_ok()) {
            self.moved(context);
        }
    }

    /// The seats of those who have gone get an AI, or forfeit.
    pub(super) fn fill_empty_seats(&mut self, context: Context) {
        let forfeits = self.settings.forfeit || self.settings.spoken();
        for seat in 0..self.game.as_ref().map_or(0, |game| game.sitters.len()) {
            let Some(game) = self.live_game() else { break };
            if game.member_at(seat).is_none_or(|id| self.is_member(id)) {
                continue;
            }
            if forfeits && !game.table.is_ghost(seat) {
                self.void_round(seat, context);
            } else {
                self.stand_in(seat);
            }
        }
    }

    pub(super) fn stand_in(&mut self, seat: Seat) {
        if let Some(game) = self.game.as_mut().filter(|game| !game.table.played_by_ai(seat)) {
            game.table.stand_ins.push(seat);
        }
    }

    /// A seat that an AI plays and its player is back for, unless it is about to move to another browser.
    pub(super) fn returned(&self, context: Context) -> Option<(Seat, MemberId)> {
        let game = self.live_game()?;
        let moving = |id| self.requests.iter().any(|request| request.of == id && request.is_final(context));
        let mut minded = game.table.stand_ins.iter().filter_map(|&seat| Some((seat, game.member_at(seat)?)));
        minded.find(|&(_, id)| self.is_member(id) && context.here(id) && !moving(id))
    }

    pub(super) fn return_seats(&mut self, context: Context) {
        while let Some((seat, member)) = self.returned(context) {
            let Some(game) = &mut self.game else { break };
            game.table.stand_ins.retain(|&other| other != seat);
            if game.table.position().turn() == Some(seat) && game.table.position().in_round() {
                game.moved_at = context.now;
            }
            self.tell(EventKind::Returned, member, context);
        }
    }
}
