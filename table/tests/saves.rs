use serde_json::{Value, json};
use table::Table;

fn format_1() -> Value {
    serde_json::from_str(include_str!("data/table-1.json")).unwrap()
}

#[test]
fn format_1_opens_whole() {
    let table: Table = serde_json::from_value(format_1()).unwrap();
    assert_eq!(table.position().dice(), [5, 5, 4]);
    assert_eq!(table.position().standing_bid(), Some((2, "3x5".parse().unwrap())));
    assert_eq!(json!(table), format_1());
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/format", json!(2), "reads format 1, not 2"),
        ("/players", json!(["you"]), "do not match the seats"),
        ("/seed", json!([1]), "invalid length"),
        ("/record/rounds", json!([]), "first round is missing"),
        ("/record/rounds/1/cups/1", json!(null), "cup is hidden"),
        ("/record/rounds/0/moves/1/1", json!("1x2"), "does not raise"),
    ] {
        let mut save = format_1();
        *save.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Table>(save).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}
