//! What a device remembers of its rooms.

use serde::{Deserialize, Serialize};
use table::{Version, room::Code};

use super::api::Admission;
use crate::platform::{browser, notices::Notice, stored::Stored};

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
    places: Vec<Place>,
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
}

impl RoomMemory {
    pub(super) fn place(&self, code: Code) -> Option<&Place> {
        self.places.iter().find(|place| place.admission.code == code)
    }

    pub(super) fn visit(&mut self, admission: Admission) {
        let earlier = self.place(admission.code).filter(|place| place.admission == admission);
        let (rolled, seen, recorded) =
            earlier.map_or((None, None, None), |place| (place.rolled, place.seen, place.recorded));
        self.forget(admission.code);
        self.places.drain(..self.places.len().saturating_sub(REMEMBERED_ROOMS - 1));
        self.places.push(Place {
            admission,
            visited: browser::now(),
            rolled,
            seen,
            recorded,
            shut_out: false,
        });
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

/// The room to offer the way back to.
pub(crate) fn recent_room() -> Option<Code> {
    stored().with(|memory| {
        let place = memory?.places.iter().rfind(|place| !place.shut_out)?;
        (browser::now() < place.visited.saturating_add(WORTH_OFFERING_SECONDS))
            .then_some(place.admission.code)
    })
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

    use super::*;

    #[test]
    fn format_1_opens_whole() {
        for fixture in [
            include_str!("../../../tests/data/rooms-1.json"),
            include_str!("../../../tests/data/rooms-1-shut-out.json"),
            include_str!("../../../tests/data/rooms-1-seen.json"),
        ] {
            let stored: Value = serde_json::from_str(fixture).unwrap();
            assert_eq!(json!(serde_json::from_value::<RoomMemory>(stored.clone()).unwrap()), stored);
        }
    }
}
