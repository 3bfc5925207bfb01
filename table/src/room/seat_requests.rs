//! Getting a seat back without its token or recovery code. A new browser joins as a newcomer and asks.
//! Once that is allowed it becomes the browser of the seat's member, and the newcomer is no more.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{Browser, Cause, Context, EventKind, MemberId, Room, Sitter};

/// How long an owner who is not away has to refuse what the table has allowed.
const TIME_TO_REFUSE_MS: u64 = 20_000;
const MAX_EARLIER_BROWSERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatRequest {
    pub from: MemberId,
    pub of: MemberId,
    /// The seat then moves as soon as no cup is under it, and its owner has had time to refuse.
    pub approved: bool,
}

/// A [`SeatRequest`] as the room keeps it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OpenRequest {
    pub(super) from: MemberId,
    pub(super) of: MemberId,
    pub(super) approval: Option<Approval>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Approval {
    pub(super) at: u64,
    /// Whether it came from someone whose word makes the new browser a regular, if the old one was.
    pub(super) vouched: bool,
}

impl OpenRequest {
    pub(super) fn view(&self) -> SeatRequest {
        SeatRequest { from: self.from, of: self.of, approved: self.approval.is_some() }
    }

    fn final_at(&self, context: Context) -> Option<u64> {
        let unrefused_at = self.approval?.at.max(context.up_since).saturating_add(TIME_TO_REFUSE_MS);
        Some(if context.away(self.of) { context.now } else { unrefused_at })
    }

    pub(super) fn is_final(&self, context: Context) -> bool {
        self.final_at(context).is_some_and(|at| at <= context.now)
    }
}

impl Room {
    pub(super) fn request_from(&self, from: MemberId) -> Option<OpenRequest> {
        self.requests.iter().find(|request| request.from == from).copied()
    }

    /// Whether the newcomer came under that player's name, and so may be them.
    pub(super) fn may_be(&self, newcomer: MemberId, player: MemberId) -> bool {
        let member = self.member(newcomer);
        member.may_be_returning && newcomer != player && self.member(player).answers_to(member.own_name())
    }

    pub(super) fn check_ask_for_seat(
        &self,
        from: MemberId,
        of: MemberId,
        context: Context,
    ) -> Result<(), Cause> {
        Cause::NotAllowed.unless(self.is_member(from) && self.is_seated(of))?;
        let namesake = self.may_be(from, of);
        // In the lobby a second browser may have been given a chair before anyone knew whose it was.
        Cause::NotAllowed.unless(!self.is_seated(from) || (namesake && self.live_game().is_none()))?;
        Cause::NotAway.unless(namesake || self.is_away(of, context))?;
        Cause::Stale
            .unless(!self.requests.iter().any(|request| request.of == of && request.approval.is_some()))
    }

    pub(super) fn ask_for_seat(
        &mut self,
        from: MemberId,
        of: MemberId,
        context: Context,
    ) -> Result<(), Cause> {
        self.check_ask_for_seat(from, of, context)?;
        self.give_up_place(from);
        self.requests.retain(|request| request.from != from);
        self.requests.push(OpenRequest { from, of, approval: None });
        Ok(())
    }

    /// The seat's own browser can allow it, and so can another player.
    pub(super) fn check_approve(
        &self,
        by: MemberId,
        from: MemberId,
        context: Context,
    ) -> Result<MemberId, Cause> {
        let OpenRequest { of, approval, .. } = self.request_from(from).ok_or(Cause::Stale)?;
        Cause::NotAllowed.unless(self.is_seated(by) && !self.is_seated(from))?;
        if by != of {
            Cause::Stale.unless(approval.is_none())?;
            Cause::NotAway.unless(self.is_away(of, context) || self.may_be(from, of))?;
        }
        Ok(of)
    }

    pub(super) fn approve_request(
        &mut self,
        by: MemberId,
        from: MemberId,
        context: Context,
    ) -> Result<(), Cause> {
        let of = self.check_approve(by, from, context)?;
        self.approve(from, of, self.can_vouch(Some(by), of, context), context);
        if by == of {
            self.move_seat(from, of, true);
        }
        Ok(())
    }

    fn approve(&mut self, from: MemberId, of: MemberId, vouched: bool, context: Context) {
        self.requests.retain(|other| other.of != of);
        self.requests.push(OpenRequest { from, of, approval: Some(Approval { at: context.now, vouched }) });
        self.tell(EventKind::SeatGiven, of, context);
    }

    /// Any player can say no, and so can the asker.
    pub(super) fn refuse_request(
        &mut self,
        by: MemberId,
        from: MemberId,
        context: Context,
    ) -> Result<(), Cause> {
        let request = self.request_from(from).ok_or(Cause::Stale)?;
        Cause::NotAllowed.unless(self.is_seated(by) || by == from)?;
        self.requests.retain(|other| other.from != from);
        self.tell(EventKind::SeatKept, request.of, context);
        Ok(())
    }

