use std::{
    pin::Pin,
    task::{self, Wake, Waker},
    time::Duration,
};

use app::api::{Admission, Create, Join, Look, Recover, Rooms};
use clap::Parser;
use table::{
    Name,
    room::{
        Context, Credentials, EventKind, Known, Newcomer, PROTOCOL, Presence, Room, RoomCommand, RoomView,
    },
};
use tokio::{sync::Notify, time::timeout};

use super::{Asker, cache::to_json, clock::system_time as now, request::Subscription, *};
use crate::store::{
    Change, Location, NewRoom, Row,
    scratch::{Scratch, on_both_stores},
};

on_both_stores!(
    a_room_expires_after_an_idle_day_and_not_before,
    slow_rooms_have_a_limit_of_their_own,
    requests_that_wait_together_are_judged_one_by_one,
    unreadable_rows_are_set_aside_whole_and_stop_nothing,
    overdue_rooms_with_long_timers_do_not_stop_the_sweep,
    a_room_that_all_have_left_is_freed_at_once,
    a_full_server_closes_the_oldest_lobby_that_nobody_uses,
    past_the_limit_only_a_right_secret_gets_as_far_as_the_room,
);

const MINUTE: u64 = 60 * 1000;
const HOUR: u64 = 60 * MINUTE;

fn asker(token: &str) -> Asker {
    Asker { token: token.into(), protocol: PROTOCOL }
}

fn join(name: &str) -> Request {
    Request::Join(Newcomer {
        name: Name::new(name).unwrap(),
        credentials: credentials(name),
        watch: false,
        protocol: PROTOCOL,
    })
}

fn credentials(token: &str) -> Credentials {
    Credentials { token: token.into(), recovery: token.into(), key: None }
}

fn act(id: u64, command: RoomCommand) -> Request {
    Request::Act { asker: asker("Ana"), id, command }
}

fn view(reply: Result<Reply, RoomError>) -> RoomView {
    reply.unwrap().snapshot.view(0, Known::default())
}

async fn node(scratch: &Scratch) -> Arc<Registry> {
    node_with(scratch, "").await
}

async fn node_with(scratch: &Scratch, flags: &str) -> Arc<Registry> {
    Registry::open(
        scratch.open().await,
        None,
        Options::parse_from(["liars-dice"].into_iter().chain(flags.split_whitespace())),
    )
}

fn caller(registry: &Arc<Registry>) -> Caller {
    Caller { registry: registry.clone(), address: [192, 0, 2, 1].into() }
}

async fn create(caller: &Caller) -> Result<Admission, Cause> {
    let request = Create { name: "Ana".into(), key: None, settings: None, protocol: None };
    caller.create(request).await.map_err(|error| error.cause)
}

fn look(code: Code, token: &str) -> Look {
    Look { code: code.into(), token: token.into(), game_number: None, from_round: None, protocol: None }
}

async fn eventually(holds: impl AsyncFn() -> bool) {
    let polling = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(Duration::from_secs(60), polling).await.unwrap();
}

/// Ana against an AI, with the turn hers, as stored an hour ago.
fn game_on_anas_turn(turn_seconds: u16) -> Room {
    let context = Context { now: now() - HOUR, up_since: 0, presence: &|_| Presence::Here };
    let settings = serde_json::from_value(serde_json::json!({"turn_seconds": turn_seconds})).unwrap();
    let room = Room::new(Name::new("Ana").unwrap(), credentials("Ana"), settings, context.now).unwrap();
    let room = room.after(0, 1, RoomCommand::AddAi, [0; 32].into(), context).unwrap().unwrap();
    let mut starts =
        (0..).map(|seed| room.after(0, 2, RoomCommand::Start, [seed; 32].into(), context).unwrap().unwrap());
    let code = "KRTM".parse().unwrap();
    starts
        .find(|room| room.view(code, 0, 0, Known::default(), context).table_view().unwrap().on_turn())
        .unwrap()
}

/// More than one sweep takes, all long overdue, and behind them a room `ZZZZ` that should expire.
async fn store_overdue_rows(scratch: &Scratch, state: &str) {
    scratch.open().await;
    let code = |number: u32| [1, 26, 676].map(|unit| char::from(b'A' + (number / unit % 26) as u8));
    let rows: Vec<_> = (0..600)
        .map(|number| format!("('A{}', 1, 1, NULL, 0, '{state}')", String::from_iter(code(number))))
        .collect();
    let idle = to_json(
        &Room::new(Name::new("Ana").unwrap(), credentials("Ana"), Default::default(), 0).unwrap().stored(),
    );
    scratch
        .execute(&format!("INSERT INTO rooms VALUES {}, ('ZZZZ', 1, 2, NULL, 0, '{idle}')", rows.join(",")))
        .await;
}

