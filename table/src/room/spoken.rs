//! A call on a spoken bid. The cups lift once caller and bidder agree on what was said.

use engine::{Call, Claim, Seat};
use serde::{Deserialize, Serialize};

use super::{Cause, Context, Match, MemberId, Room, RoomError};
use crate::{Bidding, Command, Heard, Refusal};

/// A call whose bid has yet to be named. It keeps every other call out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shout {
    /// From the same run of numbers as the claims.
    pub number: u32,
    pub caller: Seat,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpokenClaim {
    /// It changes with each correction, so that nobody agrees to words that they have not seen.
    pub number: u32,
    pub caller: Seat,
    pub call: Call,
    pub bidder: Seat,
    pub heard: Heard,
    /// The caller or the bidder: whoever is to agree, or correct it.
    pub waiting_on: Seat,
}

impl SpokenClaim {
    /// A third player may answer for a bidder whose phone is not connected.
    pub fn may_answer(&self, seat: Seat, connected: impl Fn(Seat) -> bool) -> bool {
        let for_bidder = self.waiting_on == self.bidder && seat != self.caller && !connected(self.bidder);
        seat == self.waiting_on || for_bidder
    }
}

impl Match {
    fn propose(&mut self, claim: SpokenClaim, context: Context) -> Result<(), RoomError> {
        let SpokenClaim { caller, call, bidder, heard, .. } = claim;
        self.table.game.check_spoken(Claim { caller, call, bidder, bid: heard.bid })?;
        (self.claims, self.moved_at) = (self.claims + 1, context.now);
        (self.claim, self.shout) = (Some(SpokenClaim { number: self.claims, ..claim }), None);
        Ok(())
    }

    fn check_free_to_call(&self, round: usize) -> Result<(), RoomError> {
        if self.table.bidding != Bidding::Spoken {
            return Err(Refusal::BidsAreTapped.into());
        }
        Ok(Cause::Stale.unless(round == self.table.moment().round && self.claim.is_none())?)
    }

    fn open_claim(&self, number: u32) -> Result<SpokenClaim, RoomError> {
        Ok(self.claim.filter(|claim| claim.number == number).ok_or(Cause::Stale)?)
    }

    fn connected(&self, seat: Seat, context: Context) -> bool {
        self.member_at(seat).is_some_and(|member| context.here(member))
    }

    fn claim_to_answer(&self, seat: Seat, number: u32, context: Context) -> Result<SpokenClaim, RoomError> {
        let claim = self.open_claim(number)?;
        Cause::NotAllowed.unless(claim.may_answer(seat, |seat| self.connected(seat, context)))?;
        Ok(claim)
    }
}

impl Room {
    /// Someone who has been granted a seat answers for it at once, or at a table of two the round
    /// could never end. That shows them no cup.
    fn speaking_for(&self, member: MemberId, context: Context) -> MemberId {
        self.request_from(member)
            .filter(|request| request.is_final(context))
            .map_or(member, |request| request.of)
    }

    pub(super) fn shout(
        &mut self,
        by: MemberId,
        round: usize,
        call: Call,
        context: Context,
    ) -> Result<(), RoomError> {
        let (game, caller) = self.seat_in_game(by)?;
        game.check_free_to_call(round)?;
        Cause::Stale.unless(game.shout.is_none())?;
        game.table.position().check_spoken_call(caller, call)?;
        (game.claims, game.moved_at) = (game.claims + 1, context.now);
        game.shout = Some(Shout { number: game.claims, caller, call });
        Ok(())
    }

    pub(super) fn call(
        &mut self,
        by: MemberId,
        round: usize,
        call: Call,
        bidder: Seat,
        heard: Heard,
        context: Context,
    ) -> Result<(), RoomError> {
        let (game, caller) = self.seat_in_game(by)?;
        game.check_free_to_call(round)?;
        Cause::Stale.unless(game.shout.is_none_or(|shout| (shout.caller, shout.call) == (caller, call)))?;
        game.propose(SpokenClaim { number: 0, caller, call, bidder, heard, waiting_on: bidder }, context)
    }

    pub(super) fn correct(
        &mut self,
        by: MemberId,
        number: u32,
        heard: Heard,
        context: Context,
    ) -> Result<(), RoomError> {
        let (game, seat) = self.seat_in_game(self.speaking_for(by, context))?;
        let claim = game.claim_to_answer(seat, number, context)?;
        let waiting_on = if claim.waiting_on == claim.caller { claim.bidder } else { claim.caller };
        game.propose(SpokenClaim { heard, waiting_on, ..claim }, context)
    }

    pub(super) fn agree(&mut self, by: MemberId, number: u32, context: Context) -> Result<(), RoomError> {
        let (game, seat) = self.seat_in_game(self.speaking_for(by, context))?;
        let SpokenClaim { caller, call, bidder, heard, .. } = game.claim_to_answer(seat, number, context)?;
        game.table.apply(caller, Command::CallHeard(game.table.moment(), call, bidder, heard))?;
        self.moved(context);
        Ok(())
    }

    /// Anyone may clear the call of someone who is away, or it would block the table.
    pub(super) fn withdraw(&mut self, by: MemberId, number: u32, context: Context) -> Result<(), RoomError> {
        let (game, seat) = self.seat_in_game(by)?;
        let shouter = game.shout.filter(|shout| shout.number == number).map(|shout| shout.caller);
        let caller = shouter.map_or_else(|| game.open_claim(number).map(|claim| claim.caller), Ok)?;
        Cause::NotAllowed
            .unless(seat == caller || game.member_at(caller).is_some_and(|member| context.away(member)))?;
        (game.claim, game.shout) = (None, None);
        Ok(())
    }
}
