//! Going for good: leaving, being removed, and the undoing of that.

use engine::MAX_SEATS;

use super::{Cause, Context, EventKind, Gone, Member, MemberId, Room, Sitter, joining::NAME_BARRED_MS};

const REMEMBERED_GONE: usize = 32;

impl Room {
    /// Whether everyone has gone, and no screen is left to invite anyone.
    pub fn is_deserted(&self) -> bool {
        self.has_no_members() && self.screens.is_empty()
    }

    pub(super) fn has_no_members(&self) -> bool {
        self.current_members().next().is_none()
    }

    pub(super) fn leave(&mut self, by: MemberId, context: Context) {
        // Someone whom no regular has vouched for must not take a regular's seat out with them.
        let member = self.member(by);
        let owner = member.earlier_browsers.iter().rfind(|owner| owner.regular && !member.browser.regular);
        if let Some(owner) = owner.map(|browser| browser.id) {
            _ = self.take_seat_back(owner, context);
            self.see_out(by, Gone::Left, context);
            return self.carry_on_without(owner, context);
        }
        self.see_out(by, Gone::Left, context);
    }

    /// The other players must not be left waiting for a browser that may be lost.
    fn carry_on_without(&mut self, absent: MemberId, context: Context) {
        if self.is_slow() || context.here(absent) || self.seated().all(|id| id == absent) {
            return;
        }
        if let Some(seat) = self.seat_to_mind(absent) {
            self.stand_in(seat);
        }
        if self.host == absent {
            self.pass_on_hosting(context);
        }
    }

    pub(super) fn remove(&mut self, member: MemberId, context: Context) -> Result<(), Cause> {
        self.check_remove(member, context)?;
        self.see_out(member, Gone::RemovedAt(context.now), context);
        Ok(())
    }

    /// Those whose removal can still be undone, the latest first.
    pub(super) fn lately_removed(&self, context: Context) -> Vec<&Member> {
        let removed_at = |member: &Member| match member.gone {
            Some(Gone::RemovedAt(at)) if context.now < at.saturating_add(NAME_BARRED_MS) => Some(at),
            _ => None,
        };
        let mut removed: Vec<_> = self.members.iter().filter(|member| removed_at(member).is_some()).collect();
        removed.sort_by_key(|member| std::cmp::Reverse(removed_at(member)));
        removed
    }

    /// They get back their wins, a seat that an AI has played, and a chair if one is free.
    pub(super) fn readmit(&mut self, id: MemberId, context: Context) -> Result<(), Cause> {
        self.check_readmit(id)?;
        let member = self.member(id);
        let (name, browsers) = (member.name.clone(), member.browsers().count());
        let seated = self.live_game().map(|game| game.seat_of(id).is_some());
        let sits = seated != Some(false) && self.chairs.len() < MAX_SEATS && !member.past_the_lock;
        self.make_space(!seated.unwrap_or(sits), browsers, context)?;
        // Making space may have pushed them out of memory.
        self.check_readmit(id)?;

        let name = self.free_name(name, Some(id));
        let member = self.member_mut(id);
        (member.gone, member.name) = (None, name);
        self.chairs.extend(sits.then_some(Sitter::Member(id)));
        self.tell(EventKind::Returned, id, context);
        Ok(())
    }

    /// All their browsers go with them. Their seat in a game is dealt with when the room next settles.
    pub(super) fn see_out(&mut self, id: MemberId, gone: Gone, context: Context) {
        self.member_mut(id).gone = Some(gone);
        self.tell(if gone == Gone::Left { EventKind::Left } else { EventKind::Removed }, id, context);
        self.keep_a_regular();
        if self.host == id {
            self.pass_on_hosting(context);
        }
        self.give_up_place(id);
        self.requests.retain(|request| request.from != id && request.of != id);
        if self.has_no_members() {
            (self.game, self.locked) = (None, false);
        }
        // The screen starts a new night for whoever comes next.
        if self.has_no_members() && !self.screens.is_empty() {
            (self.chairs, self.wins, self.night, self.night_over) = Default::default();
            self.host = self.next_id;
        }
        self.forget_the_long_gone(id);
    }

    /// Those who left are forgotten before those who were removed, as forgetting lifts the bar.
    fn forget_the_long_gone(&mut self, just_gone: MemberId) {
        let at_table = |id| self.game.as_ref().is_some_and(|game| game.seat_of(id).is_some());
        let gone = self.members.iter().filter(|member| member.gone.is_some() && !at_table(member.id()));
        let mut gone: Vec<_> = gone.filter(|member| member.id() != just_gone).collect();
        gone.sort_by_key(|member| member.gone != Some(Gone::Left));
        let surplus = (gone.len() + 1).saturating_sub(REMEMBERED_GONE);
        let forgotten: Vec<MemberId> = gone.iter().take(surplus).map(|member| member.id()).collect();
        self.members.retain(|member| !forgotten.contains(&member.id()));
        self.wins.retain(|(winner, _)| winner.member().is_none_or(|id| !forgotten.contains(&id)));
    }
}
