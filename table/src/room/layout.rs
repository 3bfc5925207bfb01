//! The JSON of a stored room. It lists browsers and not people, and each newer field is optional, so
//! that during an upgrade a node of the release before can still read it and write it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    Browser, Credentials, Event, FIRST_PROTOCOL, Gone, Match, Member, MemberId, OpenRequest, Room,
    RoomSettings, Sitter, Subscriber, seat_requests::Approval,
};
use crate::{Look, Name, Table, Version, night::Night};

/// `T` is the table: whole, or without its finished rounds.
#[derive(Serialize, Deserialize)]
pub(super) struct Layout<T> {
    format: Version<1>,
    /// By id.
    members: Vec<Entry>,
    #[serde(default)]
    next_id: MemberId,
    host: MemberId,
    locked: bool,
    /// The stores count slow rooms by the text of its `slow`.
    settings: RoomSettings,
    chairs: Vec<Sitter>,
    wins: Vec<(Sitter, u32)>,
    /// The stores find unused lobbies by this field's text.
    game_number: u32,
    pub(super) game: Option<Match<T>>,
    requests: Vec<Request>,
    events: Vec<Event>,
    touched: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    screens: Vec<(MemberId, Credentials)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    queue: Vec<MemberId>,
    #[serde(default, skip_serializing_if = "Night::is_empty")]
    night: Night,
    #[serde(default, skip_serializing_if = "Not::not")]
    night_over: bool,
}

/// One browser, with what belongs to its member.
#[derive(Serialize, Deserialize)]
struct Entry {
    id: MemberId,
    name: Name,
    credentials: Credentials,
    commands: String,
    gone: Option<Gone>,
    /// For an earlier browser, the one that its member uses now.
    lost_seat_to: Option<MemberId>,
    past_the_lock: bool,
    /// Its place among its member's earlier browsers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<usize>,
    regular: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    typed_name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    look: Option<Look>,
    #[serde(default, skip_serializing_if = "Not::not")]
    may_be_returning: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    emoted_at: Option<u64>,
    /// Where it is not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    protocol: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    subscriber: Option<Subscriber>,
}

#[derive(Serialize, Deserialize)]
struct Request {
    from: MemberId,
    of: MemberId,
    approved: bool,
    approval: Option<Approval>,
}

impl<T> Layout<T> {
    pub(super) fn of(room: &Room, table: Option<T>) -> Self {
        let mut members: Vec<Entry> = room.members.iter().flat_map(entries).collect();
        members.sort_by_key(|entry| entry.id);
        let request = |&OpenRequest { from, of, approval }| Request {
            from,
            of,
            approved: approval.is_some(),
            approval,
        };
        Self {
            format: Version,
            members,
            next_id: room.next_id,
            host: room.host,
            locked: room.locked,
            settings: room.settings,
            chairs: room.chairs.clone(),
            wins: room.wins.clone(),
            game_number: room.game_number,
            game: room.game.as_ref().zip(table).map(|(game, table)| game.around(table)),
            requests: room.requests.iter().map(request).collect(),
            events: room.events.clone(),
            touched: room.touched,
            screens: room.screens.iter().map(|screen| (screen.id, screen.credentials.clone())).collect(),
            queue: room.queue.clone(),
            night: room.night.clone(),
            night_over: room.night_over,
        }
    }

    pub(super) fn into_room(self, table: Option<Table>) -> Room {
        let people = self.members.iter().filter(|entry| self.current_browser(entry).is_none());
        let mut members: Vec<Member> = people.map(|entry| self.member(entry)).collect();
        members.sort_by_key(Member::first_id);
        // The release before let an earlier browser host, and ask for a seat, as a member of its own.
        let person = |id| members.iter().find(|member| member.has_browser(id)).map_or(id, Member::id);
        let requests = self.requests.iter().filter(|request| person(request.from) == request.from);
        let open = |&Request { from, of, approved, approval }| {
            let approval = approval.or(approved.then_some(Approval { at: self.touched, vouched: true }));
            OpenRequest { from, of, approval }
        };
        Room {
            next_id: self.members.iter().map(|entry| entry.id.saturating_add(1)).fold(self.next_id, Ord::max),
            host: person(self.host),
            requests: requests.map(open).collect(),
            members,
            locked: self.locked,
            settings: self.settings,
            chairs: self.chairs,
            wins: self.wins,
            game_number: self.game_number,
            game: self.game.as_ref().zip(table).map(|(game, table)| game.around(table)),
            events: self.events,
            touched: self.touched,
            screens: self
                .screens
                .into_iter()
                .map(|(id, credentials)| Browser::new(id, credentials))
                .collect(),
            queue: self.queue,
            night: self.night,
            night_over: self.night_over,
        }
    }

