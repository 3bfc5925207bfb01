//! Long random runs of commands, joins, absences and clock changes. `PROPTEST_CASES` asks for more.

mod common;

use std::collections::{HashMap, HashSet};

use common::{
    room::{Party, THREE, push_target},
    seeded,
};
use engine::Call;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, from_str, from_value, json};
use table::{
    Heard, Name, Verdict,
    room::{self, MemberId, Presence, Room, RoomCommand, RoomCommand::*, RoomView, Sitter},
};

const NAMES: &[&str] = &["Ana", "ben", "Cho", "Nori", "Zed", "Maximiliano Fernande"];

fn heard() -> Heard {
    Heard { bid: "2x4".parse().unwrap(), ones_bid: false }
}

/// Any command at all, most of them fitting the moment.
fn any_command(view: &RoomView, rng: &mut ChaCha8Rng) -> RoomCommand {
    let other = view.members.choose(rng).map_or(0, |member| member.id);
    let (seat, asker) =
        (rng.random_range(0..7), view.requests.choose(rng).map_or(other, |request| request.from));
    let mut commands =
        vec![Start, Sit, Stand, Stand, TakeHost, TakeSeatBack, AddAi, NotMe, Unseat { member: other }];
    commands.extend([other, view.may.namesake.unwrap_or(other)].map(|of| AskForSeat { of }));
    commands.extend([true, true, false].map(|approve| AnswerRequest { from: asker, approve }));
    commands.extend([HandToAi { seat }, Forfeit { seat }, Emote { emote: room::Emote::Ha }]);
    let mut other_pace = view.settings;
    other_pace.slow ^= true;
    commands.extend([Keep, Subscribe { target: Some(push_target(view.you)) }]);
    commands.extend(rng.random_ratio(1, 4).then_some(Configure { settings: other_pace }));
    commands.push(EndNight { ended: rng.random() });
    commands.push(SetLook { look: table::Look::dealt(seat % 2) });
    commands.extend([Lock { locked: rng.random_ratio(1, 4) }, Readmit { member: rng.random_range(0..40) }]);
    commands.extend(view.may.readmit.iter().map(|&(member, _)| Readmit { member }));
    if rng.random_ratio(1, 3) {
        let who = view.chairs.choose(rng).copied().filter(|_| rng.random()).unwrap_or(Sitter::Member(other));
        let chairs = view.chairs.iter().rev().copied().collect();
        commands.extend([
            Leave,
            Abandon,
            Remove { who },
            Arrange { chairs },
            Configure { settings: any_settings(rng) },
        ]);
    }
    if let Some(table) =
        view.table_view().filter(|table| rng.random_ratio(if table.seat().is_some() { 4 } else { 1 }, 6))
    {
        let (round, after, heard, game_number) = (table.moment().round, table.moment().after, heard(), None);
        let state = view.table.as_ref().unwrap();
        let claim =
            state.claim.map(|claim| claim.number).or(state.shout.map(|shout| shout.number)).unwrap_or(0);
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
            RoomCommand::Call { round, call: Call::Liar, bidder: seat, heard, game_number },
            Shout { round, call: Call::Liar, game_number },
            Hurry { round, after, game_number },
            Agree { claim },
            [Correct { claim, heard }, Withdraw { claim }].choose(rng).unwrap().clone(),
        ];
        commands.extend(legal.sample(rng, 6).map(|&action| Move { round, after, action, game_number }));
    }
    commands.choose(rng).unwrap().clone()
}

fn any_settings(rng: &mut ChaCha8Rng) -> room::RoomSettings {
    let [spoken, forfeit, in_person, timed, calza, rotate] = rng.random::<[bool; 6]>();
    let (bidding, turn_seconds) = (if spoken { "spoken" } else { "tapped" }, timed.then_some(20));
    let settings = json!({"dice": 2, "bidding": bidding, "forfeit": forfeit, "in_person": in_person,
        "level": "relaxed", "rules": {"calza": calza}, "turn_seconds": turn_seconds, "rotate": rotate,
        "slow": !spoken && rng.random_ratio(1, 4)});
    from_value(settings).unwrap()
}

