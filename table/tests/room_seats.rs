//! A person is their seat, on whatever browser.

mod common;

use common::room::{Party, THREE};
use engine::Call;
use serde_json::json;
use table::{
    Heard,
    room::{Cause, EventKind, MemberId, Presence, RoomCommand, RoomCommand::*, Sitter},
};

#[test]
fn a_seat_that_is_asked_for_brings_no_cup_until_the_next_round_and_can_be_taken_back() {
    let mut party = Party::playing(THREE, json!({}));
    party.act(0, Lock { locked: true }).unwrap();
    let owner = party.on_turn();
    let (helper, name) = ((owner + 1) % 3, THREE[owner as usize]);
    party.absent.insert(owner, Presence::Away);
    let asker = party.join(name, "new browser").unwrap();
    assert_eq!(party.act(asker, AskForSeat { of: helper }), Err(Cause::NotAway));
    party.act(asker, AskForSeat { of: owner }).unwrap();
    let approve = AnswerRequest { from: asker, approve: true };
    assert_eq!(party.act(asker, approve.clone()), Err(Cause::NotAllowed));
    party.act(helper, approve).unwrap();
    assert_eq!(party.view(0).events.last().unwrap().kind, EventKind::SeatGiven);

    let mut refused = Party { absent: Default::default(), ..party.clone() };
    refused.act(owner, AnswerRequest { from: asker, approve: false }).unwrap();
    refused.play("2x3 liar");
    assert_eq!(refused.table(asker).seat(), None);

    party.wait(3000);
    assert_eq!(party.table(asker).game.cup(), None);
    party.play("liar");
    party.wait(12_000);
    assert_eq!(party.table(asker).seat(), Some(owner as usize));
    assert_eq!(party.view(asker).member(asker).unwrap().name.as_str(), name);
    assert_eq!(party.table(owner).game.cup(), None);

    party.absent.clear();
    party.act(owner, TakeSeatBack).unwrap();
    assert_eq!((party.table(owner).seat(), party.table(asker).seat()), (Some(owner as usize), None));
    assert_eq!(party.act(asker, TakeSeatBack), Err(Cause::Stale));
}

/// Someone in a new browser is granted the seat of member 1, and member 0 approves.
fn grant_bens_seat(party: &mut Party) -> MemberId {
    party.absent.insert(1, Presence::Away);
    let asker = party.join("Ben", "new browser").unwrap();
    party.act(asker, AskForSeat { of: 1 }).unwrap();
    party.act(0, AnswerRequest { from: asker, approve: true }).unwrap();
    asker
}

#[test]
fn a_spoken_round_between_two_can_end_while_a_seat_changes_hands() {
    let mut party = Party::playing(&["Ana", "Ben"], json!({"bidding": "spoken"}));
    let asker = grant_bens_seat(&mut party);
    let heard = Heard { bid: "4x6".parse().unwrap(), ones_bid: false };
    party
        .act(0, RoomCommand::Call { round: 0, call: Call::Liar, bidder: 1, heard, game_number: None })
        .unwrap();
    party.act(asker, Agree { claim: 1 }).unwrap();
    assert_eq!(party.table(asker).seat(), Some(1));
}

#[test]
fn whoever_is_granted_a_second_seat_gives_up_their_claim_to_the_first() {
    let mut party = Party::of(THREE, json!({}));
    grant_bens_seat(&mut party);
    party.absent = [(2, Presence::Away)].into();
    party.act(1, AskForSeat { of: 2 }).unwrap();
    party.act(0, AnswerRequest { from: 1, approve: true }).unwrap();
    party.act(0, Start).unwrap();
    party.act(2, TakeSeatBack).unwrap();
    assert_eq!(party.act(1, TakeSeatBack), Err(Cause::Stale));
}

/// Ana, the host, loses her browser during a game, and Ben lets her new one have the seat.
fn ana_on_a_new_browser() -> (Party, MemberId) {
    let mut party = Party::playing(THREE, json!({}));
    party.play("2x3 liar");
    party.absent.insert(0, Presence::Away);
    let ana = party.join("Ana", "new browser").unwrap();
    party.act(ana, AskForSeat { of: 0 }).unwrap();
    party.act(1, AnswerRequest { from: ana, approve: true }).unwrap();
    (party, ana)
}

#[test]
fn a_regained_seat_brings_the_name_and_the_hosting_and_leaves_nobody_extra() {
    let (party, ana) = ana_on_a_new_browser();
    assert_eq!(party.names(), THREE);
    assert_eq!((party.view(1).host, party.view(1).chairs[0]), (ana, Sitter::Member(ana)));
    assert!(party.view(ana).may.abandon);
}

