//! The other players, round the table.

use engine::{Bid, Seat};
use leptos::prelude::*;
use table::TableView;

use super::{Board, talk};
use crate::{
    game::rounds::avatar,
    text::{Who, t},
    ui::{
        art::{Mood, bid_tag, cup, icon},
        keyed::keyed,
    },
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

/// They stay for the whole game, and signals change what they show.
#[component]
pub(super) fn Seats(board: Board, shown: Signal<bool>) -> impl IntoView {
    let table = board
        .part(|view| (view.players.clone(), view.game.seat(), view.game.position().starting_dice().to_vec()));
    let seats = keyed(
        move || table.get(),
        move |_| {
            others(&board.view.read())
                .into_iter()
                .map(|seat| view! { <OneSeat board seat /> })
                .collect_view()
                .into_any()
        },
    );
    view! {
        <ul class="seats" aria-label=t!(play::PLAYERS) hidden=move || !shown.get()>
            {seats}
        </ul>
    }
    .into_any()
}

#[component]
fn OneSeat(board: Board, seat: Seat) -> impl IntoView {
    let view = board.view.get_untracked();
    // Another game with fewer seats can come just before this seat goes.
    let dice = board.part(move |view| view.game.position().dice().get(seat).copied().unwrap_or(0));
    let awaited =
        board.part(move |view| board.slots().awaited_seat().or(view.game.position().turn()) == Some(seat));
    let pip = move |die| view! { <i class:gone=move || { die >= dice.get() }></i> };
    let pips = (0..view.game.position().starting_dice()[seat]).map(pip).collect_view();
    let dice_left =
        move || if dice.get() == 0 { t!(play::OUT).into() } else { t!(play::dice_left(dice.get())) };
    let is_person = view.players[seat].is_person();
    let cup_or_ghost = keyed(
        move || dice.get() > 0,
        move |playing| if playing { cup() } else { is_person.then(|| icon("ghost")).into_any() },
    );
    view! {
        <li
            class="seat"
            class:out=move || dice.get() == 0
            aria-current=move || awaited.get().then_some("true")
            style=("--side", side(&view, seat))
        >
            <span class="figure">
                {avatar(&view, seat, board.part(move |view| mood(view, seat)))}{cup_or_ghost}
                {board.slots().seat_badge(seat)}
            </span>
            {short_name(&t!(common::name(&Who::at(&view, seat))))}
            <span class="dice-left" role="img" aria-label=dice_left>
                {pips}
            </span>
            {last_bid(board, seat)}
        </li>
    }
    .into_any()
}

/// Where space is short the stem gives way, so that "Player 1" and "Player 2" can still be told apart.
pub(super) fn short_name(name: &str) -> AnyView {
    let stem = name.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let stem = if stem.ends_with(' ') { stem.trim_end() } else { name };
    let (stem, number) = (stem.to_owned(), name[stem.len()..].to_owned());
    view! {
        <b class="name short">
            <span class="stem">{stem}</span>
            {(!number.is_empty()).then(|| view! { <span class="number">{number}</span> })}
        </b>
    }
    .into_any()
}

pub(crate) fn own_last_bid(board: Board) -> AnyView {
    board.view.read().seat().map(|seat| last_bid(board, seat)).into_any()
}

/// A bubble with the seat's last bid of this round, lit while that bid stands.
fn last_bid(board: Board, seat: Seat) -> AnyView {
    let last = board.part(move |view| {
        let position = view.game.position();
        let bid = position.bids().iter().rev().find(|(bidder, _)| *bidder == seat)?.1;
        Some((bid, position.ones_wild()))
    });
    let stands =
        board.part(move |view| view.game.position().standing_bid().is_some_and(|(bidder, _)| bidder == seat));
    let bubble = move |(bid, wild): (Bid, bool)| {
        view! {
            <span
                class="said"
                class:stands=move || stands.get()
                role="img"
                aria-label=t!(play::last_bid(bid))
            >
                {bid_tag(bid, wild)}
            </span>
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
