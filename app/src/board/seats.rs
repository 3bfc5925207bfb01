//! The other players, round the table.

use engine::{Bid, Seat};
use leptos::prelude::*;
use table::{Stage, TableView};

use super::{BoardState, in_room, talk};
use crate::{
    art::{Mood, Portrait, bid_tag, cup, icon, initial},
    text::{Who, t},
};

/// The seats other than the viewer's, in the order of play from the viewer's left. On a shared
/// phone that is everyone, so that no seat moves as it goes round.
pub(super) fn others(view: &TableView) -> Vec<Seat> {
    let seats = view.players.len();
    match view.game.seat() {
        Some(own) => (1..seats).map(|step| (own + step) % seats).collect(),
        None => (0..seats).collect(),
    }
}

pub(super) fn six_on_the_arc(view: &TableView) -> bool {
    others(view).len() == 6
}

/// Where a seat sits on the arc across the table, from −1 on the left to 1 on the right.
pub(super) fn side(view: &TableView, seat: Seat) -> String {
    let others = others(view);
    let index = others.iter().position(|&other| other == seat).unwrap_or(0) as i32;
    let count = others.len() as i32;
    format!("calc({} / {})", 2 * index - (count - 1), (count - 1).max(count.min(3)))
}

pub(crate) fn avatar(view: &TableView, seat: Seat, mood: impl Into<Signal<Mood>>) -> AnyView {
    match view.players[seat].character() {
        Some(character) => view! { <Portrait character mood=mood.into() /> }.into_any(),
        None => initial(&t!(common::name(&Who::at(view, seat))), seat),
    }
}

pub(super) fn seats(board: BoardState) -> AnyView {
    let seats = others(&board.view.read()).into_iter().map(|seat| one_seat(board, seat));
    view! { <ul class="seats" aria-label=t!(play::PLAYERS)>{seats.collect_view()}</ul> }.into_any()
}

fn one_seat(board: BoardState, seat: Seat) -> AnyView {
    let view = board.view.get();
    let position = view.game.position();
    let (dice, started_with) = (position.dice()[seat], position.starting_dice()[seat]);
    let on_turn = board.part(move |view| match board.shared_phone().map(|phone| phone.stage.get()) {
        Some(Stage::ToRoll(roller) | Stage::Rolled { seat: roller, .. }) => roller == seat,
        _ => view.game.position().turn() == Some(seat),
    });
    let pips = (0..started_with).map(|die| view! { <i class:gone={die >= dice}></i> });
    let dice_left = if dice == 0 { t!(play::OUT).into() } else { t!(play::dice_left(dice)) };
    view! {
        <li class="seat" class:out=dice == 0 aria-current=move || on_turn.get().then_some("true") style=("--side", side(&view, seat))>
            <span class="figure">{avatar(&view, seat, board.part(move |view| mood(view, seat)))}{(dice > 0).then(cup)}{view.ghosts().contains(&seat).then(|| icon("ghost"))}{board.room().map(|room| in_room::seat_marks(room, seat))}</span>
            <b class="name">{t!(common::name(&Who::at(&view, seat)))}</b>
            <span class="dice-left" role="img" aria-label=dice_left>{pips.collect_view()}</span>
            {last_bid(board, seat)}
        </li>
    }
    .into_any()
}

/// A bubble with the seat's last bid of this round, lit while that bid stands.
pub(super) fn last_bid(board: BoardState, seat: Seat) -> AnyView {
    let last = board.part(move |view| {
        let position = view.game.position();
        let bid = position.bids().iter().rev().find(|(bidder, _)| *bidder == seat)?.1;
        Some((bid, position.ones_wild()))
    });
    let stands =
        board.part(move |view| view.game.position().standing_bid().is_some_and(|(bidder, _)| bidder == seat));
    let bubble = move |(bid, wild): (Bid, bool)| {
        view! {
            <span class="said" class:stands=move || stands.get() role="img" aria-label=t!(play::last_bid(bid))>{bid_tag(bid, wild)}</span>
        }
    };
    (move || last.get().map(bubble)).into_any()
}

/// From the position alone, so that a face never gives dice away.
fn mood(view: &TableView, seat: Seat) -> Mood {
    let position = view.game.position();
    let standing = position.standing_bid();
    let steep = talk::is_steep(position);
    match (position.turn() == Some(seat), standing.is_some_and(|(bidder, _)| bidder == seat), steep) {
        _ if position.dice().get(seat) == Some(&0) => Mood::Asleep,
        (true, _, true) => Mood::Worried,
        (true, _, false) => Mood::Thinking,
        (_, true, true) => Mood::Sly,
        (_, true, false) => Mood::Glad,
        _ => Mood::Calm,
    }
}
