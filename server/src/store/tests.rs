use std::fs;

use rusqlite::Connection;
use table::room::Room;
use tempfile::tempdir;

use super::*;

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn new_room(letters: &str, key: &str) -> NewRoom {
    NewRoom { code: code(letters), key: Some(key.into()), state: key.into(), due: 100 }
}

fn live(version: u64, state: &str) -> Row {
    Row::Live { version, state: state.into() }
}

#[tokio::test]
async fn a_code_and_a_key_each_make_one_room_up_to_the_limit() {
    let folder = tempdir().unwrap();
    let store = Store::open(&folder.path().join("new folder/rooms.db")).unwrap();
    for (letters, key, outcome) in [
        ("KRTM", "a", Created::New),
        ("BBBB", "a", Created::Already(code("KRTM"))),
        ("KRTM", "b", Created::CodeTaken),
        ("BBBB", "b", Created::New),
        ("CCCC", "c", Created::NoSpace),
    ] {
        assert_eq!(store.create(new_room(letters, key), 2).await.unwrap(), outcome);
    }
    assert_eq!(store.load(code("KRTM")).await.unwrap(), live(1, "a"));
}

#[tokio::test]
async fn of_two_writers_of_one_version_one_wins() {
    let folder = tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| Store::open(&folder.path().join("rooms.db")).unwrap());
    one.create(new_room("KRTM", "a"), 9).await.unwrap();
    let (first, second) = tokio::join!(
        one.save(code("KRTM"), 1, "true".into(), 5),
        other.save(code("KRTM"), 1, "false".into(), 5)
    );
    let (first, second) = (first.unwrap(), second.unwrap());
    assert_ne!(first, second);
    assert_eq!(other.load(code("KRTM")).await.unwrap(), live(2, &first.to_string()));
}

#[tokio::test]
async fn an_expired_room_is_remembered_for_a_time_and_its_code_is_free() {
    let folder = tempdir().unwrap();
    let store = Store::open(&folder.path().join("rooms.db")).unwrap();
    for letters in ["KRTM", "BBBB"] {
        store.create(new_room(letters, letters), 9).await.unwrap();
        assert_eq!(
            (store.due(99).await.unwrap(), store.due(100).await.unwrap()),
            (vec![], vec![code(letters)])
        );
        assert!(store.expire(code(letters), 1, 0).await.unwrap());
    }
    store.forget_long_expired(REMEMBER_EXPIRED_MS - 1).await.unwrap();
    assert_eq!(store.load(code("KRTM")).await.unwrap(), Row::Expired);
    assert_eq!(store.create(new_room("KRTM", "KRTM"), 1).await.unwrap(), Created::New);
    store.forget_long_expired(REMEMBER_EXPIRED_MS).await.unwrap();
    assert_eq!(store.load(code("KRTM")).await.unwrap(), live(3, "KRTM"));
    assert_eq!(store.load(code("BBBB")).await.unwrap(), Row::Missing);
}

#[tokio::test]
async fn a_write_is_acknowledged_exactly_when_it_is_kept_though_its_batch_fails() {
    let folder = tempdir().unwrap();
    let store = Store::open(&folder.path().join("rooms.db")).unwrap();
    let codes = ["BBBB", "CCCC", "DDDD"].map(code);
    for code in codes {
        store.create(new_room(code.as_str(), code.as_str()), 9).await.unwrap();
    }
    let fill_disk = |database: &Connection| database.pragma_update(None, "max_page_count", 1);
    store.0.run(Access::Read, fill_disk).await.unwrap();
    let save = |index: usize, size| store.save(codes[index], 1, "x".repeat(size), 0);
    let saved: [_; 3] = tokio::join!(save(0, 1), save(1, 100_000), save(2, 1)).into();
    assert!(saved[1].as_ref().is_err_and(|error| error.to_string().contains("full")));
    for (code, saved) in codes.into_iter().zip(saved) {
        let kept = if saved.is_ok() { live(2, "x") } else { live(1, code.as_str()) };
        assert_eq!(store.load(code).await.unwrap(), kept);
    }
}

#[tokio::test]
async fn a_database_of_version_1_opens_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("rooms.db");
    Connection::open(&path).unwrap().execute_batch(include_str!("../../tests/data/rooms-1.sql")).unwrap();
    let store = Store::open(&path).unwrap();
    let Row::Live { version: 41, state } = store.load(code("KRTM")).await.unwrap() else {
        panic!("the room is lost")
    };
    assert_eq!(serde_json::from_str::<Room>(&state).unwrap().holder_of("token-Ben"), Ok(1));
    assert_eq!(store.load(code("BBBB")).await.unwrap(), Row::Expired);
}

#[test]
fn a_file_that_is_not_ours_to_use_is_refused_untouched() {
    let newer = include_str!("../../tests/data/rooms-1.sql").replace("user_version = 1", "user_version = 99");
    for (made_by, reason) in [
        (Some(&*newer), "newer release"),
        (Some("CREATE TABLE notes (a)"), "other program"),
        (None, "not a database"),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join("rooms.db");
        match made_by {
            Some(statements) => Connection::open(&path).unwrap().execute_batch(statements).unwrap(),
            None => fs::write(&path, "a shopping list\n".repeat(99)).unwrap(),
        }
        let before = fs::read(&path).unwrap();
        assert!(Store::open(&path).err().unwrap().to_string().contains(reason));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}
