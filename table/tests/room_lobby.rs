mod common;

use ai::Character;
use common::room::{Party, credentials};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::json;
use table::room::{Cause, Code, Invitation, Presence, RoomCommand::*, Sitter};

fn names(party: &Party) -> Vec<String> {
    party.view(0).members.iter().map(|member| member.name.to_string()).collect()
}

#[test]
fn a_code_is_taken_as_people_type_and_paste_it() {
    for typed in [
        "KRTM",
        " krtm\n",
        "k r t m",
        "KR-TM",
        "“KRTM”",
        "ＫＲＴＭ",
        "\u{feff}KRTM",
        "https://dice.example/r/krtm",
        "dice.example:3000/r/KRTM/?from=chat#top",
        "Join me at https://dice.example/r/KRTM. See you!",
    ] {
        assert_eq!(typed.parse::<Code>().map(String::from), Ok("KRTM".into()), "{typed}");
    }
    for typed in ["", "KRT", "KRTMS", "KR7M", "КРТМ", "https://dice.example/"] {
        assert_eq!(typed.parse::<Code>().unwrap_err().cause, Cause::BadCode, "{typed}");
    }
    for typed in ["krtm-bcdf-ghjk-lmnp", "https://dice.example/r/KRTM#BCDFGHJKLMNP"] {
        assert_eq!(typed.parse::<Invitation>().unwrap().recovery.as_deref(), Some("BCDFGHJKLMNP"));
    }
}

#[test]
fn codes_have_no_vowel_and_spell_nothing_rude() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for code in (0..50_000).map(|_| Code::random(&mut rng).to_string()) {
        assert!(!code.contains(['A', 'E', 'I', 'O', 'U', 'Y']), "{code}");
        assert!(!["FCK", "KKK", "CNT", "SHT"].iter().any(|rude| code.contains(rude)), "{code}");
    }
}

#[test]
fn six_seats_with_names_that_differ_and_then_the_room_is_full() {
    let mut party = Party::of(&["Ana"], json!({}));
    for (index, name) in ["ana", "Nori", "you", "美咲", "ANA"].into_iter().enumerate() {
        party.join(name, &index.to_string()).unwrap();
    }
    assert_eq!(names(&party), ["Ana", "ana 2", "Nori 2", "you 2", "美咲", "ANA 3"]);
    assert_eq!(party.join("Gil", "gil"), Err(Cause::Full));
    assert_eq!(party.act(0, AddAi), Err(Cause::Full));
}

#[test]
fn a_key_or_a_recovery_code_gives_the_same_seat() {
    let party = Party::of(&["Ana", "Ben"], json!({}));
    assert_eq!(party.room.admitted_with(Some("key-Ben")), Some(&credentials("Ben")));
    assert_eq!(party.room.admitted_with(None), None);
    assert_eq!(party.room.recover("benx xxxx-xxxx"), Ok(&credentials("Ben")));
    assert_eq!(party.room.recover("").unwrap_err().cause, Cause::BadToken);
}

#[test]
fn only_the_host_runs_the_lobby() {
    let mut party = Party::of(&["Ana", "Ben"], json!({}));
    let order = vec![Sitter::Ai(Character::Nori), Sitter::Member(1), Sitter::Member(0)];
    let settings = serde_json::from_value(json!({"dice": 2, "rules": {"calza": true}})).unwrap();
    for command in
        [AddAi, Arrange { chairs: order.clone() }, Configure { settings }, Lock { locked: true }, Start]
    {
        assert_eq!(party.act(1, command.clone()), Err(Cause::NotHost));
        party.act(0, command).unwrap();
    }
    assert_eq!(party.view(1).table.unwrap().sitters, order);
    assert_eq!(party.table(1).game.position().dice(), [2, 2, 2]);
    assert_eq!(party.join("Cho", "cho"), Err(Cause::Locked));
    assert_eq!(party.act(0, Start), Err(Cause::InGame));
    party.act(0, Abandon).unwrap();
    assert_eq!(party.view(1).game, None);
    assert_eq!(party.act(0, Arrange { chairs: vec![Sitter::Member(0); 3] }), Err(Cause::Stale));
}

