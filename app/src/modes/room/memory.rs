//! What a device remembers of its rooms.

use serde::{Deserialize, Serialize};
use table::{
    GameId, Version,
    room::{Code, Summary},
};

use super::api::Admission;
use crate::platform::{browser, notices::Notice, stored::Stored};

/// Beside these, every slow room and every unfinished game is kept.
const REMEMBERED_ROOMS: usize = 8;
/// After this a room has expired, unless others have played on in it.
const WORTH_OFFERING_SECONDS: u64 = 24 * 60 * 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct RoomMemory {
    format: Version<1>,
    /// As last typed by a release without a profile.
    pub(super) name: String,
    /// With a room's code, the key by which the server knows this device's join.
    pub(super) secret: String,
    /// The latest last.
    pub(super) places: Vec<Place>,
    /// Whether the player wants notifications. `None` until they have said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) alerts: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Place {
    pub(super) admission: Admission,
    /// In seconds since 1970.
    visited: u64,
    /// The game and round for which the covered cup was last rolled.
    pub(super) rolled: Option<(u32, usize)>,
    /// A game, and how many of its showdowns this device has shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seen: Option<(u32, usize)>,
    /// The room's games up to this number need not be fetched for the record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) recorded: Option<u32>,
    /// The token does not work for now. It is kept, as it bars a removed player and lets in a readmitted one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) shut_out: bool,
    /// As it was last heard of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) summary: Option<Summary>,
    /// A digest of the push subscription that the room has been given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) subscribed: Option<GameId>,
}

impl Place {
    /// Whether home is to show it.
    pub(super) fn is_listed(&self) -> bool {
        let fresh = browser::now() < self.visited.saturating_add(WORTH_OFFERING_SECONDS);
        !self.shut_out && (self.summary.is_some() || fresh)
    }

    pub(super) fn is_slow(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.slow)
    }

    /// One that the server has yet to describe may hold a game too.
    fn must_be_kept(&self) -> bool {
        !self.shut_out && self.summary.as_ref().is_none_or(|summary| summary.slow || summary.is_unfinished())
    }
}

impl RoomMemory {
    pub(super) fn place(&self, code: Code) -> Option<&Place> {
        self.places.iter().find(|place| place.admission.code == code)
    }

    /// `now` is in seconds since 1970.
    pub(super) fn visit(&mut self, admission: Admission, now: u64) {
        let earlier = self.place(admission.code).filter(|place| place.admission == admission).cloned();
        self.forget(admission.code);
        let place = earlier.unwrap_or(Place {
            admission,
            visited: now,
            rolled: None,
            seen: None,
            recorded: None,
            shut_out: false,
            summary: None,
            subscribed: None,
        });
        while self.places.len() >= REMEMBERED_ROOMS
            && let Some(oldest) = self.places.iter().position(|place| !place.must_be_kept())
        {
            self.places.remove(oldest);
        }
        self.places.push(Place { visited: now, shut_out: false, ..place });
    }

    pub(super) fn forget(&mut self, code: Code) {
        self.places.retain(|place| place.admission.code != code);
    }
}

pub(super) fn stored() -> Stored<RoomMemory> {
    Stored::open("liars-dice.rooms", Notice::GameUnreadable)
}

pub(super) fn admission(code: Code) -> Option<Admission> {
    place(code).filter(|place| !place.shut_out).map(|place| place.admission)
}

pub(super) fn place(code: Code) -> Option<Place> {
    stored().with(|memory| memory?.place(code).cloned())
}

pub(super) fn visit(admission: Admission) {
    remember(|memory| memory.visit(admission, browser::now()));
}

pub(super) fn change_place(code: Code, change: impl FnOnce(&mut Place)) {
    remember(|memory| _ = memory.places.iter_mut().find(|place| place.admission.code == code).map(change));
}

pub(super) fn remember(change: impl FnOnce(&mut RoomMemory)) {
    stored().change(change);
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use table::room::Stage;

    use super::*;

    #[test]
    fn only_finished_live_rooms_make_space() {
        let mut memory: RoomMemory =
            serde_json::from_str(include_str!("../../../tests/data/rooms-1-slow.json")).unwrap();
        let model = memory.places.remove(0);
        for (index, letter) in "BCDFGHJKLMNPQRST".chars().enumerate() {
            let code = format!("BBB{letter}").parse().unwrap();
            memory.visit(Admission { code, ..model.admission.clone() }, 0);
            let summary = memory.places.last_mut().unwrap().summary.insert(model.summary.clone().unwrap());
            summary.slow = false;
            summary.stage = if index % 4 == 3 { Stage::YouWon } else { Stage::YourTurn };
        }
        let unfinished = |place: &&Place| place.summary.as_ref().is_some_and(Summary::is_unfinished);
        assert_eq!((memory.places.iter().filter(unfinished).count(), memory.places.len()), (12, 13));
    }

    #[test]
    fn format_1_opens_whole() {
        for fixture in [
            include_str!("../../../tests/data/rooms-1.json"),
            include_str!("../../../tests/data/rooms-1-shut-out.json"),
            include_str!("../../../tests/data/rooms-1-seen.json"),
            include_str!("../../../tests/data/rooms-1-slow.json"),
        ] {
            let stored: Value = serde_json::from_str(fixture).unwrap();
            assert_eq!(json!(serde_json::from_value::<RoomMemory>(stored.clone()).unwrap()), stored);
        }
    }
}
