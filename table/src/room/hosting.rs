//! Who hosts, and what a host may do to others.
//!
//! Four letters can be guessed, so being in a room proves little. Its *regulars* are its creator and
//! whoever has been dealt into a game with a regular there. Anyone else can host only while no regular is
//! connected, and can then neither remove its players nor end their game.

use super::{Cause, Context, EventKind, Gone, Member, MemberId, Room, Sitter};

impl Room {
    pub(super) fn is_regular(&self, id: MemberId) -> bool {
        self.member(id).browser.regular
    }

    fn regulars(&self) -> impl Iterator<Item = MemberId> {
        self.current_members().filter(|member| member.browser.regular).map(Member::id)
    }

    fn away_members(&self, context: Context) -> impl Iterator<Item = MemberId> {
        self.current_members().map(Member::id).filter(move |&id| context.away(id))
    }

    /// Whether a new browser in this member's seat is as much a regular as the old one, on the word of `by`.
    /// Before the first game only the creator is a regular, so any word does if no one else can be wronged.
    pub(super) fn can_vouch(&self, by: Option<MemberId>, owner: MemberId, context: Context) -> bool {
        by.is_some_and(|by| self.is_regular(by))
            || (self.game_number == 0 && self.away_members(context).all(|id| id == owner))
    }

    /// At the start of a game, unless it is behind the back of every regular.
    pub(super) fn make_players_regulars(&mut self, context: Context) {
        if self.regulars().any(|id| !context.away(id)) || self.away_members(context).next().is_none() {
            for id in self.seated().collect::<Vec<_>>() {
                self.browser_mut(id).regular = true;
            }
        }
    }

    /// When the last regular has gone, whoever has been here longest becomes one, a player before a watcher.
    pub(super) fn keep_a_regular(&mut self) {
        if !self.current_members().flat_map(Member::browsers).any(|browser| browser.regular)
            && let Some(heir) = self.current_members().map(Member::id).min_by_key(|&id| !self.is_seated(id))
        {
            self.browser_mut(heir).regular = true;
        }
    }

    pub(super) fn check_take_host(&self, by: MemberId, context: Context) -> Result<(), Cause> {
        Cause::NotAllowed.unless(self.is_member(by))?;
        let outranked = || {
            self.regulars().any(|id| id != self.host && context.here(id))
                || (!self.is_seated(by) && self.seated().any(|id| !context.away(id)))
        };
        Cause::NotAllowed.unless(self.is_regular(by) || !outranked())?;
        Cause::NotAway.unless(self.is_away(self.host, context))
    }

    pub(super) fn take_host(&mut self, by: MemberId, context: Context) -> Result<(), Cause> {
        self.check_take_host(by, context)?;
        self.make_host(by, context);
        Ok(())
    }

    pub(super) fn check_remove(&self, member: MemberId, context: Context) -> Result<(), Cause> {
        Cause::NotAllowed.unless(member != self.host)?;
        Cause::Stale.unless(self.is_member(member))?;
        // Someone who is away is no pest, and cannot speak up for themselves.
        Cause::NotAllowed.unless(self.is_regular(self.host) || !context.away(member))?;
        self.check_host_outranks(member)
    }

    pub(super) fn check_unseat(&self, member: MemberId, context: Context) -> Result<(), Cause> {
        Cause::InGame.unless(self.live_game().is_none())?;
        Cause::Stale.unless(self.is_seated(member))?;
        Cause::NotAway.unless(self.is_away(member, context))
    }

    pub(super) fn check_readmit(&self, id: MemberId) -> Result<(), Cause> {
        let removed = |member: &Member| member.id() == id && matches!(member.gone, Some(Gone::RemovedAt(_)));
        Cause::Stale.unless(self.members.iter().any(removed))?;
        self.check_host_outranks(id)
    }

    fn check_host_outranks(&self, member: MemberId) -> Result<(), Cause> {
        let junior = self.member(member).browsers().all(|browser| !browser.regular && browser.id > self.host);
        Cause::NotAllowed.unless(self.is_regular(self.host) || (junior && self.is_seated(self.host)))
    }

    pub(super) fn check_abandon(&self) -> Result<(), Cause> {
        Cause::Stale.unless(self.live_game().is_some())?;
        let dealt_in = self.is_seated(self.host) && self.member(self.host).earlier_browsers.is_empty();
        Cause::NotAllowed.unless(self.is_regular(self.host) || dealt_in)
    }

    /// The regular who is due the hosting, from a host who is not one.
    pub(super) fn rightful_host(&self, context: Context) -> Option<MemberId> {
        self.regulars().find(|&id| context.here(id)).filter(|_| !self.is_regular(self.host))
    }

    /// To whoever is most present. Among equals it goes to a regular, and then round the table.
    pub(super) fn pass_on_hosting(&mut self, context: Context) {
        let place = self.chairs.iter().position(|&chair| chair == Sitter::Member(self.host)).unwrap_or(0);
        let round_the_table = self.chairs[place..].iter().chain(&self.chairs[..place]);
        let next = (round_the_table.filter_map(|chair| chair.member()))
            .chain(self.current_members().map(Member::id))
            .filter(|&id| self.is_member(id))
            .min_by_key(|&id| ((context.presence)(id), !self.is_regular(id)));
        if let Some(next) = next {
            self.make_host(next, context);
        }
    }

    pub(super) fn make_host(&mut self, id: MemberId, context: Context) {
        self.host = id;
        self.tell(EventKind::BecameHost, id, context);
    }
}
