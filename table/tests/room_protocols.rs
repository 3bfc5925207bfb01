//! An older app is kept out of a game that it would misread, and out of nothing else.

mod common;

use common::room::{Party, THREE};
use serde_json::json;
use table::room::{Cause, FIRST_PROTOCOL, PROTOCOL, RoomCommand::*};

#[test]
fn each_newer_rule_shuts_out_the_first_protocol() {
    for rules in [
        json!({"loss": "difference"}),
        json!({"loss": "life"}),
        json!({"palifico": true, "strict_palifico": true}),
    ] {
        let mut party = Party::up_to_date(THREE, json!({}));
        party.configure(json!({"rules": rules})).unwrap();
        assert_eq!(party.join("Old", "old"), Err(Cause::UpdateNeeded));
        assert!(party.room.check_readable(FIRST_PROTOCOL).is_err());
    }
}

#[test]
fn the_host_is_told_whose_app_stands_in_the_way_until_it_is_updated() {
    let mut party = Party::up_to_date(&THREE[..2], json!({}));
    let old = party.join("Olga", "old").unwrap();
    let settings = serde_json::from_value(json!({"rules": {"loss": "life"}})).unwrap();
    let refused = party
        .with_context(|context| party.room.after(0, 99, Configure { settings }, [0; 32].into(), context));
    assert!(
        refused.is_err_and(|error| error.cause == Cause::OldApp && json!(error).to_string().contains("Olga"))
    );
    party.configure(json!({"rotate": true, "rules": {"calza": true}})).unwrap();

    party.room = party.room.noting_protocol(old, PROTOCOL).unwrap();
    party.act(0, Configure { settings }).unwrap();
}

#[test]
fn an_older_host_leaves_alone_the_settings_that_it_does_not_know() {
    let mut party = Party::of(THREE, json!({"rotate": true, "odds_meter": true}));
    party.configure(json!({"dice": 2})).unwrap();
    let settings = party.view(0).settings;
    assert_eq!((settings.dice, settings.rotate, settings.odds_meter), (2, true, Some(true)));
}

#[test]
fn going_back_to_the_old_rules_clears_the_game_that_an_older_app_could_not_read() {
    let mut party = Party::up_to_date(THREE, json!({}));
    party.configure(json!({"rules": {"loss": "life", "lives": 1}})).unwrap();
    party.act(0, Start).unwrap();
    party.play_to_the_end();
    party.configure(json!({})).unwrap();
    let old = party.join("Old", "old").unwrap();
    assert!(party.view(old).game.is_none() && party.view(old).night.is_some());
}

#[test]
fn a_full_room_still_refuses_the_first_protocol_which_knows_no_queue() {
    let mut party = Party::up_to_date(&["A", "B", "C", "D", "E", "F"], json!({}));
    assert_eq!(party.join("Old", "old"), Err(Cause::Full));
    assert_eq!(party.arrive("New").map(|id| party.view(id).place_in_queue(id)), Ok(Some(1)));
}
