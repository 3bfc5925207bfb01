mod common;

use common::{room::Party, seeded};
use engine::{Call, Ending};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, from_value, json};
use table::{
    Heard, Verdict,
    room::{self, Cause, EventKind, MemberId, Presence, Room, RoomCommand, RoomCommand::*, Sitter},
};

const THREE: &[&str] = &["Ana", "Ben", "Cho"];

fn bids(party: &Party) -> usize {
    party.table(0).moment().after
}

fn last_event(party: &Party) -> EventKind {
    party.view(0).events.last().unwrap().kind
}

#[test]
fn a_resent_command_acts_once() {
    let mut party = Party::playing(THREE, json!({}));
    let (mover, bid) = (party.on_turn(), party.a_move("2x3"));
    party.act(mover, bid.clone()).unwrap();
    let id = party.commands;
    party.play("2x4 2x5");
    let again =
        party.with_context(|context| party.room.after(mover, id, bid.clone(), [0; 32].into(), context));
    assert_eq!(again, Ok(None));
    assert_eq!(party.act(mover, bid), Err(Cause::Stale));
}

#[test]
fn of_a_calza_and_a_raise_the_first_wins_and_the_other_costs_nothing() {
    for calza_first in [true, false] {
        let mut party = Party::playing(THREE, json!({"rules": {"calza": true}}));
        party.play("2x3");
        let raiser = party.on_turn();
        let mut race = [((raiser + 1) % 3, party.a_move("calza")), (raiser, party.a_move("2x4"))];
        race.rotate_left(usize::from(!calza_first));
        let [(winner, first), (loser, second)] = race;
        party.act(winner, first).unwrap();
        assert_eq!(party.act(loser, second), Err(Cause::Stale));
        assert_eq!(party.table(0).game.position().dice()[loser as usize], 5);
    }
}

#[test]
fn a_late_move_cannot_land_in_a_rematch() {
    let mut party = Party::playing(&["Ana", "Ben"], json!({"dice": 1}));
    let late = party.a_move("1x2");
    party.play("1x2 liar");
    party.act(0, Start).unwrap();
    assert_eq!(party.act(party.on_turn(), late), Err(Cause::Stale));
    assert_eq!(party.act(1 - party.on_turn(), party.a_move("1x2")), Err(Cause::OutOfTurn));
}

#[test]
fn a_reveal_waits_for_those_who_are_there_but_not_for_long() {
    let in_round = |party: &Party| party.table(0).game.position().in_round();
    let ready = || Ready { round: 0, game_number: None };
    for (in_person, third, wait) in
        [(false, Presence::Here, 12_000), (true, Presence::Reconnecting, 12_000), (true, Presence::Away, 0)]
    {
        let mut party = Party::playing(THREE, json!({"in_person": in_person}));
        party.play("2x3 liar");
        party.wait(if in_person { 60_000 } else { 0 });
        party.absent.insert(2, third);
        party.act(0, ready()).unwrap();
        party.act(1, ready()).unwrap();
        if wait > 0 {
            party.wait(wait - 1);
            assert!(!in_round(&party));
        }
        party.wait(1);
        assert!(in_round(&party));
    }
    for in_person in [true, false] {
        let mut party = Party::playing(THREE, json!({"in_person": in_person}));
        party.play("2x3 liar");
        party.wait(3_600_000);
        assert_eq!(in_round(&party), !in_person);
    }
}

#[test]
fn when_the_timer_runs_out_an_ai_plays_that_move_and_an_outage_does_not_count() {
    let mut party = Party::playing(THREE, json!({"turn_seconds": 30}));
    party.wait(29_999);
    assert_eq!(bids(&party), 0);
    party.wait(1);
    assert_eq!((bids(&party), last_event(&party)), (1, EventKind::TimedOut));
    party.now += 500_000;
    party.up_since = party.now;
    party.wait(29_999);
    assert_eq!(party.view(0).table.unwrap().deadline_in_ms, Some(1));
}

#[test]
fn an_ai_plays_for_someone_who_is_away_until_they_return() {
    let mut party = Party::playing(THREE, json!({}));
    let absent = party.on_turn();
    let (other, hand_over) = ((absent + 1) % 3, HandToAi { seat: absent as usize });
    assert_eq!(party.act(other, hand_over.clone()), Err(Cause::NotAway));
    party.absent.insert(absent, Presence::Away);
    party.wait(3_600_000);
    assert_eq!(bids(&party), 0);
    party.act(other, hand_over).unwrap();
    party.wait(0);
    assert_eq!(bids(&party), 1);
    party.absent.clear();
    party.wait(0);
    assert!(party.view(0).table.unwrap().stand_ins.is_empty());
}

