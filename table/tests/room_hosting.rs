//! Who hosts, and whom a host can remove.

mod common;

use common::room::{Party, THREE};
use serde_json::json;
use table::room::{Cause, Presence, RoomCommand, RoomCommand::*, Sitter};

fn remove(member: u32) -> RoomCommand {
    Remove { who: Sitter::Member(member) }
}

fn all_go_away(party: &mut Party) {
    party.absent = party.room.member_ids().map(|id| (id, Presence::Away)).collect();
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

#[test]
fn hosting_passes_to_someone_who_is_present() {
    for bens_presence in [Presence::Reconnecting, Presence::Away] {
        let mut party = Party::playing(THREE, json!({}));
        party.absent.insert(1, bens_presence);
        party.act(0, Leave).unwrap();
        assert_eq!(party.view(2).host, 2);
    }
}

#[test]
fn a_stranger_who_takes_over_can_remove_nobody_and_end_nothing() {
    for mut party in [Party::of(THREE, json!({})), Party::playing(THREE, json!({}))] {
        let stranger = party.join("Zed", "zed").unwrap();
        party.absent = [0, 1, 2].map(|id| (id, Presence::Away)).into();
        party.act(stranger, TakeHost).unwrap();
        if party.view(0).game.is_some() {
            assert_eq!(party.act(stranger, Abandon), Err(Cause::NotAllowed));
        } else {
            party.act(stranger, Start).unwrap();
        }
        for player in 0..3 {
            assert_eq!(party.act(stranger, remove(player)), Err(Cause::NotAllowed));
        }
        party.absent.remove(&0);
        party.wait(0);
        assert_eq!(party.view(0).host, 0, "the hosting goes back to the first regular who returns");
    }
}

#[test]
fn a_stranger_gains_nothing_by_letting_their_own_second_browser_into_a_seat() {
    let mut party = Party::playing(THREE, json!({}));
    party.act(0, Abandon).unwrap();
    all_go_away(&mut party);
    let (stranger, second) = (party.join("Zed", "zed").unwrap(), party.join("Ana", "second").unwrap());
    party.act(second, AskForSeat { of: 0 }).unwrap();
    party.act(stranger, AnswerRequest { from: second, approve: true }).unwrap();
    assert_eq!(party.act(second, remove(1)), Err(Cause::NotAllowed));
    party.act(second, Leave).unwrap();
    assert_eq!(party.names(), ["Ana", "Ben", "Cho", "Zed"]);
}

#[test]
fn strangers_cannot_crowd_out_a_player_who_has_stood_up() {
    let mut party = Party::playing(THREE, json!({}));
    party.act(0, Abandon).unwrap();
    party.act(1, Stand).unwrap();
    party.act(0, Start).unwrap();
    all_go_away(&mut party);
    for visit in 0..30 {
        _ = party.join("Zed", &visit.to_string());
    }
    assert!(party.view(0).member(1).is_some());
}

#[test]
fn a_player_who_takes_over_has_all_of_a_hosts_powers() {
    let mut party = Party::playing(THREE, json!({}));
    party.absent.insert(0, Presence::Away);
    for command in [TakeHost, remove(0), Abandon] {
        party.act(2, command).unwrap();
    }
}

#[test]
fn a_guest_who_takes_over_can_remove_those_who_come_later() {
    let mut party = Party::of(&["Ana", "Ben"], json!({}));
    party.absent.insert(0, Presence::Away);
    party.act(1, TakeHost).unwrap();
    let pest = party.join("Zed", "zed").unwrap();
    assert_eq!(party.view(1).may.remove, [pest]);
}

#[test]
fn a_removal_can_be_undone_with_the_seat_and_the_wins() {
    let mut party = Party::playing(THREE, json!({"dice": 1}));
    while party.view(0).wins_of(Sitter::Member(1)) == 0 {
        party.play("1x2 liar");
        party.wait(12_000);
        _ = party.act(0, Start);
    }
    let cup = party.table(1).game.cup().cloned();
    party.act(0, remove(1)).unwrap();
    assert_eq!(party.view(0).wins_of(Sitter::Member(1)), 0);
    assert_eq!(party.view(0).may.readmit, [(1, common::name("Ben"))]);
    assert_eq!(party.act(2, Readmit { member: 1 }), Err(Cause::NotHost));
    party.act(0, Readmit { member: 1 }).unwrap();

    let view = party.view(1);
    assert_eq!((party.names().len(), view.wins_of(Sitter::Member(1))), (3, 1));
    assert!(view.chairs.contains(&Sitter::Member(1)) && view.table.unwrap().stand_ins.is_empty());
    assert_eq!((party.table(1).game.cup().cloned(), party.names()[1].as_str()), (cup, "Ben"));
}

#[test]
fn a_watcher_who_came_early_has_no_power_over_the_players() {
    for creator_leaves in [true, false] {
        let mut party = Party::of(&["Ana", "Zed", "Ben", "Cho"], json!({}));
        party.act(1, Stand).unwrap();
        if creator_leaves {
            party.act(0, Leave).unwrap();
            assert_eq!(party.view(2).host, 2);
        } else {
            all_go_away(&mut party);
            party.absent.remove(&1);
            party.act(1, TakeHost).unwrap();
            party.act(1, Sit).unwrap();
        }
        assert!(party.view(1).may.remove.is_empty());
    }
}

#[test]
fn before_the_first_game_a_stranger_with_two_browsers_cannot_remove_those_who_are_away() {
    let mut party = Party::of(&["Ana", "Ben"], json!({}));
    all_go_away(&mut party);
    let (stranger, second) = (party.join("Zed", "zed").unwrap(), party.join("Ana", "second").unwrap());
    party.act(second, AskForSeat { of: 0 }).unwrap();
    party.act(stranger, AnswerRequest { from: second, approve: true }).unwrap();
    party.act(second, Start).unwrap();
    assert_eq!(party.act(second, remove(1)), Err(Cause::NotAllowed));
    party.act(second, Leave).unwrap();
    let view = party.view(0);
    assert_eq!(
        (party.table(0).seat(), view.host, view.table.unwrap().stand_ins),
        (Some(0), stranger, vec![0])
    );
}

#[test]
fn friends_can_play_on_without_a_creator_who_never_comes_back() {
    let mut party = Party::of(THREE, json!({}));
    party.absent.insert(0, Presence::Away);
    party.act(1, TakeHost).unwrap();
    assert_eq!(party.act(1, Unseat { member: 2 }), Err(Cause::NotAway));
    party.act(1, Unseat { member: 0 }).unwrap();
    party.act(1, Start).unwrap();
    assert_eq!((party.table(1).players.len(), party.names().len()), (2, 3));
}

#[test]
fn the_player_whose_name_an_impostor_used_is_not_told_that_they_were_removed() {
    let mut party = Party::playing(THREE, json!({}));
    party.act(0, Lock { locked: true }).unwrap();
    party.absent.insert(1, Presence::Away);
    let impostor = party.join("Ben", "impostor").unwrap();
    party.act(0, remove(impostor)).unwrap();
    assert_eq!(party.join("Ben", "new phone"), Err(Cause::Locked));
    party.act(0, Lock { locked: false }).unwrap();
    party.join("Ben", "new phone").unwrap();
}
