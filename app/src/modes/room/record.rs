//! Gets a room's games into the device's record, those that ended out of its sight too.

use leptos::{prelude::*, task::spawn_local};
use table::{
    GameId, TableView,
    career::Played,
    room::{Code, RoomView},
};

use super::InRoom;
use super::{
    api::{self, PROTOCOL},
    memory,
};
use crate::{
    career::{career, note_game},
    platform::browser,
};

/// As many as the server keeps.
const PAST_GAMES: u32 = 10;

/// The server's id, unless the game is already in the record under the one that older apps made up.
pub(super) fn game_id(code: Code, number: u32, given: Option<GameId>, view: &TableView) -> GameId {
    let first_round = serde_json::to_string(&view.game.to_record().up_to(1)).unwrap_or_default();
    let made_up = GameId::digest(&format!("{code} {number} {first_round}"));
    career().refresh();
    let recorded = untrack(|| career().with(|career| career?.game(made_up.as_str()).map(drop)));
    given.filter(|_| recorded.is_none()).unwrap_or(made_up)
}

/// The game on the table is recorded as it is played. This fetches each one as it leaves the table.
pub(super) fn record_past_games(room: InRoom) {
    let (code, busy) = (room.code, StoredValue::new(false));
    let mark_recorded = move |number| memory::change_place(code, |place| place.recorded = Some(number));
    // Any change of the room tries again after a failure.
    Effect::new(move || {
        let latest = room.view.with(|view| view.game_number.saturating_sub(view.game.is_some().into()));
        let Some(place) = untrack(|| memory::place(code)).filter(|_| !busy.get_value()) else { return };
        let Some(recorded) = place.recorded else { return mark_recorded(latest) };
        busy.set_value(true);
        spawn_local(async move {
            for number in recorded.max(latest.saturating_sub(PAST_GAMES)) + 1..=latest {
                let token = place.admission.token.clone();
                let Ok(view) = api::past_game(code.into(), token, number, Some(PROTOCOL)).await else {
                    break;
                };
                if let Some(game) = view.and_then(played) {
                    note_game(game);
                }
                mark_recorded(number);
            }
            busy.try_set_value(false);
        });
    });
}

fn played(view: RoomView) -> Option<Played> {
    let table = view.table_view()?;
    let id = game_id(view.code, view.game_number, view.table?.id, &table);
    Played::of(&table, id, browser::now(), false).map(Played::in_a_room)
}