    /// When [`Self::settle_requests`] next has a seat to move, or to give to an AI until it can.
    pub(super) fn seat_moves_at(&self, context: Context) -> Option<u64> {
        let has_a_step = |request: &&OpenRequest| !self.in_round() || self.seat_to_mind(request.of).is_some();
        self.requests.iter().filter(has_a_step).filter_map(|request| request.final_at(context)).min()
    }

    pub(super) fn settle_requests(&mut self, context: Context) {
        let seated: Vec<MemberId> = self.seated().collect();
        self.requests.retain(|request| seated.contains(&request.of) && !seated.contains(&request.from));

        // The only person at a table has nobody to speak for them, so their name has to do.
        if let [alone] = seated[..]
            && self.requests.iter().all(|request| request.approval.is_none())
            && let Some(request) = self.requests.iter().find(|request| self.may_be(request.from, alone))
        {
            self.approve(request.from, alone, self.can_vouch(None, alone, context), context);
        }

        // With nobody else to keep waiting, an AI plays their seat only for a browser that is to have it.
        if let [alone] = seated[..]
            && !self.requests.iter().any(|request| request.approval.is_some())
            && let Some(game) = self.game.as_mut().filter(|_| !context.here(alone))
        {
            let seat = game.seat_of(alone);
            game.table.stand_ins.retain(|&other| Some(other) != seat);
        }

        for request in self.requests.clone().into_iter().filter(|request| request.is_final(context)) {
            // Moving one seat can void another request.
            if !self.in_round() && self.requests.contains(&request) {
                self.move_seat(request.from, request.of, request.approval.is_some_and(|said| said.vouched));
            } else if let Some(seat) = self.seat_to_mind(request.of) {
                // The new browser may not see this round's cup, so an AI plays the round out.
                self.stand_in(seat);
            }
        }
    }

    fn in_round(&self) -> bool {
        self.live_game().is_some_and(|game| game.table.position().in_round())
    }

    /// This member's seat, if an AI could play it and does not yet.
    pub(super) fn seat_to_mind(&self, member: MemberId) -> Option<engine::Seat> {
        let game = self.live_game().filter(|_| !self.settings.spoken())?;
        game.seat_of(member).filter(|&seat| !game.table.played_by_ai(seat))
    }

    fn move_seat(&mut self, from: MemberId, of: MemberId, vouched: bool) {
        let Some(place) = self.members.iter().position(|member| member.id() == from) else { return };
        let mut browser = self.members.remove(place).browser;
        self.give_up_place(from);
        self.wins.retain(|&(winner, _)| winner != Sitter::Member(from));
        self.requests.retain(|request| request.from != from);

        let owner = self.member_mut(of);
        browser.regular |= vouched && owner.browser.regular;
        owner.earlier_browsers.push(mem::replace(&mut owner.browser, browser));
        // The first stays, or a run of impostors could push the real owner out.
        if owner.earlier_browsers.len() > MAX_EARLIER_BROWSERS {
            owner.earlier_browsers.remove(1);
        }
        self.renumber(of, from);
        self.keep_a_regular();
    }

    /// From a browser that had the seat before, at any later time. The later ones become watchers.
    pub(super) fn take_seat_back(&mut self, by: MemberId, context: Context) -> Result<(), Cause> {
        let member = self.member_mut(by);
        let place =
            member.earlier_browsers.iter().position(|browser| browser.id == by).ok_or(Cause::Stale)?;
        let (holder, name) = (member.id(), member.own_name().clone());
        let mut later = member.earlier_browsers.split_off(place);
        let owner = later.remove(0);
        later.push(mem::replace(&mut member.browser, owner));

        self.renumber(holder, by);
        for browser in later {
            let locked = self.locked;
            let watcher = self.add_member(name.clone(), Browser { regular: false, ..browser });
            (watcher.may_be_returning, watcher.past_the_lock) = (true, locked);
        }
        self.keep_a_regular();
        self.tell(EventKind::SeatKept, by, context);
        Ok(())
    }

    /// If a seat has moved on from this browser, it stops being that member's and becomes a member itself.
    pub(super) fn give_up_old_seat(&mut self, id: MemberId) {
        let member = self.member_mut(id);
        if let Some(place) = member.earlier_browsers.iter().position(|browser| browser.id == id) {
            let (name, browser) = (member.own_name().clone(), member.earlier_browsers.remove(place));
            self.add_member(name, browser);
        }
    }

    /// After a member has changed browser. A swap, since the last game may have seated both.
    fn renumber(&mut self, old: MemberId, new: MemberId) {
        let at_table = self.game.iter_mut().flat_map(|game| &mut game.sitters);
        let winners = self.wins.iter_mut().map(|(sitter, _)| sitter);
        for sitter in self.chairs.iter_mut().chain(at_table).chain(winners) {
            match sitter {
                Sitter::Member(id) if *id == old => *id = new,
                Sitter::Member(id) if *id == new => *id = old,
                _ => {}
            }
        }
        self.queue.iter_mut().filter(|id| **id == old).for_each(|id| *id = new);
        self.requests.retain(|request| request.from != old && request.of != old);
        if self.host == old {
            self.host = new;
        }
    }
}
