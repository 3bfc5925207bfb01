use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use table::{CupState, Lesson, Line, LoneCup, OnePhone, Score, Stage, Table};

const TABLE_1: &str = include_str!("data/table-1.json");
const ONE_PHONE_1: &str = include_str!("data/one-phone-1.json");
const LESSON_1: &str = include_str!("data/lesson-1.json");
const CUP_1: &str = include_str!("data/cup-1.json");

/// Opens a fixture, and checks that nothing of it was dropped.
fn open_whole<T: Serialize + DeserializeOwned>(fixture: &str) -> T {
    let opened: T = serde_json::from_str(fixture).unwrap();
    assert_eq!(json!(opened), serde_json::from_str::<Value>(fixture).unwrap());
    opened
}

fn assert_refused<T: DeserializeOwned + Debug>(fixture: &str, damage: &[(&str, Value, &str)]) {
    for (pointer, value, cause) in damage {
        let mut save: Value = serde_json::from_str(fixture).unwrap();
        *save.pointer_mut(pointer).unwrap() = value.clone();
        let error = serde_json::from_value::<T>(save).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn each_format_1_opens_whole() {
    let table: Table = open_whole(TABLE_1);
    assert_eq!(table.position().dice(), [5, 5, 4]);
    assert_eq!(table.position().standing_bid(), Some((2, "3x5".parse().unwrap())));

    let phone: OnePhone = open_whole(ONE_PHONE_1);
    assert_eq!(phone.stage(), Stage::Rolled { seat: 2, next: Some(1) });
    assert_eq!(phone.view().ghost_score(0, ..), Score { right: 1, of: 1 });

    assert!(matches!(open_whole::<Lesson>(LESSON_1).cue().line, Line::NoPassing { .. }));

    let cup: LoneCup = open_whole(CUP_1);
    assert_eq!((cup.state(), cup.dice()), (CupState::Covered, 3));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    assert_refused::<Table>(
        TABLE_1,
        &[
            ("/format", json!(2), "reads format 1, not 2"),
            ("/players", json!(["you"]), "do not match the seats"),
            ("/seed", json!([1]), "invalid length"),
            ("/bidding", json!("spoken"), "an AI sits at a table"),
            ("/record/rounds", json!([]), "first round is missing"),
            ("/record/rounds/1/cups/1", json!(null), "cup is hidden"),
            ("/record/rounds/0/moves/1/1", json!("1x2"), "does not raise"),
        ],
    );
    assert_refused::<OnePhone>(
        ONE_PHONE_1,
        &[
            ("/holder", json!(0), "not in the round"),
            ("/to_roll", json!([7]), "not in the round"),
            ("/table/guesses/0/seat", json!(9), "not by a ghost"),
            ("/table/players/0/person/name", json!(" "), "cannot be blank"),
        ],
    );
    assert_refused::<Lesson>(LESSON_1, &[("/scene", json!("ghost"), "not that scene's")]);
    assert_refused::<LoneCup>(CUP_1, &[("/faces", json!(vec![1; 6]), "too many dice")]);
}
