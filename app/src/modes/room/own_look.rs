//! The player's face and cup in a room.

use leptos::prelude::*;
use table::{Look, room::RoomCommand};

use super::InRoom;
use crate::prefs::{keep_profile, own_look, profile};

/// Tells the room the player's look on arrival and after each change. A seat that has moved here from
/// another device keeps the look that the table knows.
pub(super) fn share(room: InRoom) {
    keep_profile();
    let chosen = Memo::new(|_| profile().look);
    let known = Memo::new(move |_| room.view.with(|view| view.member(view.you)?.look).is_some());
    Effect::new(move |before: Option<Look>| {
        let look = chosen.get();
        if !known.get() || before.is_some_and(|before| before != look) {
            room.send(RoomCommand::SetLook { look });
        }
        look
    });
}

pub(super) fn picker(room: InRoom) -> AnyView {
    let shown = Memo::new(move |_| {
        let sent =
            room.last_sent(|sent| if let RoomCommand::SetLook { look } = sent { Some(*look) } else { None });
        sent.unwrap_or_else(|| room.view.with(|view| view.look_of(view.you)))
    });
    let taken = Memo::new(move |_| {
        let view = room.view.read();
        let others = view.members.iter().filter(|member| member.id != view.you && view.is_seated(member.id));
        others.map(|member| view.look_of(member.id).avatar).collect()
    });
    own_look(shown.into(), taken.into(), false)
}
