//! Pieces of a round, as both the board and the review draw them.

use engine::{Bid, Round, Seat};
use leptos::prelude::*;
use table::TableView;

use crate::{
    text::{Who, t},
    ui::art::{Mood, Portrait, bid_tag, initial, open_cup},
};

pub(crate) fn avatar(view: &TableView, seat: Seat, mood: impl Into<Signal<Mood>>) -> AnyView {
    match view.players[seat].character() {
        Some(character) => view! { <Portrait character mood=mood.into() /> }.into_any(),
        None => initial(&t!(common::name(&Who::at(view, seat))), seat),
    }
}

pub(crate) fn bid_row(view: &TableView, seat: Seat, bid: Bid, ones_wild: bool) -> AnyView {
    view! {
        <li class="card">
            {avatar(view, seat, Mood::Calm)}
            <span class="name grow">{t!(common::name(&Who::at(view, seat)))}</span> {bid_tag(bid, ones_wild)}
            <span class="spoken">{t!(common::bid(bid))}</span>
        </li>
    }
    .into_any()
}

/// With the dice lit that counted.
pub(crate) fn open_cups(view: &TableView, round: &Round) -> AnyView {
    let Some(reveal) = round.reveal() else { return ().into_any() };
    let cups = reveal.cups.iter().enumerate().filter(|(_, cup)| !cup.faces().is_empty());
    let rows = cups.map(|(seat, cup)| {
        open_cup(&Who::at(view, seat), cup.faces(), reveal.claim.bid.face(), reveal.ones_wild)
    });
    rows.collect_view().into_any()
}
