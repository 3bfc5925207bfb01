use std::sync::Arc;

use table::room::{Code, Context, Known, MemberId, Presence, Room, RoomView};

use super::now;

/// A committed room, and who was there.
pub(crate) struct Snapshot {
    pub(crate) room: Arc<Room>,
    code: Code,
    version: u64,
    presence: Vec<(MemberId, Presence)>,
    up_since: u64,
}

impl Snapshot {
    pub(super) fn new(code: Code, version: u64, room: Arc<Room>, context: Context) -> Self {
        let presence = room.member_ids().map(|id| (id, (context.presence)(id))).collect();
        Self { room, code, version, presence, up_since: context.up_since }
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        (self.version, &self.presence, self.up_since) == (other.version, &other.presence, other.up_since)
    }

    pub(crate) fn view(&self, member: MemberId, known: Known) -> RoomView {
        let presence = |id| {
            self.presence.iter().find(|(member, _)| *member == id).map_or(Presence::Away, |found| found.1)
        };
        let context = Context { now: now(), up_since: self.up_since, presence: &presence };
        self.room.view(self.code, self.version, member, known, context)
    }
}
