//! Every stored room opens whole.

mod common;

use common::room::{Party, not_slow};
use serde_json::{Value, from_str, from_value, json};
use table::room::{PastGame, Presence, Room, RoomCommand::*, Sitter};

fn open(state: Value) -> Option<Room> {
    Room::from_stored(from_value(state).ok()?, Vec::new())
}

fn format_1() -> Value {
    from_str(include_str!("data/room-1.json")).unwrap()
}

/// Whether `whole` is `part` with fields added, and none changed.
fn extends(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| extends(whole, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| extends(a, b))
        }
        _ => whole == part,
    }
}

#[test]
fn format_1_opens_whole_and_is_written_with_all_that_its_first_reader_needs() {
    let room = open(format_1()).unwrap();
    assert!(extends(&json!(room.stored()), &format_1()), "{}", json!(room.stored()));
    assert_eq!(room.holder_of("token-Ben"), Ok(1));
    assert_eq!(common::reloaded(&room), room);
}

#[test]
fn a_seat_that_moved_by_swapping_names_is_one_person_with_two_browsers() {
    let room = open(from_str(include_str!("data/room-1-moved-seat.json")).unwrap()).unwrap();
    let [first, second] = ["token-first", "token-second"].map(|token| room.holder_of(token).unwrap());
    let mut party = Party::around(room);
    party.absent.insert(first, Presence::Away);
    assert_eq!(party.names(), ["Ana", "Ben"]);

    let mut taken_back = party.clone();
    taken_back.act(first, TakeSeatBack).unwrap();
    assert_eq!((taken_back.view(1).host, taken_back.table(first).seat()), (first, Some(0)));
    party.act(second, Leave).unwrap();
    assert_eq!((party.view(1).host, party.view(1).chairs), (1, vec![Sitter::Member(1)]));
}

#[test]
fn a_name_that_was_numbered_past_the_limit_is_shortened() {
    let broken = format_1().to_string().replace(r#""Ana""#, r#""Maximiliano Ferna 100""#);
    let party = Party::around(open(from_str(&broken).unwrap()).unwrap());
    assert_eq!(party.names()[0], "Maximiliano Fern 100");
    assert_eq!(party.table(1).players[0].name(), Some("Maximiliano Fern 100"));
}

#[test]
fn the_optional_fields_open_whole() {
    let stored: Value = from_str(include_str!("data/room-1-all-fields.json")).unwrap();
    let room = Room::from_stored(
        from_value(stored["state"].clone()).unwrap(),
        from_value(stored["rounds"].clone()).unwrap(),
    );
    let room = room.unwrap();
    assert_eq!(json!(room.stored()), not_slow(stored["state"].clone()));
    assert_eq!(json!(room.rounds_since(&open(format_1()).unwrap()).1), stored["rounds"]);
}

#[test]
fn a_room_with_a_screen_a_queue_a_night_and_a_shout_opens_whole() {
    let stored: Value = from_str(include_str!("data/room-1-game-night.json")).unwrap();
    let party = Party::around(open(stored.clone()).unwrap());
    assert_eq!(json!(party.room.stored()), not_slow(stored));
    let view = party.view(party.room.holder_of("token-tv").unwrap());
    assert!(view.on_screen && view.queue.len() == 1 && view.table.unwrap().shout.is_some());
}

#[test]
fn a_slow_room_with_a_subscription_opens_whole() {
    let stored: Value = from_str(include_str!("data/room-1-slow.json")).unwrap();
    let room = open(stored.clone()).unwrap();
    assert_eq!(json!(room.stored()), stored);
    assert!(room.is_slow() && room.without_subscription("https://push.example.org/ana").is_some());
}

#[test]
fn a_past_game_of_format_1_opens_whole() {
    let stored: Value = from_str(include_str!("data/past-game-1.json")).unwrap();
    assert_eq!(json!(from_value::<PastGame>(stored.clone()).unwrap()), stored);
}

#[test]
fn a_room_whose_parts_do_not_fit_together_is_refused() {
    for (pointer, value) in [
        ("/format", json!(2)),
        ("/host", json!(9)),
        ("/chairs/0/member", json!(2)),
        ("/members/1/id", json!(0)),
        ("/requests/0/from", json!(9)),
        ("/settings/dice", json!(0)),
        ("/settings/bidding", json!("spoken")),
        ("/game/sitters", json!([])),
        ("/game/sitters/0/member", json!(9)),
        ("/game/table/stand_ins/0", json!(3)),
    ] {
        let mut state = format_1();
        *state.pointer_mut(pointer).unwrap() = value;
        assert!(open(state).is_none(), "{pointer}");
    }
}