#[test]
fn an_ai_and_spoken_bids_exclude_each_other() {
    assert_eq!(Party::of(&["Ana"], json!({"bidding": "spoken"})).act(0, AddAi), Err(Cause::AiCannotHear));
    let mut party = Party::of(&["Ana"], json!({}));
    assert_eq!(party.act(0, Start), Err(Cause::TooFewPlayers));
    party.act(0, AddAi).unwrap();
    let settings = serde_json::from_value(json!({"bidding": "spoken"})).unwrap();
    assert_eq!(party.act(0, Configure { settings }), Err(Cause::AiCannotHear));
}

#[test]
fn someone_who_is_removed_cannot_walk_back_in() {
    let mut party = Party::of(&["Ana", "Ben"], json!({}));
    party.act(0, Remove { who: Sitter::Member(1) }).unwrap();
    assert_eq!(party.act(1, Sit), Err(Cause::Removed));
    assert_eq!(party.join("Other name", "Ben"), Err(Cause::Removed));
    assert_eq!(party.join("ben", "other key"), Err(Cause::Removed));
    party.wait(600_000);
    assert_eq!(party.join("Other name", "Ben"), Err(Cause::Removed));
    assert_eq!(party.join("ben", "other key"), Ok(2));
}

#[test]
fn hosting_passes_on_when_the_host_leaves_and_can_be_taken_while_they_are_away() {
    let mut party = Party::of(&["Ana", "Ben", "Cho"], json!({}));
    party.act(0, Leave).unwrap();
    assert_eq!(party.view(1).host, 1);
    party.absent.insert(1, Presence::Reconnecting);
    assert_eq!(party.act(2, TakeHost), Err(Cause::NotAway));
    party.absent.insert(1, Presence::Away);
    party.act(2, TakeHost).unwrap();
    assert_eq!(party.view(2).host, 2);
}

#[test]
fn a_late_arrival_watches_without_a_cup_and_sits_for_the_next_game() {
    let mut party = Party::playing(&["Ana", "Ben"], json!({"dice": 1}));
    let late = party.join("Cho", "cho").unwrap();
    party.act(late, Sit).unwrap();
    assert_eq!((party.table(late).seat(), party.table(late).game.cup()), (None, None));
    assert_eq!(party.act(late, party.a_move("1x2")), Err(Cause::NotAllowed));
    party.play("1x2 liar");
    party.act(0, Start).unwrap();
    assert_eq!(party.table(late).seat(), Some(2));
    assert_eq!(party.view(0).wins.iter().map(|(_, wins)| wins).sum::<u32>(), 1);
}

#[test]
fn watchers_are_limited_and_one_who_is_away_makes_space() {
    let mut party = Party::playing(&["Ana", "Ben"], json!({}));
    for watcher in 0..20 {
        party.join("Fan", &watcher.to_string()).unwrap();
    }
    assert_eq!(party.join("Fan", "late"), Err(Cause::TooManyWatchers));
    party.absent.insert(5, Presence::Away);
    party.join("Fan", "late").unwrap();
    assert_eq!(party.room.check_still_in(5).unwrap_err().cause, Cause::Left);
}

#[test]
fn coming_and_going_does_not_grow_a_room_without_end() {
    let mut party = Party::of(&["Ana"], json!({}));
    let mut sizes = Vec::new();
    for visit in 0..200 {
        let guest = party.join("Guest", &visit.to_string()).unwrap();
        party.act(guest, Leave).unwrap();
        sizes.push(json!(party.room)["members"].as_array().unwrap().len());
    }
    assert_eq!(sizes[199], sizes[50]);
}

#[test]
fn a_namesake_gets_past_a_lock_only_to_ask_or_to_free_a_deserted_room() {
    let mut party = Party::of(&["Ana", "Ben"], json!({}));
    party.act(0, Lock { locked: true }).unwrap();
    party.absent.insert(0, Presence::Away);
    let namesake = party.join("ana", "new browser").unwrap();
    assert_eq!(party.act(namesake, Sit), Err(Cause::Locked));
    assert_eq!(party.act(namesake, TakeHost), Err(Cause::NotAllowed));
    party.absent.insert(1, Presence::Away);
    party.act(namesake, TakeHost).unwrap();
}