async fn the_sweep_gets_through(registry: &Registry) {
    eventually(async || registry.store.due(now()).await.is_ok_and(|due| due.is_empty())).await;
    assert_eq!(registry.store.load("ZZZZ".parse().unwrap(), None).await.unwrap(), Row::Expired);
}

async fn room_of_ana(registry: &Registry, code: &str, touched: u64) -> Code {
    let code = code.parse().unwrap();
    let room = Room::new(Name::new("Ana").unwrap(), credentials("Ana"), Default::default(), touched).unwrap();
    let new = NewRoom { code, key: None, state: to_json(&room.stored()), due: room.expires_at() };
    registry.store.create(new, 9).await.unwrap();
    code
}

async fn subscribe(registry: &Arc<Registry>, code: Code, token: &str) -> Subscription {
    registry.request(code, Request::Subscribe(asker(token))).await.unwrap().subscription.unwrap()
}

async fn is_pushed(to: &mut Subscription, wanted: impl Fn(RoomView) -> bool) {
    let pushed = to.updates.wait_for(|latest| wanted(latest.as_ref().unwrap().view(0, Known::default())));
    timeout(Duration::from_secs(30), pushed).await.unwrap().unwrap();
}

async fn a_room_expires_after_an_idle_day_and_not_before(scratch: Scratch) {
    let registry = node(&scratch).await;
    for (code, idle_hours, cause) in [("BBBB", 23, None), ("CCCC", 24, Some(Cause::Expired))] {
        let code = room_of_ana(&registry, code, now() - idle_hours * HOUR).await;
        assert_eq!(registry.request(code, Request::Look).await.err().map(|error| error.cause), cause);
        assert_eq!(registry.store.load(code, None).await.unwrap() == Row::Expired, cause.is_some());
    }
}

async fn requests_that_wait_together_are_judged_one_by_one(scratch: Scratch) {
    use RoomCommand::{AddAi, Start};
    let registry = node(&scratch).await;
    let code = room_of_ana(&registry, "KRTM", now()).await;
    let mut causes = Vec::new();
    for answer in [act(1, Start), act(2, AddAi), act(2, AddAi), act(3, AddAi)]
        .map(|request| registry.enqueue(code, request))
    {
        causes.push(answer.unwrap().await.unwrap().err().map(|error| error.cause));
    }
    assert_eq!(causes, [Some(Cause::TooFewPlayers), None, None, None]);
    let stored = view(node(&scratch).await.request(code, Request::Look).await);
    assert_eq!((stored.version, stored.chairs.len()), (2, 3));
}

async fn unreadable_rows_are_set_aside_whole_and_stop_nothing(scratch: Scratch) {
    store_overdue_rows(&scratch, "{broken").await;
    let registry = node_with(&scratch, "--max-rooms 1").await;
    the_sweep_gets_through(&registry).await;
    let code = "AAAA".parse().unwrap();
    assert_eq!(registry.request(code, Request::Look).await.err().unwrap().cause, Cause::Unreadable);
    assert_eq!(
        registry.store.load(code, None).await.unwrap(),
        Row::Live { version: 1, state: "{broken".into(), rounds: vec![] }
    );
    assert_eq!(registry.store.count_set_aside().await.unwrap(), 600);
    assert!(!registry.store.set_aside(code, 1).await.unwrap(), "it is reported only once");
    create(&caller(&registry)).await.unwrap();
}

async fn overdue_rooms_with_long_timers_do_not_stop_the_sweep(scratch: Scratch) {
    store_overdue_rows(&scratch, &to_json(&game_on_anas_turn(600).stored())).await;
    let registry = node(&scratch).await;
    the_sweep_gets_through(&registry).await;
    assert_eq!(
        view(registry.request("AAAA".parse().unwrap(), Request::Look).await).version,
        1,
        "no timer ran out"
    );
}

