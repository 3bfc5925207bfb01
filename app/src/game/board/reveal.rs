//! The dock between rounds: the way to finish the count, and then the round's story and the way on.

use leptos::prelude::*;
use table::Command;

use super::{Board, ghost, tips};
use crate::{
    game::story,
    text::t,
    ui::{button::Button, keyed::keyed},
};

pub(super) fn dock(board: Board) -> AnyView {
    let counting = move || {
        view! {
            <Button
                class="btn finish"
                main=true
                shortcut="Enter"
                settled=board.settled
                on_press=move || board.count.finish()
            >
                {t!(reveal::FINISH_COUNT)}
            </Button>
        }
        .into_any()
    };
    let unless_elsewhere = move || {
        keyed(move || board.count.is_elsewhere(), move |elsewhere| (!elsewhere).then(counting).into_any())
    };
    let counted = move || {
        let slots = board.slots();
        view! {
            <div class="outcome">
                {slots.banner(board)} {tips::tip(board)} {slots.outcome(board)}
                {ghost::round_scores(&board.view.read())}
            </div>
            {slots.after_reveal(board)}
        }
        .into_any()
    };
    view! {
        <div class="dock after-call" class:counting=move || !board.counted.get()>
            {keyed(
                move || board.counted.get(),
                move |over| if over { counted() } else { unless_elsewhere() },
            )}
        </div>
    }
    .into_any()
}

/// What the bidder held, how the count came about, and what follows.
pub(crate) fn outcome(board: Board) -> AnyView {
    let view = board.view.read();
    let Some(round) = view.ended_round() else { return ().into_any() };
    let (lead, count) = match round.reveal() {
        Some(reveal) => (story::holding(&view, reveal), Some(story::count(round, reveal))),
        None => (story::consequence(&view, round), None),
    };
    // The table says who has won, in the place of what the call cost.
    let over = view.game.position().winner().is_some() && round.reveal().is_some();
    let next = if over { story::consequence(&view, round) } else { story::what_next(&view) };
    view! {
        <p class="story">
            <b>{lead}</b>
            " "
            {story::paragraph([count, Some(next)])}
        </p>
    }
    .into_any()
}

/// To the next round, or to the results.
pub(crate) fn go_on_button(board: Board) -> AnyView {
    match board.view.read().game.position().winner() {
        Some(_) => board.main_button(t!(reveal::SEE_RESULTS), move || board.show_results()),
        None => board.main_button(t!(reveal::NEXT_ROUND), move || board.send(Command::NextRound)),
    }
}
