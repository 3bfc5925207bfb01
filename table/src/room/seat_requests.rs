//! Getting a seat back without its token or recovery code.

use serde::{Deserialize, Serialize};

use super::{Cause, Context, EventKind, MemberId, Room, RoomError, Sitter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatRequest {
    pub from: MemberId,
    pub of: MemberId,
    /// The seat then changes hands as soon as no cup is under it.
    pub approved: bool,
}

impl Room {
    pub(super) fn ask_for_seat(
        &mut self,
        from: MemberId,
        of: MemberId,
        context: Context,
    ) -> Result<(), RoomError> {
        Cause::NotAllowed.unless(!self.is_seated(from) && self.is_seated(of))?;
        Cause::NotAway.unless(context.away(of))?;
        Cause::Stale.unless(!self.requests.iter().any(|request| request.of == of && request.approved))?;
        self.requests.retain(|request| request.from != from);
        self.requests.push(SeatRequest { from, of, approved: false });
        Ok(())
    }

    /// Another seated player approves. Any seated player, or the asker, can say no.
    pub(super) fn answer_request(
        &mut self,
        by: MemberId,
        from: MemberId,
        approve: bool,
        context: Context,
    ) -> Result<(), RoomError> {
        let request = *self.requests.iter().find(|request| request.from == from).ok_or(Cause::Stale)?;
        if !approve {
            Cause::NotAllowed.unless(self.is_seated(by) || by == from)?;
            self.requests.retain(|other| other.from != from);
            self.tell(EventKind::SeatKept, request.of, context);
            return Ok(());
        }
        Cause::NotAllowed.unless(self.is_seated(by) && !self.is_seated(from) && by != request.of)?;
        Cause::Stale.unless(!request.approved)?;
        Cause::NotAway.unless(context.away(request.of))?;
        self.requests.retain(|other| other.of != request.of);
        self.requests.push(SeatRequest { approved: true, ..request });
        // The asker may not see this round's cup, so an AI plays it out.
        if let Some(game) = self.game.as_mut().filter(|_| !self.settings.spoken()) {
            let seat = game.seat_of(request.of).filter(|&seat| !game.table.played_by_ai(seat));
            game.table.stand_ins.extend(seat);
        }
        self.tell(EventKind::SeatGiven, request.of, context);
        Ok(())
    }

    pub(super) fn grant_approved_seats(&mut self) {
        if self.live_game().is_some_and(|game| game.table.position().in_round()) {
            return;
        }
        while let Some(index) = self.requests.iter().position(|request| request.approved) {
            let SeatRequest { from, of, .. } = self.requests.remove(index);
            self.chairs.retain(|&chair| chair != Sitter::Member(from));
            self.member_mut(from).lost_seat_to = None;
            self.change_places(from, of);
            self.member_mut(of).lost_seat_to = Some(from);
        }
    }

    /// The old token's refusal, at any later time.
    pub(super) fn take_seat_back(&mut self, by: MemberId, context: Context) -> Result<(), RoomError> {
        let holder =
            self.member(by).lost_seat_to.filter(|&holder| self.is_member(holder)).ok_or(Cause::Stale)?;
        Cause::NotAllowed.unless(!self.is_seated(by))?;
        for member in &mut self.members {
            if member.id >= by && member.lost_seat_to == Some(holder) {
                member.lost_seat_to = None;
            }
        }
        self.requests.retain(|request| request.from != by && request.of != holder);
        self.change_places(by, holder);
        self.tell(EventKind::SeatKept, by, context);
        Ok(())
    }

    /// Each takes the other's name, seat, score and hosting, and keeps their own token.
    fn change_places(&mut self, a: MemberId, b: MemberId) {
        let swap = |id: &mut MemberId| {
            *id = if *id == a {
                b
            } else if *id == b {
                a
            } else {
                *id
            }
        };
        let at_table = self.game.iter_mut().flat_map(|game| &mut game.sitters);
        for sitter in
            self.chairs.iter_mut().chain(at_table).chain(self.wins.iter_mut().map(|(sitter, _)| sitter))
        {
            if let Sitter::Member(id) = sitter {
                swap(id);
            }
        }
        self.members.iter_mut().filter_map(|member| member.lost_seat_to.as_mut()).for_each(swap);
        // A watcher who hosts keeps that.
        if self.host == b {
            self.host = a;
        }
        let names = (self.member(b).name.clone(), self.member(a).name.clone());
        (self.member_mut(a).name, self.member_mut(b).name) = names;
    }
}