async fn a_room_that_all_have_left_is_freed_at_once(scratch: Scratch) {
    let caller = caller(&node_with(&scratch, "--max-rooms 1").await);
    let Admission { code, token, .. } = create(&caller).await.unwrap();
    assert_eq!(create(&caller).await.err(), Some(Cause::ServerFull));
    caller.act(look(code, &token), "1".into(), RoomCommand::Leave).await.unwrap();
    assert_eq!(caller.registry.store.load(code, None).await.unwrap(), Row::Expired);
    create(&caller).await.unwrap();
}

async fn a_full_server_closes_the_oldest_lobby_that_nobody_uses(scratch: Scratch) {
    let registry = node_with(&scratch, "--max-rooms 4 --away-after 600").await;
    let played = NewRoom {
        code: "BBBB".parse().unwrap(),
        key: None,
        state: to_json(&game_on_anas_turn(600).stored()),
        due: now() + HOUR,
    };
    registry.store.create(played, 9).await.unwrap();
    let mut lobbies = Vec::new();
    for (code, idle_hours) in [("CCCC", 3), ("DDDD", 2), ("FFFF", 1)] {
        lobbies.push(room_of_ana(&registry, code, now() - idle_hours * HOUR).await);
    }
    let _still_open = subscribe(&registry, lobbies[0], "Ana").await;
    assert_eq!(create(&caller(&registry)).await.err(), Some(Cause::ServerFull), "nobody is away yet");

    registry.clock.skip_while_up(600_000);
    let mut closed = Vec::new();
    create(&caller(&registry)).await.unwrap();
    for code in lobbies {
        closed.push(registry.store.load(code, None).await.unwrap() == Row::Expired);
    }
    assert_eq!(closed, [false, true, false]);
}

async fn past_the_limit_only_a_right_secret_gets_as_far_as_the_room(scratch: Scratch) {
    let Admission { code, token, recovery } = create(&caller(&node(&scratch).await)).await.unwrap();
    let caller = caller(&node_with(&scratch, "--max-wrong-codes 1").await);
    let cause = |error: RoomError| error.cause;
    assert_eq!(
        caller.view(look("AAAA".parse().unwrap(), &token)).await.map_err(cause),
        Err(Cause::NoSuchRoom)
    );
    let recover = |recovery: String| caller.recover(Recover { code: code.into(), recovery, protocol: None });

    for guess in ["guessed", "", &token[..9], "format", "\"", "\0"] {
        assert_eq!(caller.view(look(code, guess)).await.map_err(cause), Err(Cause::TooMany));
    }
    let join = Join {
        code: code.into(),
        name: "Zed".into(),
        key: Some("k".into()),
        watch: None,
        watch_if_namesake: None,
        token: None,
        protocol: None,
    };
    assert_eq!(caller.join(join).await.err().map(cause), Some(Cause::TooMany));
    assert_eq!(recover("B".repeat(12)).await.err().map(cause), Some(Cause::TooMany));
    assert!(!caller.registry.active_codes().contains(&code));

    assert_eq!(recover(recovery.to_lowercase()).await.unwrap().token, token);
    caller.view(look(code, &token)).await.unwrap();
}

#[tokio::test]
async fn a_locked_database_costs_no_turn() {
    let scratch = Scratch::sqlite();
    let registry = node(&scratch).await;
    let (code, state) = ("KRTM".parse().unwrap(), to_json(&game_on_anas_turn(600).stored()));
    registry.store.create(NewRoom { code, key: None, state, due: now() + HOUR }, 9).await.unwrap();
    let _ana = subscribe(&registry, code, "Ana").await;
    let bid = || {
        act(9, RoomCommand::Move { round: 0, after: 0, action: "1x2".parse().unwrap(), game_number: None })
    };

    let Location::File(path) = &scratch.location else { unreachable!() };
    let locker = rusqlite::Connection::open(path).unwrap();
    locker.execute_batch("BEGIN IMMEDIATE").unwrap();
    registry.clock.skip_while_up(500_000);
    assert_eq!(registry.request(code, bid()).await.err().unwrap().cause, Cause::NotStored);
    drop(locker);
    registry.clock.skip_while_up(200_000);
    assert_eq!(view(registry.request(code, Request::Sweep).await).events, []);
    assert_eq!(view(registry.request(code, bid()).await).table_view().unwrap().moment().after, 1);
}

