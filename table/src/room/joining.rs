//! Coming into a room, and coming back with a token, a key or a recovery code.

use ai::Character;
use engine::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::{
    Browser, Cause, Context, Credentials, EventKind, FIRST_PROTOCOL, Gone, Member, MemberId, PROTOCOL, Room,
    RoomError, RoomSettings, Sitter, code::signs, member::same_secret,
};
use crate::{Look, Name, Player, night::Night};

const MAX_WATCHERS: usize = 20;
/// Players can stand up to watch, so the watchers' limit alone would not bound a room.
const MAX_BROWSERS: usize = MAX_SEATS + MAX_WATCHERS;
/// A removed player's browser is barred for as long as they are remembered, and their name for this long.
pub(super) const NAME_BARRED_MS: u64 = 10 * 60 * 1000;

/// Someone who asks to come in.
#[derive(Clone, Debug)]
pub struct Newcomer {
    pub name: Name,
    pub credentials: Credentials,
    pub watch: bool,
    pub protocol: u32,
}

/// What anyone with a room's code may know before they join.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Welcome {
    /// `None` while the room has only a big screen, while it is locked, and where there is no room.
    pub host: Option<Name>,
    pub look: Option<Look>,
}

impl Room {
    pub fn new(
        host: Name,
        credentials: Credentials,
        settings: RoomSettings,
        now: u64,
    ) -> Result<Self, RoomError> {
        let mut room = Self::empty(settings, now)?;
        let browser = Browser { regular: true, ..room.new_browser(credentials) };
        room.chairs.push(Sitter::Member(browser.id));
        room.add_member(host, browser);
        Ok(room)
    }

    pub(super) fn empty(settings: RoomSettings, now: u64) -> Result<Self, RoomError> {
        Ok(Self {
            members: Vec::new(),
            screens: Vec::new(),
            next_id: 0,
            host: 0,
            locked: false,
            settings: settings.checked()?,
            chairs: Vec::new(),
            queue: Vec::new(),
            wins: Vec::new(),
            night: Night::default(),
            night_over: false,
            game_number: 0,
            game: None,
            requests: Vec::new(),
            events: Vec::new(),
            touched: now,
        })
    }

    pub fn welcome(&self) -> Welcome {
        let host = self.current_members().find(|member| member.id() == self.host && !self.locked);
        Welcome { host: host.map(|host| host.name.clone()), look: host.and_then(|host| host.look) }
    }

    /// Whose token this is. They may have gone since.
    pub fn holder_of(&self, token: &str) -> Result<MemberId, RoomError> {
        Ok(self.browser_with(token).ok_or(Cause::BadToken)?.id)
    }

    pub fn check_still_in(&self, id: MemberId) -> Result<(), RoomError> {
        if self.is_screen(id) {
            return Ok(());
        }
        match self.find_member(id).ok_or(Cause::Left)?.gone {
            None => Ok(()),
            Some(Gone::Left) => Err(Cause::Left.into()),
            Some(Gone::RemovedAt(_)) => Err(Cause::Removed.into()),
        }
    }

    pub fn recover(&self, typed: &str) -> Result<&Credentials, RoomError> {
        let typed = signs(typed);
        let browser = self.browsers().find(|browser| same_secret(&browser.credentials.recovery, &typed));
        let browser = browser.ok_or(Cause::BadToken)?;
        self.check_still_in(browser.id).map(|()| &browser.credentials)
    }

    /// For a join by a browser that has had this token. `None` if it is to join as someone new.
    pub fn readmitted_with(&self, token: &str) -> Result<Option<&Credentials>, RoomError> {
        let Some(browser) = self.browser_with(token).filter(|browser| !self.is_screen(browser.id)) else {
            return Ok(None);
        };
        match self.check_still_in(browser.id) {
            Err(error) if error.cause == Cause::Left => Ok(None),
            still_in => still_in.map(|()| Some(&browser.credentials)),
        }
    }

    fn browser_with(&self, token: &str) -> Option<&Browser> {
        self.browsers().chain(&self.screens).find(|browser| same_secret(&browser.credentials.token, token))
    }

    /// What an earlier create or join with this key was given.
    pub fn admitted_with(&self, key: Option<&str>) -> Option<&Credentials> {
        let mut known = self
            .current_members()
            .flat_map(Member::browsers)
            .chain(&self.screens)
            .map(|browser| &browser.credentials);
        known.find(|known| key.is_some() && known.key.as_deref() == key)
    }

    /// As [`Self::with_member`], for an app of the first protocol.
    pub fn joined(
        &self,
        name: Name,
        credentials: Credentials,
        watch: bool,
        context: Context,
    ) -> Result<Self, RoomError> {
        self.with_member(Newcomer { name, credentials, watch, protocol: FIRST_PROTOCOL }, context)
    }

