//! What a member may do about other members. The server works it out with the checks that the commands
//! themselves use, so a client needs no copy of the rules.

use engine::Seat;
use serde::{Deserialize, Serialize};

use super::{Context, Member, MemberId, Room};
use crate::Name;

const MOST_TO_READMIT: usize = 3;

/// Each field is named after a command, and says for whom it would work now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Permissions {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub take_host: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub abandon: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hurry: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remove: Vec<MemberId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unseat: Vec<MemberId>,
    /// With their names, as they are no longer among the members.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub readmit: Vec<(MemberId, Name)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ask_for_seat: Vec<MemberId>,
    /// The one of those who has this member's name, and so may be the same person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namesake: Option<MemberId>,
    /// Whose requests for a seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub approve: Vec<MemberId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hand_to_ai: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forfeit: Vec<Seat>,
}

impl Room {
    pub(super) fn permissions(&self, you: MemberId, context: Context) -> Permissions {
        if !self.is_member(you) {
            return Permissions::default();
        }
        let seats = || 0..self.live_game().map_or(0, |game| game.sitters.len());
        let askers = self.requests.iter().map(|request| request.from);
        let ask_for_seat: Vec<MemberId> =
            self.seated().filter(|&of| self.check_ask_for_seat(you, of, context).is_ok()).collect();
        let namesakes = ask_for_seat.iter().copied().filter(|&of| self.may_be(you, of));
        let mut may = Permissions {
            take_host: self.check_take_host(you, context).is_ok(),
            hurry: self.live_game().is_some_and(|game| self.check_hurry(you, game.table.moment()).is_ok()),
            namesake: namesakes.max_by_key(|&of| (context.presence)(of)),
            ask_for_seat,
            approve: askers.filter(|&from| self.check_approve(you, from, context).is_ok()).collect(),
            hand_to_ai: seats().filter(|&seat| self.check_hand_to_ai(you, seat, context).is_ok()).collect(),
            forfeit: seats().filter(|&seat| self.check_forfeit(you, seat, context).is_ok()).collect(),
            ..Permissions::default()
        };
        if you == self.host {
            let removed = self.lately_removed(context).into_iter().take(MOST_TO_READMIT);
            may.unseat = self.seated().filter(|&id| self.check_unseat(id, context).is_ok()).collect();
            may.abandon = self.check_abandon().is_ok();
            may.remove = self
                .current_members()
                .map(Member::id)
                .filter(|&id| self.check_remove(id, context).is_ok())
                .collect();
            may.readmit = removed
                .filter(|gone| self.check_readmit(gone.id()).is_ok())
                .map(|gone| (gone.id(), gone.name.clone()))
                .collect();
        }
        may
    }
}
