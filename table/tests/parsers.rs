//! Whatever a file or a stored row holds, reading it either fails or gives something that works.

mod common;

use common::room::Party;
use serde_json::{Value, from_str, from_value, json};
use table::{
    Name, Pace, Table,
    career::Career,
    room::{Code, Invitation, Presence, Room, RoomCommand},
};

/// Each copy of the JSON that has one value, at any depth, replaced by an awkward one.
fn mutations(json: &Value) -> Vec<Value> {
    let mut all = match json {
        Value::Number(_) => [0, 1, 2, 7, 255, u32::MAX.into(), u64::MAX].map(Value::from).into(),
        Value::String(_) => vec![json!(""), json!("é".repeat(30)), json!("spoken"), json!("30x6")],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Array(items) => vec![json!([]), json!([&items[..], items].concat())],
        Value::Null => vec![json!(0), json!(1), json!("left")],
        Value::Object(_) => vec![Value::Null],
    };
    let places: Vec<String> = match json {
        Value::Array(items) if items.len() < 32 => {
            (0..items.len()).map(|index| format!("/{index}")).collect()
        }
        Value::Object(fields) => fields.keys().map(|key| format!("/{key}")).collect(),
        _ => Vec::new(),
    };
    for place in places {
        for changed in mutations(json.pointer(&place).unwrap()) {
            *all.push_mut(json.clone()).pointer_mut(&place).unwrap() = changed;
        }
    }
    all
}

#[test]
fn a_stored_room_that_opens_can_be_played_and_stored_again() {
    let open = |stored: &Value| {
        Room::from_stored(
            from_value(stored["state"].clone()).ok()?,
            from_value(stored["rounds"].clone()).ok()?,
        )
    };
    let empty = Party::of(&["Ana"], json!({})).room;
    let rooms = mutations(&from_str(include_str!("data/room-1-all-fields.json")).unwrap());
    let rooms: Vec<Room> = rooms.iter().filter_map(open).collect();
    assert!(rooms.len() > 100);
    for room in rooms {
        let mut party =
            Party { now: 1_798_190_003_000, absent: [(1, Presence::Away)].into(), ..Party::around(room) };
        party.wait(70_000);
        _ = party.join("Ben", "another");
        for command in
            [RoomCommand::Abandon, RoomCommand::Start, RoomCommand::TakeSeatBack, RoomCommand::Leave]
        {
            for member in party.room.member_ids().collect::<Vec<_>>() {
                party.view(member);
                party.commands += 1000;
                _ = party.act(member, command.clone());
            }
        }
        let stored = json!({"state": party.room.stored(), "rounds": party.room.rounds_since(&empty).1});
        assert!(open(&stored).is_some(), "{stored}");
    }
}

#[test]
fn a_saved_game_that_opens_can_be_played() {
    let saves = mutations(&from_str(include_str!("data/table-1.json")).unwrap());
    let tables: Vec<Table> = saves.into_iter().filter_map(|save| from_value(save).ok()).collect();
    assert!(tables.len() > 10);
    for mut table in tables {
        table.ai_pause(Pace::Fast);
        if let Some((seat, command)) = table.ai_move() {
            table.apply(seat, command).unwrap();
        }
        assert_eq!(common::reloaded(&table), table);
    }
}

#[test]
fn a_file_that_is_imported_can_be_summed_up_and_exported() {
    let files = mutations(&from_str(include_str!("data/career-1.json")).unwrap());
    let careers: Vec<Career> =
        files.iter().filter_map(|file| Career::import(&file.to_string()).ok()).collect();
    assert!(careers.len() > 100);
    for career in careers {
        assert!(career.totals().wins.of as usize <= career.games().len());
        assert_eq!(Career::import(&career.export(None)).unwrap().games(), career.games());
    }
}

#[test]
fn any_character_gives_a_name_and_a_code_that_read_back_or_an_error() {
    for sign in ('\0'..='\u{3200}').chain('\u{FB00}'..='\u{FFFF}') {
        if let Ok(name) = Name::new(&format!("{sign}{}", " ".repeat(30))) {
            assert!(!name.matches(""), "{sign:?} is blank");
            let second = name.clone().apart_from(&[name.as_str()]);
            assert_eq!(Name::new(second.as_str()), Ok(second));
        }
        if let Ok(Invitation { code, .. }) = format!("KR{sign}M").parse() {
            assert_eq!(code.as_str().parse::<Code>(), Ok(code));
        }
    }
}
