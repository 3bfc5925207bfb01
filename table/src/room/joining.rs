//! Coming into a room, and going for good.

use ai::Character;
use engine::MAX_SEATS;

use super::{
    Cause, Context, Credentials, EventKind, MemberId, Room, RoomError, RoomSettings, Sitter,
    code::signs,
    member::{Gone, Member, same_secret},
};
use crate::{Name, Player, Version};

const MAX_WATCHERS: usize = 20;
const REMEMBERED_GONE: usize = 32;
/// A removed player's key is barred for as long as they are remembered, and their name for this long.
const NAME_BARRED_MS: u64 = 10 * 60 * 1000;

impl Room {
    pub fn new(
        host: Name,
        credentials: Credentials,
        settings: RoomSettings,
        now: u64,
    ) -> Result<Self, RoomError> {
        let mut room = Self {
            format: Version,
            members: Vec::new(),
            host: 0,
            locked: false,
            settings: settings.checked()?,
            chairs: vec![Sitter::Member(0)],
            wins: Vec::new(),
            game_number: 0,
            game: None,
            requests: Vec::new(),
            events: Vec::new(),
            touched: now,
        };
        room.admit(host, credentials);
        Ok(room)
    }

    /// Whose token this is. They may have gone since.
    pub fn holder_of(&self, token: &str) -> Result<MemberId, RoomError> {
        let holder = self.members.iter().find(|member| same_secret(&member.credentials.token, token));
        Ok(holder.ok_or(Cause::BadToken)?.id)
    }

    pub fn check_still_in(&self, id: MemberId) -> Result<(), RoomError> {
        match self.members.iter().find(|member| member.id == id).ok_or(Cause::Left)?.gone {
            None => Ok(()),
            Some(Gone::Left) => Err(Cause::Left.into()),
            Some(Gone::RemovedAt(_)) => Err(Cause::Removed.into()),
        }
    }

    pub fn recover(&self, typed: &str) -> Result<&Credentials, RoomError> {
        let typed = signs(typed);
        let member = self.members.iter().find(|member| same_secret(&member.credentials.recovery, &typed));
        let member = member.ok_or(Cause::BadToken)?;
        self.check_still_in(member.id).map(|()| &member.credentials)
    }

    /// What an earlier create or join with this key was given.
    pub fn admitted_with(&self, key: Option<&str>) -> Option<&Credentials> {
        self.current_members()
            .map(|member| &member.credentials)
            .find(|known| key.is_some() && known.key.as_deref() == key)
    }

    /// The room with a new member: seated in the lobby unless they ask to `watch`, and watching
    /// during a game.
    pub fn joined(
        &self,
        name: Name,
        credentials: Credentials,
        watch: bool,
        context: Context,
    ) -> Result<Self, RoomError> {
        let barred = |member: &Member| {
            let Some(Gone::RemovedAt(at)) = member.gone else { return false };
            let same_key = credentials.key.is_some() && member.credentials.key == credentials.key;
            same_key || (context.now < at + NAME_BARRED_MS && name.matches(member.name.as_str()))
        };
        Cause::Removed.unless(!self.members.iter().any(barred))?;
        // Someone who has lost their browser must get as far as asking for their seat.
        let returning = self.current_members().any(|member| {
            self.is_seated(member.id) && context.away(member.id) && name.matches(member.name.as_str())
        });
        Cause::Locked.unless(!self.locked || returning)?;

        let mut room = self.clone();
        let sits = !watch && !returning && self.live_game().is_none();
        if sits {
            Cause::Full.unless(self.chairs.len() < MAX_SEATS)?;
        } else {
            room.make_space_to_watch(context)?;
        }
        let id = room.admit(name, credentials);
        room.member_mut(id).past_the_lock = self.locked;
        if sits {
            room.chairs.push(Sitter::Member(id));
        }
        if !room.is_member(room.host) {
            room.host = id;
        }
        room.tell(EventKind::Joined, id, context);
        room.touched = context.now;
        Ok(room)
    }

    fn admit(&mut self, name: Name, credentials: Credentials) -> MemberId {
        let at_table =
            self.live_game().into_iter().flat_map(|game| &game.table.players).filter_map(Player::name);
        let in_room = self.current_members().map(|member| member.name.as_str());
        let reserved = Character::ALL.map(Character::name).into_iter().chain(["You"]);
        let mut taken: Vec<&str> = in_room.chain(at_table).collect();
        reserved.for_each(|name| taken.push(name));
        let name = name.apart_from(&taken);
        let id = self.members.last().map_or(0, |member| member.id + 1);
        self.members.push(Member {
            id,
            name,
            credentials,
            commands: String::new(),
            gone: None,
            lost_seat_to: None,
            past_the_lock: false,
        });
        self.forget_the_long_gone();
        id
    }

    fn forget_the_long_gone(&mut self) {
        let at_table = |id| self.game.as_ref().is_some_and(|game| game.sitters.contains(&Sitter::Member(id)));
        let gone = || self.members.iter().filter(|member| member.gone.is_some() && !at_table(member.id));
        let first_to_forget =
            gone().min_by_key(|member| member.gone != Some(Gone::Left)).map(|member| member.id);
        if gone().count() > REMEMBERED_GONE {
            self.members.retain(|member| Some(member.id) != first_to_forget);
        }
    }

    /// At the limit, a watcher who is away gives up their place.
    fn make_space_to_watch(&mut self, context: Context) -> Result<(), RoomError> {
        let watchers = || self.current_members().filter(|member| !self.is_seated(member.id));
        if watchers().count() >= MAX_WATCHERS {
            let idle = watchers().find(|member| context.away(member.id) && member.lost_seat_to.is_none());
            self.see_out(idle.ok_or(Cause::TooManyWatchers)?.id, Gone::Left, context);
        }
        Ok(())
    }

    /// Their seat in a game is dealt with when the room next settles.
    pub(super) fn see_out(&mut self, id: MemberId, gone: Gone, context: Context) {
        // A seat that was only borrowed goes back, and does not leave with them.
        let owner =
            self.current_members().find(|member| member.lost_seat_to == Some(id)).map(|member| member.id);
        if let Some(owner) = owner {
            _ = self.take_seat_back(owner, context);
        }
        self.member_mut(id).gone = Some(gone);
        self.tell(if gone == Gone::Left { EventKind::Left } else { EventKind::Removed }, id, context);
        if self.host == id {
            self.pass_on_hosting(context);
        }
        let sitter = Sitter::Member(id);
        self.chairs.retain(|&chair| chair != sitter);
        self.wins.retain(|&(winner, _)| winner != sitter);
        self.requests.retain(|request| request.from != id && request.of != id);
        if self.current_members().next().is_none() {
            self.game = None;
            self.locked = false;
        }
    }

    /// To the next person round the table, or failing that to a watcher.
    fn pass_on_hosting(&mut self, context: Context) {
        let place = self.chairs.iter().position(|&chair| chair == Sitter::Member(self.host)).unwrap_or(0);
        let round_the_table = self.chairs[place..].iter().chain(&self.chairs[..place]);
        let seated =
            round_the_table.filter_map(|chair| if let Sitter::Member(id) = chair { Some(*id) } else { None });
        let next = seated.chain(self.member_ids()).find(|&id| self.is_member(id));
        if let Some(next) = next {
            self.host = next;
            self.tell(EventKind::BecameHost, next, context);
        }
    }
}