    /// Unless they ask to `watch`, the newcomer gets a chair in the lobby, and else a place in the queue.
    /// Someone with the name of a player who is not connected is likely that player, so they get neither,
    /// and a lock lets them in to ask for the seat.
    pub fn with_member(&self, newcomer: Newcomer, context: Context) -> Result<Self, RoomError> {
        let Newcomer { name, credentials, watch, protocol } = newcomer;
        self.check_readable(protocol)?;
        let mut room = self.clone();
        room.settle(context);
        if let Some(bar) = room
            .members
            .iter()
            .filter_map(|member| member.bars(&name, &credentials, context))
            .find(|&bar| bar == Cause::Removed || room.locked)
        {
            return Err(bar.into());
        }
        let namesake = room.seated_namesake(&name, context);
        let returning = namesake.is_some_and(|id| !context.here(id));
        Cause::Locked.unless(!room.locked || returning)?;

        let chair_free = room.chairs.len() < MAX_SEATS;
        let would_sit = !watch && !returning && room.live_game().is_none();
        let would_queue = !watch && namesake.is_none() && protocol >= PROTOCOL;
        Cause::Full.unless(!would_sit || chair_free || namesake.is_some() || would_queue)?;
        let sits = would_sit && chair_free;
        room.make_space(!sits, 1, context)?;

        // Leaving and joining again must not be a way round the limit on emotes.
        let emoted_at = room.members.iter().filter_map(|member| member.gone.and(member.emoted_at)).max();
        let (browser, locked) =
            (Browser { protocol: protocol.min(PROTOCOL), ..room.new_browser(credentials) }, room.locked);
        let member = room.add_member(name, browser);
        (member.may_be_returning, member.past_the_lock) = (namesake.is_some(), locked);
        member.emoted_at = emoted_at;
        let id = member.id();
        room.chairs.extend(sits.then_some(Sitter::Member(id)));
        room.queue.extend((would_queue && !sits).then_some(id));
        room.seat_the_queue(context);
        room.tell(EventKind::Joined, id, context);
        room.keep_a_regular();
        if !room.is_member(room.host) {
            room.pass_on_hosting(context);
        }
        room.touched = context.now;
        Ok(room)
    }

    pub fn has_player_named(&self, name: &Name) -> bool {
        self.seated().any(|id| self.member(id).answers_to(name))
    }

    /// Of the players with this name, the one who is least present.
    pub(super) fn seated_namesake(&self, name: &Name, context: Context) -> Option<MemberId> {
        self.seated().filter(|&id| self.member(id).answers_to(name)).max_by_key(|&id| (context.presence)(id))
    }

    pub(super) fn new_browser(&mut self, credentials: Credentials) -> Browser {
        let id = self.next_id;
        self.next_id += 1;
        Browser::new(id, credentials)
    }

    pub(super) fn add_member(&mut self, typed: Name, browser: Browser) -> &mut Member {
        let name = self.free_name(typed.clone(), None);
        let typed_name = (name != typed).then_some(typed);
        self.members.push_mut(Member {
            name,
            typed_name,
            look: None,
            browser,
            earlier_browsers: Vec::new(),
            gone: None,
            may_be_returning: false,
            past_the_lock: false,
            emoted_at: None,
        })
    }

    /// With a number after it if anyone has it, other than the player in the seat of `own`.
    pub(super) fn free_name(&self, name: Name, own: Option<MemberId>) -> Name {
        let at_table =
            self.live_game().into_iter().flat_map(|game| game.table.players.iter().zip(&game.sitters));
        let others = at_table.filter(|(_, sitter)| sitter.member() != own).map(|(player, _)| player);
        let in_room = self.current_members().map(|member| member.name.as_str());
        let mut taken: Vec<&str> = in_room.chain(others.filter_map(Player::name)).chain(["You"]).collect();
        taken.extend(Character::ALL.map(Character::name));
        name.apart_from(&taken)
    }

    /// At a limit, a watcher who is away gives up their place, unless the table knows them.
    pub(super) fn make_space(
        &mut self,
        to_watch: bool,
        browsers: usize,
        context: Context,
    ) -> Result<(), Cause> {
        loop {
            let watchers = || self.current_members().filter(|member| !self.is_seated(member.id()));
            if self.member_ids().count() - self.screens.len() + browsers <= MAX_BROWSERS
                && !(to_watch && watchers().count() >= MAX_WATCHERS)
            {
                return Ok(());
            }
            let idle = watchers()
                .find(|member| member.browsers().all(|browser| context.away(browser.id) && !browser.regular));
            self.see_out(idle.ok_or(Cause::TooManyWatchers)?.id(), Gone::Left, context);
        }
    }
}

impl Member {
    /// The refusal for a newcomer who may be this member again, after being removed.
    fn bars(&self, name: &Name, credentials: &Credentials, context: Context) -> Option<Cause> {
        let Some(Gone::RemovedAt(at)) = self.gone else { return None };
        let same_key =
            |browser: &Browser| credentials.key.is_some() && browser.credentials.key == credentials.key;
        let recent = context.now < at.saturating_add(NAME_BARRED_MS);
        if self.browsers().any(same_key) || (recent && name.matches(self.name.as_str())) {
            return Some(Cause::Removed);
        }
        // A player's name that got them past the lock stops opening it for a time.
        (recent && self.past_the_lock && self.answers_to(name)).then_some(Cause::Locked)
    }
}
