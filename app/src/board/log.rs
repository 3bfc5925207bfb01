//! This round's bids, and the rounds before it.

use engine::{Position, Round};
use leptos::prelude::*;
use table::{Bidding, TableView};

use super::{BoardState, ghost, seats::avatar, story};
use crate::{
    art::{Mood, bid_tag, die},
    text::{Who, t},
};

pub(super) fn log(board: BoardState) -> AnyView {
    // A round stays current through its reveal.
    let current = move || {
        let view = board.view.read();
        let ended = view.ended_round();
        let position = ended.map_or(view.game.position(), |round| &round.position);
        let no_bids =
            if view.bidding == Bidding::Spoken { t!(spoken::NOT_LOGGED) } else { t!(play::NO_BIDS) };
        let outcome = ended.filter(|_| board.counted.get()).map(|round| story::summary(&view, round));
        view! {
            <h3>{t!(play::round(view.game.rounds().len() + usize::from(ended.is_none())))}</h3>
            {bids(&view, position)}
            <p class="muted">{outcome.or_else(|| position.bids().is_empty().then(|| no_bids.into()))}</p>
            {ended.filter(|_| board.counted.get()).map(|_| ghost::guesses(&view, view.game.rounds().len() - 1))}
        }
    };
    let finished = board.part(|view| view.game.rounds().len() - usize::from(view.ended_round().is_some()));
    let earlier = move || {
        let finished = finished.get();
        let view = board.view.read_untracked();
        let rounds = view.game.rounds().iter().enumerate().take(finished).rev();
        let rounds = rounds.map(|(index, round)| earlier_round(&view, index, round)).collect_view();
        (finished > 0).then(|| view! { <h3>{t!(play::EARLIER)}</h3>{rounds} })
    };
    view! { <div class="log">{current}{earlier}</div> }.into_any()
}

fn bids(view: &TableView, position: &Position) -> AnyView {
    let rows = position.bids().iter().map(|&(seat, bid)| {
        view! {
            <li class="card">
                {avatar(view, seat, Mood::Calm)}
                <span class="name grow">{t!(common::name(&Who::at(view, seat)))}</span>
                {bid_tag(bid, position.ones_wild())}
                <span class="spoken">{t!(common::bid(bid))}</span>
            </li>
        }
    });
    view! { <ol class="list">{rows.collect_view()}</ol> }.into_any()
}

fn earlier_round(view: &TableView, index: usize, round: &Round) -> AnyView {
    let cups = round.reveal().map(|reveal| {
        let cups = reveal.cups.iter().enumerate().filter(|(_, cup)| !cup.faces().is_empty());
        let rows = cups.map(|(seat, cup)| {
            let who = Who::at(view, seat);
            let slots = cup.faces().iter().map(|&face| {
                let counts = face.counts_as(reveal.claim.bid.face(), reveal.ones_wild);
                view! { <span class="slot" class:hit=counts>{die(face, reveal.ones_wild)}</span> }
            });
            view! {
                <p class="old-cup" role="img" aria-label=t!(reveal::cup(&who, cup.faces()))>
                    <span class="name grow">{t!(common::name(&who))}</span>{slots.collect_view()}
                </p>
            }
        });
        rows.collect_view()
    });
    view! {
        <details>
            <summary><b>{t!(play::round(index + 1))}</b>" · "{story::summary(view, round)}</summary>
            {bids(view, &round.position)}
            {cups}
            {ghost::guesses(view, index)}
        </details>
    }
    .into_any()
}