/// Ana's timer has run out, and the AI cannot start on her move until the sender is dropped.
async fn with_the_ai_stuck(scratch: &Scratch) -> (Arc<Registry>, Code, std::sync::mpsc::Sender<()>) {
    let registry = node(scratch).await;
    let (code, state) = ("KRTM".parse().unwrap(), to_json(&game_on_anas_turn(600).stored()));
    registry.store.create(NewRoom { code, key: None, state, due: now() + HOUR }, 9).await.unwrap();
    let (release, released) = std::sync::mpsc::channel();
    tokio::task::spawn_blocking(move || released.recv());
    registry.clock.skip_while_up(601_000);
    (registry, code, release)
}

fn with_one_blocking_thread(test: impl Future<Output = ()>) {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(1).build().unwrap().block_on(test);
}

#[test]
fn rooms_are_served_while_the_ai_thinks_and_its_move_follows() {
    with_one_blocking_thread(async {
        let scratch = Scratch::sqlite();
        let (registry, code, release) = with_the_ai_stuck(&scratch).await;
        let swept = registry.enqueue(code, Request::Sweep).unwrap();
        let other = room_of_ana(&registry, "BBBB", now()).await;
        assert_eq!(view(registry.request(other, act(1, RoomCommand::AddAi)).await).chairs.len(), 2);
        assert_eq!(view(registry.request(code, Request::Look).await).events, []);
        drop(release);
        assert_eq!(view(swept.await.unwrap()).events[0].kind, EventKind::TimedOut);
    });
}

#[test]
fn a_player_who_moves_while_the_ai_thinks_for_them_keeps_their_move() {
    with_one_blocking_thread(async {
        let scratch = Scratch::sqlite();
        let (registry, code, release) = with_the_ai_stuck(&scratch).await;
        let swept = registry.enqueue(code, Request::Sweep).unwrap();
        registry.request(code, Request::Look).await.unwrap();
        let bid = RoomCommand::Move { round: 0, after: 0, action: "1x2".parse().unwrap(), game_number: None };
        registry.request(code, act(9, bid)).await.unwrap();
        drop(release);
        assert_eq!(view(swept.await.unwrap()).events, []);
    });
}

#[tokio::test]
async fn a_clock_set_forward_for_good_erases_no_room_in_play() {
    let scratch = Scratch::sqlite();
    let registry = node(&scratch).await;
    let code = room_of_ana(&registry, "KRTM", now()).await;
    let tomorrow = now() + 25 * HOUR;
    registry.clock.follow(tomorrow);
    registry.clock.skip(60_000);
    assert!(registry.clock.follow(tomorrow));
    registry.request(code, Request::Sweep).await.unwrap();
    registry.clock.skip(HOUR);
    assert_eq!(registry.request(code, Request::Look).await.err().unwrap().cause, Cause::Expired);
}

/// As the waker of an answer it runs in the actor's task, and lets a minute pass there.
struct Stall {
    registry: Arc<Registry>,
    over: Notify,
}

impl Wake for Stall {
    fn wake(self: Arc<Self>) {
        self.registry.clock.skip_while_up(MINUTE);
        self.over.notify_one();
    }
}

/// A minute passes after the actor has published the room, and before it goes to sleep.
async fn subscribe_with_a_stall(registry: &Arc<Registry>, code: Code, token: &str) -> Subscription {
    let stall = Arc::new(Stall { registry: registry.clone(), over: Notify::new() });
    let mut answer = registry.enqueue(code, Request::Subscribe(asker(token))).unwrap();
    let waker = Waker::from(stall.clone());
    assert!(Pin::new(&mut answer).poll(&mut task::Context::from_waker(&waker)).is_pending());
    stall.over.notified().await;
    answer.await.unwrap().unwrap().subscription.unwrap()
}

#[tokio::test]
async fn a_player_who_becomes_away_while_the_room_is_published_is_pushed_as_away() {
    let scratch = Scratch::sqlite();
    let registry = node(&scratch).await;
    let code = room_of_ana(&registry, "KRTM", now()).await;
    registry.request(code, join("Ben")).await.unwrap();
    let mut ana = subscribe_with_a_stall(&registry, code, "Ana").await;
    is_pushed(&mut ana, |view| view.members[1].presence == Presence::Away).await;
}

