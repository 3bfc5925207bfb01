//! Slow rooms, and whom they notify.

mod common;

use common::{
    reloaded,
    room::{Party, THREE, push_target},
};
use serde_json::json;
use table::room::{Cause, MemberId, Occasion, Occasion::*, Presence, RoomCommand::*, Stage};

const DAY: u64 = 24 * 60 * 60 * 1000;

/// Everyone has asked for notifications and closed the app.
fn slow_lobby(names: &[&str]) -> Party {
    let mut party = Party::up_to_date(
        names,
        json!({"slow": true, "dice": 2, "turn_seconds": 30, "rules": {"calza": true}}),
    );
    for member in 0..names.len() as MemberId {
        party.act(member, Subscribe { target: Some(push_target(member)) }).unwrap();
        party.absent.insert(member, Presence::Away);
    }
    party
}

fn slow_game(names: &[&str]) -> Party {
    let mut party = slow_lobby(names);
    party.act(0, Start).unwrap();
    alerts_within(&mut party, 0);
    party
}

fn alerts_within(party: &mut Party, ms: u64) -> Vec<(MemberId, Occasion)> {
    party.room = reloaded(&party.room);
    party.wait(ms);
    party.alerts.drain(..).map(|alert| (alert.target.endpoint.parse().unwrap(), alert.occasion)).collect()
}

#[test]
fn nobody_is_away_and_nothing_is_done_for_them() {
    let mut party = slow_game(THREE);
    let (turn, before) = (party.on_turn(), party.table(0).moment());
    let other = if turn == 1 { 2 } else { 1 };
    party.wait(13 * DAY);
    assert_eq!(party.table(0).moment(), before);
    assert!(party.view(0).members.iter().all(|member| member.presence != Presence::Away));
    for command in [HandToAi { seat: turn as usize }, TakeHost] {
        assert_eq!(party.act(other, command), Err(Cause::NotAway));
    }
    assert!(!party.table(0).game.position().rules().calza);
    assert!(!slow_lobby(THREE).with_context(|context| slow_lobby(THREE).room.is_unused(context)));
}

#[test]
fn it_is_kept_for_two_weeks_after_the_last_move_with_one_warning() {
    let mut party = slow_game(&THREE[..2]);
    assert_eq!(alerts_within(&mut party, 11 * DAY), []);
    party.play("1x2");
    assert_eq!((party.room.expires_at(), alerts_within(&mut party, 12 * DAY - 1).len()), (25 * DAY, 1));
    assert_eq!(alerts_within(&mut party, DAY), [(0, Expiring), (1, Expiring)]);
    party.act(1, Keep).unwrap();
    assert_eq!(party.view(0).expires_at, party.now + 14 * DAY);
    assert_eq!(alerts_within(&mut party, 14 * DAY).len(), 2);
}

#[test]
fn subscribing_again_neither_keeps_the_room_nor_loses_a_reminder() {
    let mut party = slow_game(&THREE[..2]);
    party.absent.clear();
    party.play("1x2");
    party.wait(DAY);
    let turn = party.on_turn();
    party.act(turn, Subscribe { target: Some(push_target(turn)) }).unwrap();
    party.absent.insert(turn, Presence::Away);
    party.wait(0);
    assert_eq!((party.room.expires_at(), party.alerts.len()), (14 * DAY, 1));

    let stands =
        |party: &Party| party.with_context(|context| party.room.still_calls_for(&party.alerts[0], context));
    party.act(1 - turn, Keep).unwrap();
    assert!(stands(&party));
    party.play("1x3");
    assert!(!stands(&party));
}

#[test]
fn a_friend_who_joins_days_later_can_start_and_the_others_are_told() {
    let mut party = slow_lobby(THREE);
    party.wait(3 * DAY);
    let dee = party.arrive("Dee").unwrap();
    assert_eq!(party.view(dee).summary(None).stage, Stage::CanStart);
    party.act(dee, Start).unwrap();
    let expected = (0..3).map(|member| (member, if member == party.on_turn() { YourTurn } else { Started }));
    assert_eq!(expected.collect::<Vec<_>>(), alerts_within(&mut party, DAY));
}

#[test]
fn a_turn_brings_one_notification_and_none_while_its_player_looks() {
    let mut party = slow_game(&THREE[..2]);
    party.play("1x2");
    let turn = party.on_turn();
    assert_eq!(alerts_within(&mut party, DAY), [(turn, YourTurn)]);
    for presence in [Presence::Here, Presence::Away] {
        party.absent.insert(turn, presence);
        assert_eq!(alerts_within(&mut party, DAY), []);
    }

    party.absent.remove(&(1 - turn));
    party.play("1x3");
    assert_eq!(alerts_within(&mut party, 10_000), []);
    party.absent.insert(1 - turn, Presence::Reconnecting);
    assert_eq!(alerts_within(&mut party, 10_000), [], "a reload is not leaving");
    party.absent.insert(1 - turn, Presence::Away);
    assert_eq!(alerts_within(&mut party, DAY), [(1 - turn, YourTurn)]);
}

#[test]
fn a_reveal_holds_nobody_up_and_the_end_is_told() {
    let mut party = slow_game(&THREE[..2]);
    party.absent.clear();
    party.play("4x6 liar");
    party.act(1, Ready { round: 0, game_number: None }).unwrap();
    party.wait(0);
    assert!(party.table(0).game.position().in_round());

    party.absent.insert(1, Presence::Away);
    party.play_to_the_end();
    assert_eq!(alerts_within(&mut party, 14 * DAY).last(), Some(&(1, Over)));
}

#[test]
fn a_subscription_can_be_ended_and_is_shown_to_nobody() {
    let mut party = slow_game(&THREE[..2]);
    assert!(!json!(party.view(0)).to_string().contains("p256dh"));
    party.act(0, Subscribe { target: None }).unwrap();
    party.room = party.room.without_subscription("1").unwrap();
    party.play("1x2");
    assert_eq!(alerts_within(&mut party, 14 * DAY), []);
}

#[test]
fn a_live_game_can_turn_slow_and_change_in_no_other_way() {
    let live = json!({"turn_seconds": 30, "rules": {"calza": true}});
    let mut party = Party::up_to_date(THREE, live.clone());
    party.act(0, Start).unwrap();
    party.play("1x2");
    party.absent.insert(2, Presence::Away);
    party.act(0, HandToAi { seat: 2 }).unwrap();
    assert_eq!(party.configure(json!({"slow": true, "dice": 1})), Err(Cause::InGame));
    party.configure(json!({"slow": true})).unwrap();
    assert!(party.view(0).table.unwrap().stand_ins.is_empty());
    for member in 0..3 {
        assert!(party.act(member, party.a_move("calza")).is_err());
    }
    party.wait(2 * DAY);
    assert_eq!(party.table(0).moment().after, 1);
    party.configure(json!({})).unwrap();
    assert_eq!(party.room.expires_at(), party.now + DAY);
}

#[test]
fn a_host_with_the_first_app_does_not_end_slowness_by_changing_a_setting() {
    let mut party = Party::of(THREE, json!({"slow": true}));
    party.configure(json!({"dice": 3})).unwrap();
    assert!(party.room.is_slow());
}
