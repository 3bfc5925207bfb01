//! Keeping an older app out of a game that it would misread, and out of nothing else.

use engine::Rules;

use super::{Cause, MemberId, Room, RoomError, Sitter};

/// What this release's app speaks. The first protocol knows no `loss`, no strict palifico and no queue.
pub const PROTOCOL: u32 = 2;
pub const FIRST_PROTOCOL: u32 = 1;

pub fn can_read(protocol: u32, rules: Rules) -> bool {
    protocol >= PROTOCOL || !rules.need_format_2()
}

impl Room {
    pub fn check_readable(&self, protocol: u32) -> Result<(), RoomError> {
        Ok(Cause::UpdateNeeded.unless(can_read(protocol, self.settings.rules))?)
    }

    /// The room once it knows that this browser's app has been updated, if that is news.
    pub fn noting_protocol(&self, id: MemberId, protocol: u32) -> Option<Self> {
        self.browsers().find(|browser| browser.id == id && browser.protocol < protocol.min(PROTOCOL))?;
        let mut room = self.clone();
        room.browser_mut(id).protocol = protocol.min(PROTOCOL);
        Some(room)
    }

    pub(super) fn has_old_app(&self, id: MemberId) -> bool {
        self.member(id).browser.protocol < PROTOCOL
    }

    pub(super) fn can_play(&self, id: MemberId, rules: Rules) -> bool {
        can_read(self.member(id).browser.protocol, rules)
    }

    /// The refusal names each player whose app could not follow these rules.
    pub(super) fn check_players_can_read(&self, rules: Rules) -> Result<(), RoomError> {
        let players = self.chairs.iter().copied().filter_map(Sitter::member);
        let behind = players.filter(|&id| !self.can_play(id, rules)).map(|id| self.member(id).name.as_str());
        match behind.collect::<Vec<_>>().join(", ").as_str() {
            "" => Ok(()),
            names => Err(Cause::OldApp.because(format!("these rules need a newer app than that of {names}"))),
        }
    }
}
