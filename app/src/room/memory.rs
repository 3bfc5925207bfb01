//! What a device remembers of its rooms.

use serde::{Deserialize, Serialize};
use table::{
    Version,
    room::{Code, RoomView},
};

use crate::{api::Admission, browser, device::Device};

const REMEMBERED_ROOMS: usize = 8;
/// After this a room has expired, unless others have played on in it.
const WORTH_OFFERING_SECONDS: u64 = 24 * 60 * 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RoomMemory {
    format: Version<1>,
    /// As last typed.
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
}

/// The last view of the last room, so that the cup still opens after a reload with no signal.
#[derive(Serialize, Deserialize)]
pub(super) struct LastView {
    pub(super) format: Version<1>,
    pub(super) token: String,
    pub(super) view: RoomView,
}

impl RoomMemory {
    pub(super) fn place(&self, code: Code) -> Option<&Place> {
        self.places.iter().find(|place| place.admission.code == code)
    }

    pub(super) fn place_mut(&mut self, code: Code) -> Option<&mut Place> {
        self.places.iter_mut().find(|place| place.admission.code == code)
    }

    pub(super) fn visit(&mut self, admission: Admission) {
        let earlier = self.place(admission.code).filter(|place| place.admission == admission);
        let rolled = earlier.and_then(|place| place.rolled);
        self.forget(admission.code);
        self.places.drain(..self.places.len().saturating_sub(REMEMBERED_ROOMS - 1));
        self.places.push(Place { admission, visited: browser::now(), rolled });
    }

    pub(super) fn forget(&mut self, code: Code) {
        self.places.retain(|place| place.admission.code != code);
    }
}

impl Device {
    pub(crate) fn admission(self, code: Code) -> Option<Admission> {
        self.rooms.with(|memory| Some(memory?.place(code)?.admission.clone()))
    }

    /// The room to offer the way back to.
    pub(crate) fn recent_room(self) -> Option<Code> {
        self.rooms.with(|memory| {
            let place = memory?.places.last()?;
            (browser::now() < place.visited.saturating_add(WORTH_OFFERING_SECONDS))
                .then_some(place.admission.code)
        })
    }

    pub(super) fn remember(self, change: impl FnOnce(&mut RoomMemory)) {
        self.rooms.update(|memory| change(memory.get_or_insert_default()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let stored: Value = serde_json::from_str(include_str!("../../tests/data/rooms-1.json")).unwrap();
        assert_eq!(json!(serde_json::from_value::<RoomMemory>(stored.clone()).unwrap()), stored);

        let last: LastView = serde_json::from_str(include_str!("../../tests/data/room-view-1.json")).unwrap();
        assert_eq!(last.view.table_view().unwrap().game.cup().unwrap().faces().len(), 2);
    }
}