#[test]
fn leaving_a_regained_seat_is_an_ordinary_leave() {
    let (mut party, ana) = ana_on_a_new_browser();
    party.act(ana, Leave).unwrap();
    let view = party.view(1);
    assert_eq!((view.host, view.table.unwrap().stand_ins), (1, vec![0]));
    assert_eq!(party.names(), ["Ben", "Cho"]);
    assert_eq!(party.act(0, TakeSeatBack), Err(Cause::Left));
}

#[test]
fn someone_is_removed_with_all_their_browsers() {
    let mut party = Party::of(THREE, json!({}));
    let ben = grant_bens_seat(&mut party);
    party.act(0, Remove { who: Sitter::Member(ben) }).unwrap();
    assert_eq!(party.act(1, TakeSeatBack), Err(Cause::Removed));
    assert_eq!(party.join("Someone else", "Ben"), Err(Cause::Removed));
}

#[test]
fn the_old_browser_can_leave_without_taking_the_seat_with_it() {
    let (mut party, ana) = ana_on_a_new_browser();
    party.absent.clear();
    assert_eq!(party.view(0).member(0).unwrap().lost_seat_to, Some(ana));
    assert_eq!(party.act(0, Abandon), Err(Cause::NotHost));
    party.act(0, Leave).unwrap();
    assert_eq!((party.names().len(), party.table(ana).seat()), (3, Some(0)));
}

#[test]
fn an_old_browser_that_is_still_open_hands_over_the_seat_and_its_cup_at_once() {
    let mut party = Party::playing(THREE, json!({}));
    let cup = party.table(1).game.cup().cloned();
    let ben = party.join("Ben", "new browser").unwrap();
    assert_eq!(party.view(ben).may.namesake, Some(1));
    party.act(ben, AskForSeat { of: 1 }).unwrap();
    party.act(1, AnswerRequest { from: ben, approve: true }).unwrap();
    assert_eq!((party.table(ben).game.cup().cloned(), party.table(1).game.cup()), (cup, None));
}

#[test]
fn an_owner_who_is_not_away_has_twenty_seconds_to_refuse_what_the_table_allows() {
    for presence in [Presence::Here, Presence::Reconnecting] {
        let mut party = Party::of(THREE, json!({}));
        party.absent.insert(1, presence);
        let ben = party.join("Ben", "new browser").unwrap();
        party.act(ben, AskForSeat { of: 1 }).unwrap();
        party.act(0, AnswerRequest { from: ben, approve: true }).unwrap();
        party.wait(19_999);
        assert_eq!(party.view(0).chairs, [0, 1, 2].map(Sitter::Member));
        party.wait(1);
        assert_eq!(party.view(0).chairs, [0, ben, 2].map(Sitter::Member));
    }
}

#[test]
fn a_browser_that_is_open_but_unattended_does_not_hold_up_the_round() {
    let mut party = Party::playing(THREE, json!({}));
    let owner = party.on_turn();
    let asker = party.join(THREE[owner as usize], "new browser").unwrap();
    party.act(asker, AskForSeat { of: owner }).unwrap();
    party.act((owner + 1) % 3, AnswerRequest { from: asker, approve: true }).unwrap();
    party.wait(20_000);
    party.play("liar");
    assert_eq!(party.table(asker).seat(), Some(owner as usize));
}

#[test]
fn the_only_person_at_a_table_gets_the_seat_by_name_but_cannot_end_the_game() {
    let mut party = Party::of(&["Ana"], json!({}));
    for command in [AddAi, Start] {
        party.act(0, command).unwrap();
    }
    party.absent.insert(0, Presence::Away);
    let (other, ana) = (party.join("Ben", "ben").unwrap(), party.join("Ana", "new browser").unwrap());
    party.act(other, AskForSeat { of: 0 }).unwrap();
    assert!(!party.view(other).requests[0].approved);
    party.act(ana, AskForSeat { of: 0 }).unwrap();
    party.wait(120_000);
    assert_eq!(party.table(ana).seat(), Some(0));

    assert_eq!(party.act(ana, Abandon), Err(Cause::NotAllowed));
    party.act(ana, Leave).unwrap();
    assert_eq!((party.view(0).host, party.table(0).seat()), (0, Some(0)));
}

#[test]
fn a_namesake_of_any_length_is_asked_from_the_first_second_and_through_a_lock() {
    for name in ["Bo", "Maximiliano Fernan", "Maximiliano Fernande", "O'Hara"] {
        let mut party = Party::playing(&["Ana", name], json!({}));
        party.act(0, Lock { locked: true }).unwrap();
        let typed = name.to_lowercase().replace('\'', "’");
        assert_eq!(party.join(&typed, "new browser"), Err(Cause::Locked));
        party.absent.insert(1, Presence::Reconnecting);
        let newcomer = party.join(&typed, "new browser").unwrap();
        assert_eq!(party.view(newcomer).may.namesake, Some(1), "{name}");
        party.act(newcomer, NotMe).unwrap();
        assert_eq!(party.view(newcomer).may.namesake, None);
    }
}