#[test]
fn someone_who_leaves_is_replaced_or_forfeits() {
    let mut party = Party::playing(THREE, json!({}));
    party.act(party.on_turn(), Leave).unwrap();
    party.wait(3000);
    assert_eq!(bids(&party), 1);

    let mut party = Party::playing(THREE, json!({"forfeit": true}));
    party.act(1, Leave).unwrap();
    assert_eq!(party.table(0).ended_round().unwrap().ending, Ending::Forfeit(1));
    assert_eq!(json!(party.view(0))["game"]["rounds"][0]["cups"], json!([null, null, null]));
    party.act(2, Leave).unwrap();
    party.wait(12_000);
    assert_eq!(party.table(0).game.position().winner(), Some(0));
}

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
    assert_eq!(last_event(&party), EventKind::SeatGiven);

    let mut refused = Party { room: party.room.clone(), absent: Default::default(), ..party };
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

#[test]
fn spoken_cups_lift_only_once_both_sides_agree() {
    let heard = |bid: &str| Heard { bid: bid.parse().unwrap(), ones_bid: false };
    let call = |bid| RoomCommand::Call {
        round: 0,
        call: Call::Liar,
        bidder: 1,
        heard: heard(bid),
        game_number: None,
    };
    let mut party = Party::playing(THREE, json!({"bidding": "spoken"}));
    assert_eq!(party.act(0, call("16x2")), Err(Cause::Illegal));
    party.act(0, call("4x6")).unwrap();
    assert_eq!(party.act(2, call("4x6")), Err(Cause::Stale));
    for member in [0, 2] {
        assert_eq!(party.act(member, Agree { claim: 1 }), Err(Cause::NotAllowed));
    }
    party.act(1, Correct { claim: 1, heard: heard("3x6") }).unwrap();
    assert_eq!(party.act(0, Agree { claim: 1 }), Err(Cause::Stale));
    assert_eq!(party.act(1, Agree { claim: 2 }), Err(Cause::NotAllowed));
    assert_eq!(party.act(1, Withdraw { claim: 2 }), Err(Cause::NotAllowed));
    party.act(0, Withdraw { claim: 2 }).unwrap();

    party.act(0, call("5x6")).unwrap();
    party.absent.insert(1, Presence::Reconnecting);
    assert!(party.table(0).game.position().in_round());
    party.act(2, Agree { claim: 3 }).unwrap();
    assert_eq!(party.table(0).ended_round().unwrap().reveal().unwrap().claim.bid, heard("5x6").bid);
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
fn removing_an_impostor_gives_the_seat_back() {
    let mut party = Party::of(THREE, json!({}));
    let impostor = grant_bens_seat(&mut party);
    party.act(0, Start).unwrap();
    party.act(0, Remove { who: Sitter::Member(impostor) }).unwrap();
    assert_eq!(party.table(1).seat(), Some(1));
    assert!(party.view(1).table.unwrap().stand_ins.is_empty());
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

#[test]
fn a_seat_that_an_ai_is_minding_still_forfeits_when_its_player_is_removed() {
    let mut party = Party::playing(THREE, json!({"forfeit": true}));
    party.act(1, Emote { emote: room::Emote::Ha }).unwrap();
    let old_id = party.commands;
    party.absent.insert(1, Presence::Away);
    party.act(0, HandToAi { seat: 1 }).unwrap();
    party.act(0, Remove { who: Sitter::Member(1) }).unwrap();
    assert_eq!(party.table(0).game.position().dice(), [5, 0, 5]);
    let resent = party.with_context(|context| party.room.after(1, old_id, Leave, [0; 32].into(), context));
    assert_eq!(resent.unwrap_err().cause, Cause::Removed);
}

#[test]
fn format_1_opens_whole() {
    let stored: Value = serde_json::from_str(include_str!("data/room-1.json")).unwrap();
    let room = Room::from_stored(from_value(stored.clone()).unwrap(), Vec::new()).unwrap();
    assert_eq!(json!(room.stored()), stored);
    assert_eq!(room.holder_of("token-Ben"), Ok(1));
}

/// Any command at all, most of them fitting the moment.
fn any_command(party: &Party, by: MemberId, rng: &mut ChaCha8Rng) -> RoomCommand {
    let view = party.view(by);
    let other = view.members.choose(rng).map_or(0, |member| member.id);
    let mut commands = vec![Start, Sit, Stand, TakeHost, TakeSeatBack, AddAi, AskForSeat { of: other }];
    commands.extend([true, true, false].map(|approve| AnswerRequest { from: other, approve }));
    commands.extend([HandToAi { seat: rng.random_range(0..7) }, Emote { emote: room::Emote::Ha }]);
    if rng.random_ratio(1, 8) {
        commands.extend([Leave, Abandon, Remove { who: Sitter::Member(other) }]);
    }
    if let Some(table) = view.table_view().filter(|_| rng.random_ratio(2, 3)) {
        let (at, game_number) = (table.moment(), None);
        let (round, after, heard) =
            (at.round, at.after, Heard { bid: "2x4".parse().unwrap(), ones_bid: false });
        let claim = view.table.unwrap().claim.map_or(0, |claim| claim.number);
        let legal = table.game.position().legal_moves(table.seat().unwrap_or(0));
        commands = vec![
            Ready { round: round.saturating_sub(1), game_number },
            Guess {
                round,
                after,
                verdict: Verdict::Bluff,
                heard: view.settings.spoken().then_some(heard),
                game_number,
            },
            RoomCommand::Call { round, call: Call::Liar, bidder: rng.random_range(0..7), heard, game_number },
            Agree { claim },
            [Correct { claim, heard }, Withdraw { claim }].choose(rng).unwrap().clone(),
        ];
        commands.extend(legal.sample(rng, 6).map(|&action| Move { round, after, action, game_number }));
    }
    commands.choose(rng).unwrap().clone()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn whatever_happens_a_view_keeps_the_secrets_and_no_member_sees_two_cups(seed: u64, spoken: bool, forfeit: bool) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let bidding = if spoken { "spoken" } else { "tapped" };
        let settings = json!({"dice": 2, "bidding": bidding, "forfeit": forfeit, "rules": {"calza": true}, "turn_seconds": 20});
        let mut party = Party::playing(THREE, settings);
        let mut held = std::collections::HashMap::new();
        let mut seats_seen = std::collections::HashMap::new();
        let (mut stored, mut rounds) = (party.room.clone(), Vec::new());
        for step in 0..400 {
            let members: Vec<MemberId> = party.room.member_ids().collect();
            match (rng.random_range(0..24), members.choose(&mut rng).copied()) {
                (0, _) | (_, None) => _ = party.join("Ana", &step.to_string()),
                (1 | 2, Some(member)) => _ = party.absent.insert(member, Presence::Away),
                (3 | 4, _) => party.wait(rng.random_range(0..15_000)),
                (_, Some(member)) => {
                    party.absent.remove(&member);
                    _ = party.act(member, any_command(&party, member, &mut rng));
                }
            }
            if step % 16 == 0 {
                let (kept, added) = party.room.rounds_since(&stored);
                rounds.truncate(kept);
                rounds.extend(added.iter().map(|round| json!(round)));
                let state = json!(party.room.stored());
                prop_assert!(state["game"]["table"]["record"]["rounds"][1].is_null());
                stored = Room::from_stored(from_value(state).unwrap(), from_value(json!(rounds)).unwrap()).unwrap();
                prop_assert_eq!(&stored, &party.room);
            }
            for member in party.room.member_ids().take(6) {
                let view = party.view(member);
                let text = serde_json::to_string(&view).unwrap();
                prop_assert!(!["token-", "key-", "XXX", "seed"].iter().any(|secret| text.contains(secret)));
                prop_assert!(view.member(view.host).is_some());
                if let Some(table) = view.table_view().filter(|table| table.game.position().in_round()) {
                    let live = json!(view.game)["rounds"][table.moment().round]["cups"].take();
                    let shown = live.as_array().unwrap().iter().enumerate().filter(|(_, cup)| !cup.is_null());
                    prop_assert!(shown.map(|(seat, _)| seat).eq(table.seat()));
                    let own = |guess: &table::Guess| guess.round < table.moment().round || Some(guess.seat) == table.seat();
                    prop_assert!(table.guesses.iter().all(own));
                    if let Some(seat) = table.seat() {
                        prop_assert_eq!(*seats_seen.entry((member, view.game_number, table.moment().round)).or_insert(seat), seat);
                    }
                }
                let earlier: Option<room::RoomView> = held.insert(member, view.clone());
                let update = party.view_from(member, earlier.as_ref().map(|view| view.known()).unwrap_or_default());
                prop_assert_eq!(update.completed(earlier.as_ref()), Some(view));
            }
        }
    }
}