/// Calls `check` after each step, until everyone has left. `crowding` is how often someone joins, out of 24.
fn run(seed: u64, steps: usize, crowding: u32, mut check: impl FnMut(&Party)) -> Party {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut party = Party::playing(THREE, json!(any_settings(&mut rng)));
    for step in 0..steps {
        let members: Vec<MemberId> = party.room.member_ids().collect();
        let players: Vec<MemberId> =
            members.iter().copied().filter(|&id| party.view(id).is_seated(id)).collect();
        let likely = if players.is_empty() || rng.random() { &members } else { &players };
        let Some(&member) = likely.choose(&mut rng) else { break };
        match rng.random_range(0..24) {
            roll if roll < crowding && rng.random() => _ = party.arrive(NAMES.choose(&mut rng).unwrap()),
            roll if roll < crowding => _ = party.join(NAMES.choose(&mut rng).unwrap(), &step.to_string()),
            19 => _ = party.absent.insert(member, Presence::Reconnecting),
            20 => _ = party.absent.insert(member, Presence::Away),
            21 if rng.random_ratio(1, 10) => party.now /= 2,
            21 | 22 => party.wait(rng.random_range(0..30_000)),
            _ => {
                party.absent.remove(&member);
                _ = party.act(member, any_command(&party.view(member), &mut rng));
            }
        }
        check(&party);
    }
    party
}

fn check_limits(party: &Party, state: &Value) {
    let view = party.view(0);
    let people: Vec<_> = view.members.iter().filter(|member| member.lost_seat_to.is_none()).collect();
    assert!(party.room.member_ids().count() <= 26 && view.chairs.len() <= 6 && view.events.len() <= 6);
    // Those who have gone are remembered: 32, and any who sit in the last game.
    let stored_people =
        state["members"].as_array().unwrap().iter().filter(|entry| entry["lost_seat_to"].is_null());
    assert!(stored_people.count() <= 26 + 32 + 6);
    assert!(state["wins"].as_array().unwrap().len() <= 26 + 32 + 6 + 5);
    assert!(view.requests.len() <= people.len());
    assert!(
        view.queue.iter().all(|&id| view.member(id).is_some() && !view.chairs.contains(&Sitter::Member(id)))
    );
    assert_eq!(view.queue.iter().collect::<HashSet<_>>().len(), view.queue.len());
    assert!(people.is_empty() || people.iter().any(|member| member.id == view.host));
    assert_eq!(view.chairs.iter().map(|chair| json!(chair)).collect::<HashSet<_>>().len(), view.chairs.len());
    let names: HashSet<_> = people.iter().map(|member| member.name.as_str().to_lowercase()).collect();
    assert!(names.len() == people.len() && names.iter().all(|name| Name::new(name).is_ok()));
}