    fn member(&self, entry: &Entry) -> Member {
        let browser = |each: &Entry| Browser {
            id: each.id,
            credentials: each.credentials.clone(),
            commands: each.commands.clone(),
            regular: each.regular.unwrap_or_else(|| self.is_known(each.id) || self.is_known(entry.id)),
            protocol: each.protocol.unwrap_or(FIRST_PROTOCOL),
            subscriber: each.subscriber.clone(),
        };
        let mut earlier: Vec<_> =
            self.members.iter().filter(|other| self.current_browser(other) == Some(entry.id)).collect();
        earlier.sort_by_key(|other| other.order);
        Member {
            name: entry.name.clone(),
            typed_name: entry.typed_name.clone(),
            look: entry.look,
            browser: browser(entry),
            earlier_browsers: earlier.into_iter().map(browser).collect(),
            gone: entry.gone,
            may_be_returning: entry.may_be_returning,
            past_the_lock: entry.past_the_lock,
            emoted_at: entry.emoted_at,
        }
    }

    /// For a member's earlier browser, the one that they use now.
    fn current_browser(&self, entry: &Entry) -> Option<MemberId> {
        let id = entry.lost_seat_to.filter(|_| !self.chairs.contains(&Sitter::Member(entry.id)))?;
        let current = self.members.iter().find(|other| other.id == id)?;
        (current.lost_seat_to.is_none() && current.gone == entry.gone).then_some(id)
    }

    /// Where nobody is marked as a regular, they are the creator, a seated host and those who have played.
    fn is_known(&self, id: MemberId) -> bool {
        let sitters = self.game.as_ref().map_or(&self.chairs, |game| &game.sitters);
        id == 0 || ((self.game_number > 0 || id == self.host) && sitters.contains(&Sitter::Member(id)))
    }
}

fn entries(member: &Member) -> impl Iterator<Item = Entry> {
    member.browsers().enumerate().map(|(place, browser)| Entry {
        id: browser.id,
        name: member.name.clone(),
        credentials: browser.credentials.clone(),
        commands: browser.commands.clone(),
        gone: member.gone,
        lost_seat_to: (place > 0).then(|| member.id()),
        past_the_lock: member.past_the_lock,
        order: place.checked_sub(1),
        regular: Some(browser.regular),
        typed_name: member.typed_name.clone(),
        look: member.look,
        may_be_returning: member.may_be_returning,
        emoted_at: member.emoted_at,
        protocol: Some(browser.protocol).filter(|&protocol| protocol != FIRST_PROTOCOL),
        subscriber: browser.subscriber.clone(),
    })
}

impl<T> Match<T> {
    /// The same game, with its table in another form.
    fn around<U>(&self, table: U) -> Match<U> {
        let &Self { moved_at, ai_passed, claim, claims, shout, shown, .. } = self;
        Match {
            table,
            sitters: self.sitters.clone(),
            moved_at,
            ai_passed,
            ready: self.ready.clone(),
            claim,
            claims,
            shout,
            gallery: self.gallery.clone(),
            shown,
        }
    }
}

impl From<Room> for Layout<Table> {
    fn from(room: Room) -> Self {
        Self::of(&room, room.game.as_ref().map(|game| game.table.clone()))
    }
}

impl From<Layout<Table>> for Room {
    fn from(layout: Layout<Table>) -> Self {
        let table = layout.game.as_ref().map(|game| game.table.clone());
        layout.into_room(table)
    }
}
