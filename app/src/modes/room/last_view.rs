//! The last view of the last room, kept so that the cup still opens after a reload with no signal.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use table::{TableView, Version, room::RoomView};

use super::connection::Connection;
use crate::platform::{browser, notices::Notice, stored::Stored};

#[derive(Serialize, Deserialize)]
struct LastView {
    format: Version<1>,
    token: String,
    view: RoomView,
}

fn stored() -> Stored<LastView> {
    Stored::open("liars-dice.room-view", Notice::GameUnreadable)
}

pub(super) fn read(token: &str) -> Option<RoomView> {
    stored().with(|last| last.filter(|last| last.token == token).map(|last| last.view.clone()))
}

/// Writing a long game takes a while, so it is done for each new cup and when the player looks away, and
/// not for every move.
pub(super) fn keep(connection: Connection, token: String) {
    let write = move || {
        let Some(view) = connection.view.get_untracked() else { return };
        let view = match &*connection.table.read_untracked() {
            Some(table) => view.completed_from(table),
            None => view,
        };
        stored().set(LastView { format: Version, token: token.clone(), view });
    };
    let cup = Memo::new(move |_| {
        let game = connection.view.read().as_ref().map(|view| view.game_number);
        (game, connection.table.read().as_ref().map(round_and_seat))
    });
    for event in ["pagehide", "visibilitychange"] {
        let write = write.clone();
        browser::on_window(event, move |_| write());
    }
    on_cleanup(write.clone());
    Effect::new(move || {
        cup.get();
        browser::after_paint(write.clone());
    });
}

/// A round's reveal counts as that round.
fn round_and_seat(table: &TableView) -> (usize, Option<usize>) {
    (table.moment().round + usize::from(table.game.position().in_round()), table.seat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let last: LastView =
            serde_json::from_str(include_str!("../../../tests/data/room-view-1.json")).unwrap();
        assert_eq!(last.view.table_view().unwrap().game.cup().unwrap().faces().len(), 2);
    }
}
