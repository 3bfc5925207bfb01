//! What both stores promise.

use super::{
    scratch::{Scratch, on_both_stores},
    *,
};

on_both_stores!(
    a_code_and_a_key_each_make_one_room_up_to_the_limit,
    creates_that_race_with_one_key_make_one_room,
    of_two_writers_of_one_version_one_wins,
    rounds_are_added_once_and_a_rematch_replaces_them,
    an_expired_room_is_remembered_for_a_time_and_its_code_is_free,
    a_database_of_version_1_opens_whole,
    a_database_of_version_2_opens_whole,
    a_database_of_version_3_opens_whole,
    nodes_that_race_to_make_a_key_end_with_the_same_one,
    the_last_ten_games_are_kept_until_the_room_expires,
);

pub(super) fn code(text: &str) -> Code {
    text.parse().unwrap()
}

pub(super) fn new_room(letters: &str, key: &str) -> NewRoom {
    NewRoom { code: code(letters), key: Some(key.into()), state: key.into(), due: 100 }
}

pub(super) fn change(letters: &str, read: u64, state: &str) -> Change {
    Change {
        code: code(letters),
        read,
        state: state.into(),
        due: 100,
        kept_rounds: 0,
        new_rounds: Vec::new(),
        past_games: Vec::new(),
    }
}

pub(super) fn live(version: u64, state: &str, rounds: &[&str]) -> Row {
    Row::Live { version, state: state.into(), rounds: rounds.iter().map(|&round| round.into()).collect() }
}

async fn a_code_and_a_key_each_make_one_room_up_to_the_limit(scratch: Scratch) {
    let store = scratch.open().await;
    for (letters, key, outcome) in [
        ("KRTM", "a", Created::New),
        ("BBBB", "a", Created::Already(code("KRTM"))),
        ("KRTM", "b", Created::Taken),
        ("BBBB", "b", Created::New),
        ("CCCC", "c", Created::NoSpace),
        ("CCCC", "b", Created::Already(code("BBBB"))),
    ] {
        assert_eq!(store.create(new_room(letters, key), 2).await.unwrap(), outcome);
    }
    assert_eq!(store.load(code("KRTM"), None).await.unwrap(), live(1, "a", &[]));
    assert_eq!(store.load(code("KRTM"), Some(1)).await.unwrap(), Row::Unchanged);
}

async fn creates_that_race_with_one_key_make_one_room(scratch: Scratch) {
    let (one, other) = (scratch.open().await, scratch.open().await);
    for letter in "BCDFGHJ".chars() {
        let [first, second] =
            ["BBB", "CCC"].map(|rest| new_room(&format!("{letter}{rest}"), &letter.to_string()));
        let (first, second) = tokio::join!(one.create(first, 99), other.create(second, 99));
        assert_ne!(first.unwrap() == Created::New, second.unwrap() == Created::New);
    }
}

async fn of_two_writers_of_one_version_one_wins(scratch: Scratch) {
    let (one, other) = (scratch.open().await, scratch.open().await);
    one.create(new_room("KRTM", "a"), 9).await.unwrap();
    for read in 1..20 {
        let by = |who: &str| Change { new_rounds: vec![who.into()], ..change("KRTM", read, who) };
        let (first, second) = tokio::join!(one.save(by("true")), other.save(by("false")));
        let (first, second) = (first.unwrap(), second.unwrap());
        assert_ne!(first, second);
        let winner = first.to_string();
        assert_eq!(other.load(code("KRTM"), Some(read)).await.unwrap(), live(read + 1, &winner, &[&winner]));
    }
}

async fn rounds_are_added_once_and_a_rematch_replaces_them(scratch: Scratch) {
    let store = scratch.open().await;
    store.create(new_room("KRTM", "a"), 9).await.unwrap();
    let steps: [(usize, &[&str], &[&str]); 5] = [
        (0, &["one"], &["one"]),
        (1, &[], &["one"]),
        (1, &["two", "'三\"🎲"], &["one", "two", "'三\"🎲"]),
        (0, &[], &[]),
        (0, &["again"], &["again"]),
    ];
    for (read, (kept_rounds, added, all)) in (1..).zip(steps) {
        let new_rounds = added.iter().map(|&round| round.into()).collect();
        assert!(store.save(Change { kept_rounds, new_rounds, ..change("KRTM", read, "s") }).await.unwrap());
        assert_eq!(store.load(code("KRTM"), None).await.unwrap(), live(read + 1, "s", all));
    }
}