#[tokio::test]
async fn patience_that_runs_out_while_the_room_is_published_is_pushed() {
    let scratch = Scratch::sqlite();
    let registry = node(&scratch).await;
    let code = room_of_ana(&registry, "KRTM", now()).await;
    registry.request(code, join("Ben")).await.unwrap();
    let _ben = subscribe(&registry, code, "Ben").await;
    registry.request(code, act(1, RoomCommand::Start)).await.unwrap();
    registry.clock.skip_while_up(MINUTE + MINUTE / 2);
    let mut ana = subscribe_with_a_stall(&registry, code, "Ana").await;
    timeout(Duration::from_secs(30), ana.updates.changed()).await.unwrap().unwrap();
    let pushed = ana.updates.borrow().clone().unwrap();
    let offers = [0, 1].map(|member| pushed.view(member, Known::default()).may.hand_to_ai);
    assert_eq!(offers.concat().len(), 1);
}

#[tokio::test]
async fn any_node_knows_what_another_has_just_acknowledged() {
    let scratch = Scratch::postgres().await;
    let nodes = [node(&scratch).await, node(&scratch).await];
    let code = room_of_ana(&nodes[0], "KRTM", now()).await;
    for (turn, guest) in ["Ben", "Cho", "Dee", "Eli"].into_iter().enumerate() {
        let (one, other) = (&nodes[turn % 2], &nodes[1 - turn % 2]);
        one.request(code, join(guest)).await.unwrap();
        let seen = view(other.request(code, Request::Look).await);
        assert_eq!((seen.members.len(), seen.members[turn + 1].presence), (turn + 2, Presence::Here));
    }
    let (one, other) = tokio::join!(
        nodes[0].request(code, act(1, RoomCommand::AddAi)),
        nodes[1].request(code, act(1, RoomCommand::AddAi))
    );
    assert_eq!([view(one).chairs.len(), view(other).chairs.len()], [6, 6]);
}

#[tokio::test]
async fn changes_and_presence_are_pushed_across_nodes_even_with_no_notification() {
    let scratch = Scratch::postgres().await;
    let (one, other) = (node(&scratch).await, node(&scratch).await);
    let code = room_of_ana(&one, "KRTM", now()).await;
    let mut ana = subscribe(&one, code, "Ana").await;
    other.request(code, join("Ben")).await.unwrap();
    let ben_is = |presence| move |view: RoomView| view.member(1).is_some_and(|ben| ben.presence == presence);
    is_pushed(&mut ana, ben_is(Presence::Reconnecting)).await;
    let ben = subscribe(&other, code, "Ben").await;
    is_pushed(&mut ana, ben_is(Presence::Here)).await;
    drop(ben);
    is_pushed(&mut ana, ben_is(Presence::Reconnecting)).await;

    // As a node would that died straight after its commit.
    let Row::Live { version, state, .. } = one.store.load(code, None).await.unwrap() else {
        panic!("no room")
    };
    let state = state.replace(r#""locked":false"#, r#""locked":true"#);
    let change = Change {
        code,
        read: version,
        state,
        due: now() + 3_600_000,
        kept_rounds: 0,
        new_rounds: Vec::new(),
        past_games: Vec::new(),
    };
    assert!(other.store.save(change).await.unwrap());
    is_pushed(&mut ana, |view| view.locked).await;
}

async fn slow_rooms_have_a_limit_of_their_own(scratch: Scratch) {
    let caller = caller(&node_with(&scratch, "--max-slow-rooms 1").await);
    let settings = serde_json::from_str(r#"{"slow": true}"#).unwrap();
    let create_slow = async |name: &str| {
        let request = Create { name: name.into(), key: None, settings: Some(settings), protocol: None };
        caller.create(request).await.map_err(|error| error.cause)
    };
    let send = async |place: &Admission, id: &str, command| {
        caller
            .act(look(place.code, &place.token), id.into(), command)
            .await
            .map(drop)
            .map_err(|error| error.cause)
    };
    // A name cannot pass for the setting.
    caller
        .create(Create { name: r#""slow":true"#.into(), key: None, settings: None, protocol: None })
        .await
        .unwrap();
    let (slow, live) = (create_slow("Ana").await.unwrap(), create(&caller).await.unwrap());
    assert_eq!(create_slow("Ben").await.err(), Some(Cause::TooManySlowRooms));
    assert_eq!(send(&live, "a", RoomCommand::Configure { settings }).await, Err(Cause::TooManySlowRooms));
    send(&slow, "a", RoomCommand::Configure { settings }).await.unwrap();
    send(&slow, "b", RoomCommand::Leave).await.unwrap();
    send(&live, "b", RoomCommand::Configure { settings }).await.unwrap();
}
