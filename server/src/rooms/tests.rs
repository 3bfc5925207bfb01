use clap::Parser;
use table::{
    Name,
    room::{Credentials, Known, Presence, Room, RoomCommand, RoomView},
};
use tokio::time::timeout;

use super::{copy::to_json, keeper::Subscription, *};
use crate::store::{
    Change, NewRoom, Row,
    scratch::{Scratch, on_both_stores},
};

on_both_stores!(
    a_room_expires_after_an_idle_day_and_not_before,
    requests_that_wait_together_are_judged_one_by_one
);

fn credentials(token: &str) -> Credentials {
    Credentials { token: token.into(), recovery: token.into(), key: None }
}

fn act(id: u64, command: RoomCommand) -> Ask {
    Ask::Act { token: "Ana".into(), id, command }
}

fn view(reply: Result<Reply, RoomError>) -> RoomView {
    reply.unwrap().snapshot.view(0, Known::default())
}

async fn node(scratch: &Scratch) -> Arc<Hall> {
    Hall::open(scratch.open().await, Options::parse_from(["liars-dice"]))
}

async fn room_of_ana(hall: &Hall, code: &str, touched: u64) -> Code {
    let code = code.parse().unwrap();
    let room = Room::new(Name::new("Ana").unwrap(), credentials("Ana"), Default::default(), touched).unwrap();
    let new = NewRoom { code, key: None, state: to_json(&room.stored()), due: room.expires_at() };
    hall.store.create(new, 9).await.unwrap();
    code
}

async fn subscribe(hall: &Arc<Hall>, code: Code, token: &str) -> Subscription {
    hall.ask(code, Ask::Subscribe { token: token.into() }).await.unwrap().subscription.unwrap()
}

async fn is_pushed(to: &mut Subscription, wanted: impl Fn(RoomView) -> bool) {
    let pushed = to.updates.wait_for(|latest| wanted(latest.as_ref().unwrap().view(0, Known::default())));
    timeout(Duration::from_secs(30), pushed).await.unwrap().unwrap();
}

async fn a_room_expires_after_an_idle_day_and_not_before(scratch: Scratch) {
    const HOUR: u64 = 60 * 60 * 1000;
    let hall = node(&scratch).await;
    for (code, idle_hours, cause) in [("BBBB", 23, None), ("CCCC", 24, Some(Cause::Expired))] {
        let code = room_of_ana(&hall, code, now() - idle_hours * HOUR).await;
        assert_eq!(hall.ask(code, Ask::Look).await.err().map(|error| error.cause), cause);
        assert_eq!(hall.store.load(code, None).await.unwrap() == Row::Expired, cause.is_some());
    }
}

async fn requests_that_wait_together_are_judged_one_by_one(scratch: Scratch) {
    use RoomCommand::{AddAi, Start};
    let hall = node(&scratch).await;
    let code = room_of_ana(&hall, "KRTM", now()).await;
    let mut causes = Vec::new();
    for answer in [act(1, Start), act(2, AddAi), act(2, AddAi), act(3, AddAi)].map(|ask| hall.post(code, ask))
    {
        causes.push(answer.unwrap().await.unwrap().err().map(|error| error.cause));
    }
    assert_eq!(causes, [Some(Cause::TooFewPlayers), None, None, None]);
    let stored = view(node(&scratch).await.ask(code, Ask::Look).await);
    assert_eq!((stored.version, stored.chairs.len()), (2, 3));
}

#[tokio::test]
async fn any_node_knows_what_another_has_just_acknowledged() {
    let scratch = Scratch::postgres().await;
    let nodes = [node(&scratch).await, node(&scratch).await];
    let code = room_of_ana(&nodes[0], "KRTM", now()).await;
    for (turn, guest) in ["Ben", "Cho", "Dee", "Eli"].into_iter().enumerate() {
        let (one, other) = (&nodes[turn % 2], &nodes[1 - turn % 2]);
        let join =
            Ask::Join { name: Name::new(guest).unwrap(), credentials: credentials(guest), watch: false };
        one.ask(code, join).await.unwrap();
        let seen = view(other.ask(code, Ask::Look).await);
        assert_eq!((seen.members.len(), seen.members[turn + 1].presence), (turn + 2, Presence::Here));
    }
    let (one, other) = tokio::join!(
        nodes[0].ask(code, act(1, RoomCommand::AddAi)),
        nodes[1].ask(code, act(1, RoomCommand::AddAi))
    );
    assert_eq!([view(one).chairs.len(), view(other).chairs.len()], [6, 6]);
}

#[tokio::test]
async fn changes_and_presence_are_pushed_across_nodes_even_with_no_notification() {
    let scratch = Scratch::postgres().await;
    let (one, other) = (node(&scratch).await, node(&scratch).await);
    let code = room_of_ana(&one, "KRTM", now()).await;
    let mut ana = subscribe(&one, code, "Ana").await;
    let join = Ask::Join { name: Name::new("Ben").unwrap(), credentials: credentials("Ben"), watch: false };
    other.ask(code, join).await.unwrap();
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
    let change =
        Change { code, read: version, state, due: now() + 3_600_000, kept_rounds: 0, new_rounds: Vec::new() };
    assert!(other.store.save(change).await.unwrap());
    is_pushed(&mut ana, |view| view.locked).await;
}
