//! Reads a room that was stored in format 1, where each browser was a member of its own.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Browser, Credentials, Event, Gone, Match, Member, MemberId, OpenRequest, Room, RoomSettings, SeatRequest,
    Sitter, seat_requests::Approval,
};
use crate::{Name, Version, save::Save};

#[derive(Deserialize)]
struct OldRoom {
    members: Vec<OldMember>,
    host: MemberId,
    locked: bool,
    settings: RoomSettings,
    chairs: Vec<Sitter>,
    wins: Vec<(Sitter, u32)>,
    game_number: u32,
    game: Option<Match<Save>>,
    requests: Vec<SeatRequest>,
    events: Vec<Event>,
    touched: u64,
}

#[derive(Deserialize)]
struct OldMember {
    id: MemberId,
    name: Name,
    credentials: Credentials,
    commands: String,
    gone: Option<Gone>,
    /// The member who had been given this one's seat.
    lost_seat_to: Option<MemberId>,
    past_the_lock: bool,
}

pub(super) fn read(mut json: Value) -> serde_json::Result<Room<Save>> {
    shorten_names(&mut json);
    let old = OldRoom::deserialize(json)?;
    let members = old.people();
    // A browser that is now part of another member has no request of its own, and hosts as that member.
    let person = |id| members.iter().find(|member| member.has_browser(id)).map_or(id, Member::id);
    let requests = old
        .requests
        .iter()
        .filter(|request| [request.from, request.of].map(person) == [request.from, request.of]);
    let approval = Approval { at: old.touched, vouched: true };
    let open = |&SeatRequest { from, of, approved }| OpenRequest {
        from,
        of,
        approval: approved.then_some(approval),
    };
    Ok(Room {
        format: Version,
        next_id: old.members.iter().map(|member| member.id.saturating_add(1)).max().unwrap_or(0),
        host: person(old.host),
        requests: requests.map(open).collect(),
        members,
        locked: old.locked,
        settings: old.settings,
        chairs: old.chairs,
        wins: old.wins,
        game_number: old.game_number,
        game: old.game,
        events: old.events,
        touched: old.touched,
    })
}

impl OldRoom {
    fn people(&self) -> Vec<Member> {
        let person = |old: &OldMember| {
            let earlier = self.members.iter().filter(|other| self.holder_of_seat(other) == Some(old.id));
            let own_name =
                old.name.as_str().rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
            Member {
                typed_name: own_name.and_then(|(stem, _)| Name::new(stem).ok()),
                may_be_returning: own_name.is_some() && !self.has_played(old.id),
                earlier_browsers: earlier.map(|other| self.browser(other, old.id)).collect(),
                gone: old.gone,
                past_the_lock: old.past_the_lock,
                ..Member::new(old.name.clone(), self.browser(old, old.id))
            }
        };
        self.members.iter().filter(|old| self.holder_of_seat(old).is_none()).map(person).collect()
    }

    /// The member whose earlier browser this is, if it is one.
    fn holder_of_seat(&self, old: &OldMember) -> Option<MemberId> {
        let is_person = |member: &OldMember| member.gone.is_none() && member.lost_seat_to.is_none();
        let waiting = old.gone.is_none() && !self.chairs.contains(&Sitter::Member(old.id));
        old.lost_seat_to
            .filter(|&holder| waiting && self.members.iter().any(|it| it.id == holder && is_person(it)))
    }

    fn browser(&self, old: &OldMember, person: MemberId) -> Browser {
        let regular = person == 0 || old.id == 0 || person == self.host || self.has_played(person);
        Browser { id: old.id, credentials: old.credentials.clone(), commands: old.commands.clone(), regular }
    }

    fn has_played(&self, id: MemberId) -> bool {
        let sitters = self.game.as_ref().map_or(&self.chairs, |game| &game.sitters);
        self.game_number > 0 && sitters.contains(&Sitter::Member(id))
    }
}

/// The hundredth member with one long name was given a number that took the name past its limit.
fn shorten_names(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(shorten_names),
        Value::Object(fields) => {
            if let Some(Value::String(name)) = fields.get_mut("name")
                && name.chars().count() > Name::LIMIT
                && let Some((stem, number)) = name.rsplit_once(' ')
                && let Ok(number) = number.parse()
            {
                *name = Name::numbered(stem, number).to_string();
            }
            fields.values_mut().for_each(shorten_names);
        }
        _ => {}
    }
}
