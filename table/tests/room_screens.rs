//! Big screens.

mod common;

use common::{
    reloaded,
    room::{Party, THREE, credentials},
};
use serde_json::json;
use table::room::{Cause, MemberId, Presence, Room, RoomCommand::*, RoomSettings, Sitter};

fn add_screen(party: &mut Party, secret: &str) -> Result<MemberId, Cause> {
    let added = party.with_context(|context| party.room.with_screen(credentials(secret), context));
    party.room = added.map_err(|error| error.cause)?;
    Ok(party.room.holder_of(&format!("token-{secret}")).unwrap())
}

#[test]
fn the_first_phone_to_join_a_screens_room_is_its_host() {
    let mut party = Party::around(Room::for_a_screen(credentials("tv"), RoomSettings::default(), 0).unwrap());
    assert_eq!(reloaded(&party.room), party.room);
    assert!(
        party.view(0).on_screen && party.view(0).members.is_empty() && party.room.welcome().host.is_none()
    );
    add_screen(&mut party, "second").unwrap();

    let [ana, ben] = ["Ana", "Ben"].map(|name| party.arrive(name).unwrap());
    assert_eq!((party.view(0).host, party.view(0).chairs), (ana, [ana, ben].map(Sitter::Member).into()));
    assert_eq!(party.room.welcome().host.unwrap().as_str(), "Ana");
    for member in [ana, ben] {
        party.act(member, Leave).unwrap();
    }
    assert_eq!(reloaded(&party.room), party.room);
    let cho = party.arrive("Cho").unwrap();
    assert_eq!(party.view(0).host, cho);
}

#[test]
fn a_screen_sees_no_cup_and_can_only_say_that_it_has_shown_the_verdict() {
    let mut party = Party::playing(THREE, json!({}));
    let screen = add_screen(&mut party, "tv").unwrap();
    assert_eq!((party.table(screen).game.cup(), party.view(0).screens, party.names().len()), (None, 1, 3));
    for command in [Sit, TakeHost, Start, Leave, AskForSeat { of: 0 }, party.a_move("1x2")] {
        assert_eq!(party.act(screen, command), Err(Cause::NotAllowed));
    }
    let shown = Ready { round: 0, game_number: Some(1) };
    assert_eq!(party.act(screen, shown.clone()), Err(Cause::Stale));

    party.play("1x2 liar");
    assert!(!party.view(0).table.unwrap().shown);
    party.act(screen, shown).unwrap();
    assert!(party.view(0).table.is_some_and(|table| table.shown && table.ready.is_empty()));
    party.wait(12_000);
    party.play("1x2 liar");
    assert!(!party.view(0).table.unwrap().shown);
}

#[test]
fn screens_are_limited_and_the_host_can_keep_them_out() {
    let mut party = Party::of(THREE, json!({}));
    let screens = ["a", "b", "c", "d"].map(|secret| add_screen(&mut party, secret).unwrap());
    assert_eq!(add_screen(&mut party, "e"), Err(Cause::TooManyWatchers));
    party.absent.insert(screens[1], Presence::Away);
    add_screen(&mut party, "e").unwrap();
    assert!(party.room.holder_of("token-b").is_err());

    assert_eq!(party.act(1, RemoveScreens), Err(Cause::NotHost));
    party.act(0, RemoveScreens).unwrap();
    party.act(0, Lock { locked: true }).unwrap();
    assert!(party.room.holder_of("token-a").is_err() && party.room.welcome().host.is_none());
    assert_eq!(add_screen(&mut party, "f"), Err(Cause::Locked));
}
