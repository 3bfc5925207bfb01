//! This round's bids, and the rounds before it.

use engine::{Position, Round};
use leptos::prelude::*;
use table::{Bidding, TableView};

use super::{Board, ghost};
use crate::{
    game::{
        rounds::{bid_row, open_cups},
        story,
    },
    text::t,
};

pub(super) fn log(board: Board) -> AnyView {
    // A round stays current through its reveal.
    let current = move || {
        let view = board.view.read();
        let ended = view.ended_round();
        let position = ended.map_or(view.game.position(), |round| &round.position);
        let no_bids =
            if view.bidding == Bidding::Spoken { t!(spoken::NOT_LOGGED) } else { t!(play::NO_BIDS) };
        let outcome = ended.filter(|_| board.counted.get()).map(|round| story::summary(&view, round));
        view! {
            <h2>{t!(play::round(view.game.rounds().len() + usize::from(ended.is_none())))}</h2>
            {bids(&view, position)}
            <p class="muted">{outcome.or_else(|| position.bids().is_empty().then(|| no_bids.into()))}</p>
            {ended
                .filter(|_| board.counted.get())
                .map(|_| ghost::guesses(&view, view.game.rounds().len() - 1))}
        }
    };
    let finished = board.part(|view| view.game.rounds().len() - usize::from(view.ended_round().is_some()));
    let earlier = move || {
        let finished = finished.get();
        let view = board.view.read_untracked();
        let rounds = view.game.rounds().iter().enumerate().take(finished).rev();
        let rounds = rounds.map(|(index, round)| earlier_round(&view, index, round)).collect_view();
        (finished > 0).then(|| {
            view! {
                <h2>{t!(play::EARLIER)}</h2>
                {rounds}
            }
        })
    };
    view! { <div class="log">{current}{earlier}</div> }.into_any()
}

fn bids(view: &TableView, position: &Position) -> AnyView {
    let rows = position.bids().iter().map(|&(seat, bid)| bid_row(view, seat, bid, position.ones_wild()));
    view! { <ol class="list">{rows.collect_view()}</ol> }.into_any()
}

fn earlier_round(view: &TableView, index: usize, round: &Round) -> AnyView {
    view! {
        <details>
            <summary>
                <b>{t!(play::round(index + 1))}</b>
                " · "
                {story::summary(view, round)}
            </summary>
            {bids(view, &round.position)}
            {open_cups(view, round)}
            {ghost::guesses(view, index)}
        </details>
    }
    .into_any()
}