#[test]
fn of_two_with_one_name_the_one_who_is_missing_is_offered() {
    let mut party = Party::playing(&["Sam", "Sam", "Cho"], json!({}));
    party.absent.insert(1, Presence::Reconnecting);
    let sam = party.join("Sam", "new browser").unwrap();
    assert_eq!(party.view(sam).may.namesake, Some(1));
}

#[test]
fn sitting_down_for_the_next_game_keeps_a_request() {
    for sits_before_approval in [true, false] {
        let mut party = Party::playing(THREE, json!({}));
        party.absent.insert(1, Presence::Away);
        let ben = party.join("Ben", "new browser").unwrap();
        party.act(ben, AskForSeat { of: 1 }).unwrap();
        let mut steps = [(0, AnswerRequest { from: ben, approve: true }), (ben, Sit)];
        steps.rotate_left(sits_before_approval.into());
        for (by, command) in steps {
            party.act(by, command).unwrap();
        }
        party.play("2x3 liar");
        assert_eq!(party.view(0).chairs, [0, ben, 2].map(Sitter::Member));
    }
}

#[test]
fn a_second_browser_in_the_lobby_ends_with_one_chair() {
    for (presence, chairs_meanwhile) in
        [(Presence::Here, 3), (Presence::Reconnecting, 2), (Presence::Away, 2)]
    {
        let mut party = Party::of(&["Ana", "Ben"], json!({}));
        party.absent.insert(0, presence);
        let ana = party.join("Ana", "new browser").unwrap();
        assert_eq!((party.view(ana).chairs.len(), party.view(ana).may.namesake), (chairs_meanwhile, Some(0)));
        party.act(ana, AskForSeat { of: 0 }).unwrap();
        party.act(1, AnswerRequest { from: ana, approve: true }).unwrap();
        party.wait(20_000);
        assert_eq!((party.view(1).host, party.view(1).chairs), (ana, [ana, 1].map(Sitter::Member).into()));
        party.act(ana, Leave).unwrap();
        assert_eq!(party.names(), ["Ben"]);
    }
}

#[test]
fn the_first_browser_can_take_the_seat_back_after_any_number_of_others() {
    let mut party = Party::of(THREE, json!({}));
    let mut holder = 1;
    for attempt in 0..9 {
        party.absent.insert(holder, Presence::Away);
        let asker = party.join("Ben", &attempt.to_string()).unwrap();
        party.act(asker, AskForSeat { of: holder }).unwrap();
        party.act(0, AnswerRequest { from: asker, approve: true }).unwrap();
        holder = asker;
    }
    assert_eq!(party.room.member_ids().count(), 6);
    party.act(1, TakeSeatBack).unwrap();
    assert_eq!(party.view(0).chairs, [0, 1, 2].map(Sitter::Member));
}

#[test]
fn a_creator_who_changes_browser_before_anyone_comes_hosts_and_leaves_like_any_other() {
    let mut party = Party::of(&["Ana"], json!({}));
    party.absent.insert(0, Presence::Away);
    let ana = party.join("Ana", "new browser").unwrap();
    party.act(ana, AskForSeat { of: 0 }).unwrap();
    let ben = party.join("Ben", "ben").unwrap();
    party.act(ana, Start).unwrap();
    assert!(party.view(ana).may.abandon);
    party.act(ana, Leave).unwrap();
    assert_eq!((party.view(ben).host, party.names()), (ben, vec!["Ben".into()]));
}

#[test]
fn asking_for_a_lone_players_seat_and_leaving_does_not_get_their_game_played_out() {
    let mut party = Party::of(&["Ana"], json!({}));
    for command in [AddAi, Start] {
        party.act(0, command).unwrap();
    }
    party.absent.insert(0, Presence::Away);
    let stranger = party.join("Ana", "stranger").unwrap();
    party.act(stranger, AskForSeat { of: 0 }).unwrap();
    party.act(stranger, Leave).unwrap();
    party.wait(3_600_000);
    assert_eq!(party.table(0).moment().round, 0);
}

#[test]
fn a_request_outlasts_the_game_though_its_asker_had_sat_down_for_the_next() {
    let mut party = Party::playing(&["Ana", "Ben"], json!({"dice": 1}));
    party.play("1x2");
    party.absent.insert(0, Presence::Away);
    let ana = party.join("Ana", "new browser").unwrap();
    party.act(ana, Sit).unwrap();
    party.act(ana, AskForSeat { of: 0 }).unwrap();
    party.act(1, AnswerRequest { from: ana, approve: true }).unwrap();
    party.play("liar");
    assert_eq!(party.view(1).chairs, [ana, 1].map(Sitter::Member));
}