/// The next thing that a player who wants the game over would do, going only by their view.
fn push_on(view: &RoomView) -> Option<RoomCommand> {
    let (table, state) = (view.table_view()?, view.table.as_ref()?);
    let (seat, position, round, game_number) =
        (table.seat()?, table.game.position(), table.moment().round, None);
    let absent = view.may.forfeit.first().map(|&seat| Forfeit { seat });
    let absent = absent.or(view.may.hand_to_ai.first().map(|&seat| HandToAi { seat }));
    if !position.in_round() {
        return (!state.ready.contains(&seat)).then_some(Ready { round: round - 1, game_number });
    }
    match state.claim {
        _ if absent.is_some() => absent,
        Some(claim) => (claim.waiting_on == seat).then_some(Agree { claim: claim.number }),
        None if state.shout.is_some_and(|shout| shout.caller != seat) => None,
        None if view.settings.spoken() => {
            let bidder = position.living().find(|&other| other != seat)?;
            Some(RoomCommand::Call { round, call: Call::Liar, bidder, heard: heard(), game_number })
        }
        None => {
            let action = *position.legal_moves(seat).last().filter(|_| table.on_turn())?;
            Some(Move { round, after: table.moment().after, action, game_number })
        }
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn after_every_step_a_room_loads_as_it_was_stored_and_is_within_its_limits(seed: u64, crowding in 1..10u32) {
        let (mut stored, mut rounds) = (None::<Room>, Vec::new());
        run(seed, 600, crowding, |party| {
            let fresh = Party::of(&["Ana"], json!({})).room;
            let (kept, added) = party.room.rounds_since(stored.as_ref().unwrap_or(&fresh));
            rounds.truncate(kept);
            rounds.extend(added.iter().map(|round| json!(round)));
            let text = serde_json::to_string(&party.room.stored()).unwrap();
            stored = Room::from_stored(from_str(&text).unwrap(), from_value(json!(rounds)).unwrap());
            assert_eq!(stored.as_ref(), Some(&party.room));
            let state: Value = from_str(&text).unwrap();
            assert!(state["game"]["table"]["record"]["rounds"][1].is_null());
            check_limits(party, &state);
        });
    }

    #[test]
    fn a_view_keeps_the_secrets_and_shows_one_cup_at_most(seed: u64) {
        let mut held = HashMap::new();
        run(seed, 300, 1, |party| for member in party.room.member_ids().take(6) {
            let view = party.view(member);
            let text = serde_json::to_string(&view).unwrap();
            assert!(!["token-", "key-", "XXX", "seed"].iter().any(|secret| text.contains(secret)));
            let earlier: Option<RoomView> = held.insert(member, view.clone());
            if let Some(table) = view.table_view().filter(|table| table.game.position().in_round()) {
                let round = table.moment().round;
                let live = json!(view.game)["rounds"][round]["cups"].take();
                let shown = live.as_array().unwrap().iter().enumerate().filter(|(_, cup)| !cup.is_null());
                assert!(shown.map(|(seat, _)| seat).eq(table.seat()));
                assert!(table.guesses.iter().all(|guess| guess.round < round || Some(guess.seat) == table.seat()));
                let same_game = earlier.as_ref().filter(|earlier| earlier.game_number == view.game_number);
                let before = same_game.and_then(RoomView::table_view).filter(|before| before.moment().round == round);
                assert!(before.and_then(|before| before.seat()).zip(table.seat()).is_none_or(|(was, is)| was == is));
            }
            let update = party.view_from(member, earlier.as_ref().map(RoomView::known).unwrap_or_default());
            let seen = update.table_view_after(earlier.as_ref().and_then(RoomView::table_view).as_ref());
            // Only an earlier view knows the face of someone who has gone.
            let faceless = |mut table: table::TableView| (table.looks.clear(), table);
            assert_eq!(seen.clone().map(faceless), view.table_view().map(faceless));
            assert!(seen.is_none_or(|seen| update.clone().completed_from(&seen) == view));
            assert_eq!(update.completed(earlier.as_ref()), Some(view));
        });
    }

    #[test]
    fn what_a_view_says_a_member_may_do_works(seed: u64) {
        run(seed, 200, 2, |party| for member in party.room.member_ids().take(8) {
            let mut party = party.clone();
            party.absent.remove(&member);
            party.wait(0);
            let may = party.view(member).may;
            let mut commands: Vec<_> = may.take_host.then_some(TakeHost).into_iter().collect();
            commands.extend(may.abandon.then_some(Abandon));
            commands.extend(may.remove.last().map(|&id| Remove { who: Sitter::Member(id) }));
            commands.extend(may.ask_for_seat.iter().map(|&of| AskForSeat { of }));
            commands.extend(may.unseat.iter().map(|&member| Unseat { member }));
            commands.extend(may.approve.iter().map(|&from| AnswerRequest { from, approve: true }));
            commands.extend(may.hand_to_ai.iter().map(|&seat| HandToAi { seat }));
            commands.extend(may.forfeit.iter().map(|&seat| Forfeit { seat }));
            for command in commands {
                assert_eq!(party.clone().act(member, command.clone()), Ok(()), "{command:?}");
            }
        });
    }

    #[test]
    fn one_player_can_bring_any_game_to_its_end_while_the_others_do_nothing(seed: u64) {
        let mut step = 0;
        run(seed, 300, 1, |party| {
            step += 1;
            let (mut party, view) = (party.clone(), party.view(0));
            let position = view.table_view().map(|table| table.game.position().clone());
            let living = position.iter().flat_map(|position| position.living()).filter_map(|seat| view.member_at(seat));
            let Some(player) = living.last().map(|member| member.id).filter(|_| step % 10 == 0) else { return };
            party.absent.remove(&player);
            for request in view.requests.iter().filter(|request| request.of == player) {
                _ = party.act(player, AnswerRequest { from: request.from, approve: false });
            }
            for _ in 0..1000 {
                let view = party.view(player);
                // A slow room waits for everyone, until it expires.
                if view.live_table().is_none() || !view.is_seated(player) || view.settings.slow {
                    return;
                }
                match push_on(&view) {
                    Some(command) => _ = party.act(player, command),
                    None => party.wait(120_000),
                }
                party.wait(0);
            }
            panic!("the game is stuck: {}", json!(party.view(player)));
        });
    }
}