async fn an_expired_room_is_remembered_for_a_time_and_its_code_is_free(scratch: Scratch) {
    let store = scratch.open().await;
    for letters in ["KRTM", "BBBB"] {
        store.create(new_room(letters, letters), 9).await.unwrap();
        store.save(Change { new_rounds: vec!["played".into()], ..change(letters, 1, "s") }).await.unwrap();
        assert_eq!(
            (store.due(99).await.unwrap(), store.due(100).await.unwrap()),
            (vec![], vec![code(letters)])
        );
        assert!(!store.expire(code(letters), 1, 0).await.unwrap());
        assert!(store.expire(code(letters), 2, 0).await.unwrap());
    }
    store.forget_long_expired(REMEMBER_EXPIRED_MS - 1).await.unwrap();
    assert_eq!(store.load(code("KRTM"), None).await.unwrap(), Row::Expired);
    assert_eq!(store.create(new_room("KRTM", "KRTM"), 1).await.unwrap(), Created::New);
    store.forget_long_expired(REMEMBER_EXPIRED_MS).await.unwrap();
    assert_eq!(store.load(code("KRTM"), None).await.unwrap(), live(4, "KRTM", &[]));
    assert_eq!(store.load(code("BBBB"), None).await.unwrap(), Row::Missing);

    store.save(Change { kept_rounds: 1, ..change("KRTM", 4, "s") }).await.unwrap();
    assert_eq!(store.load(code("KRTM"), None).await.unwrap(), live(5, "s", &[]), "the old rounds are erased");
}

async fn a_database_of_version_1_opens_whole(scratch: Scratch) {
    let schema = match scratch.location {
        Location::File(_) => include_str!("../../tests/data/sqlite-1.sql"),
        Location::Postgres(_) => include_str!("../../tests/data/postgres-1.sql"),
    };
    scratch.execute(&[schema, include_str!("../../tests/data/rows-1.sql")].concat()).await;
    let store = scratch.open().await;
    let Row::Live { version: 41, state, rounds } = store.load(code("KRTM"), None).await.unwrap() else {
        panic!("the room is lost")
    };
    let room = parse_room(&state, &rounds).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(serde_json::json!(room.stored())["game"], json(&state)["game"]);
    assert_eq!(room.holder_of("token-Ben"), Ok(1));
    let whole = serde_json::json!(room)["game"]["table"].take();
    assert_eq!(whole["record"]["rounds"][0], json(&rounds[0])["round"]);
    assert_eq!(whole["guesses"], json(&rounds[1])["guesses"]);
    assert_eq!(store.load(code("BBBB"), None).await.unwrap(), Row::Expired);
    assert_eq!(store.count_slow_rooms().await.unwrap(), 0);
    assert_eq!(store.key("web push", "fresh".into()).await.unwrap(), "fresh");
}

async fn a_database_of_version_2_opens_whole(scratch: Scratch) {
    let schema = match scratch.location {
        Location::File(_) => include_str!("../../tests/data/sqlite-2.sql"),
        Location::Postgres(_) => include_str!("../../tests/data/postgres-2.sql"),
    };
    scratch.execute(&[schema, include_str!("../../tests/data/rows-2.sql")].concat()).await;
    let store = scratch.open().await;
    let Row::Live { version: 41, state, rounds } = store.load(code("KRTM"), None).await.unwrap() else {
        panic!("the room is lost")
    };
    assert_eq!(parse_room(&state, &rounds).unwrap().holder_of("token-phone"), Ok(4));
    let past = store.past_game(code("KRTM"), 2).await.unwrap().unwrap();
    assert_eq!(serde_json::from_str::<table::room::PastGame>(&past).unwrap().number(), 2);
    assert_eq!(store.count_set_aside().await.unwrap(), 1);
}

async fn a_database_of_version_3_opens_whole(scratch: Scratch) {
    let schema = match scratch.location {
        Location::File(_) => include_str!("../../tests/data/sqlite-3.sql"),
        Location::Postgres(_) => include_str!("../../tests/data/postgres-3.sql"),
    };
    scratch.execute(&[schema, include_str!("../../tests/data/rows-3.sql")].concat()).await;
    let store = scratch.open().await;
    let Row::Live { version: 3, state, rounds } = store.load(code("KRTM"), None).await.unwrap() else {
        panic!("the room is lost")
    };
    assert!(parse_room(&state, &rounds).unwrap().is_slow());
    assert_eq!(store.count_slow_rooms().await.unwrap(), 1);
    assert_eq!(store.unused_lobbies().await.unwrap(), [], "a slow lobby is in use with nobody there");
    assert!(store.key("web push", "fresh".into()).await.unwrap().starts_with("yfWP"));
}

async fn nodes_that_race_to_make_a_key_end_with_the_same_one(scratch: Scratch) {
    let (one, other) = (scratch.open().await, scratch.open().await);
    let (first, second) = tokio::join!(one.key("a", "first".into()), other.key("a", "second".into()));
    assert_eq!(first.unwrap(), second.unwrap());
}

async fn the_last_ten_games_are_kept_until_the_room_expires(scratch: Scratch) {
    let store = scratch.open().await;
    store.create(new_room("KRTM", "a"), 9).await.unwrap();
    for number in 1..=11 {
        let past_games = vec![(number, format!("game {number}"))];
        assert!(store.save(Change { past_games, ..change("KRTM", number.into(), "s") }).await.unwrap());
    }
    let past = async |number| store.past_game(code("KRTM"), number).await.unwrap();
    assert_eq!([past(1).await, past(2).await, past(12).await], [None, Some("game 2".into()), None]);
    store.expire(code("KRTM"), 12, 0).await.unwrap();
    assert_eq!(past(11).await, None);
}
