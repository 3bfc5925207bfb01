//! Game over: the places, and the way to another game.

use engine::Seat;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use table::Bidding;

use super::{BoardState, Link, ghost, in_room, seats::avatar};
use crate::{
    art::{Mood, icon, symbol},
    controls::Button,
    review::review,
    room::prompt_on_results,
    sheet::Sheet,
    text::{Who, t},
};

const CONFETTI: usize = 24;

pub(super) fn results(board: BoardState) -> AnyView {
    let view = board.view.get();
    let places = view.game.places();
    let winner = places[0];
    let own_place =
        places.iter().position(|&seat| Who::at(&view, seat) == Who::You).filter(|&place| place > 0);

    let row = |(index, &seat): (usize, &Seat)| {
        let went_out = view.game.rounds().iter().position(|round| round.knocked_out() == Some(seat));
        let (mood, fate) = match went_out {
            Some(round) => (Mood::Calm, t!(reveal::out_in(round + 1))),
            None => (Mood::Glad, t!(play::dice_left(view.game.position().dice()[seat]))),
        };
        view! {
            <li class="card">
                <b class="place">{t!(reveal::place(index + 1))}</b>
                {avatar(&view, seat, mood)}
                <b class="name grow">{t!(common::name(&Who::at(&view, seat)))}</b>
                {board.room().map(|room| in_room::wins(room, seat))}
                <span class="muted fate">{fate}{move || ghost::game_score(board, seat)}</span>
            </li>
        }
    };
    let confetti = view.players[winner].character().is_none().then(|| {
        let piece = |index: usize| view! { <i style=("--piece", index.to_string())></i> };
        view! { <div class="confetti" aria-hidden="true">{(0..CONFETTI).map(piece).collect_view()}</div> }
    });
    view! {
        <div class="results" role="group" aria-label=t!(reveal::GAME_OVER) tabindex="0">
            {confetti}
            <div class="champion">{symbol("crown", "crown")}{avatar(&view, winner, Mood::Glad)}</div>
            <h2>{t!(reveal::wins(&Who::at(&view, winner)))}" "{own_place.map(|index| t!(reveal::own_place(index + 1)))}</h2>
            <ol class="list">{places.iter().enumerate().map(row).collect_view()}</ol>
        </div>
        <div class="dock">
            {board.guide().map(|_| view! { <p>{t!(lesson::DONE)}</p> })}
            {board.room().map(prompt_on_results)}
            {review_button(board)}
            <div class="actions">{ways_on(board)}</div>
        </div>
    }
    .into_any()
}

/// In a sheet, so that a player in a room stays in it.
fn review_button(board: BoardState) -> Option<AnyView> {
    let view = board.view.read_untracked();
    let played = view.seat().is_some() || board.shared_phone().is_some();
    let (open, hinted) = (RwSignal::new(false), view.hinted);
    let show = move || match board.room() {
        Some(room) => room.review.show(board.view.get_untracked()),
        None => open.set(true),
    };
    (played && view.bidding == Bidding::Tapped && board.guide().is_none()).then(|| {
        view! {
            <Button class="btn quiet review-button" settled=board.settled on_press=show attr:aria-haspopup="dialog">
                {icon("hint")}{t!(review::OPEN)}{hinted.then(|| view! { <small class="chip">{t!(review::WITH_HINTS)}</small> })}
            </Button>
            <Sheet title=t!(review::TITLE) open>{review(board.view.get_untracked())}</Sheet>
        }
        .into_any()
    })
}

fn ways_on(board: BoardState) -> AnyView {
    let Link { play_again, setup, .. } = board.link;
    if let Some(room) = board.room() {
        return in_room::ways_on(board, room);
    }
    if board.guide().is_none() {
        return view! {
            <a class="btn" href=setup>{t!(reveal::CHANGE_SETUP)}</a>
            {board.main_button(t!(reveal::PLAY_AGAIN), move || play_again.run(()))}
        }
        .into_any();
    }
    let navigate = use_navigate();
    view! {
        <Button settled=board.settled on_press=play_again>{t!(lesson::REPLAY)}</Button>
        {board.main_button(t!(home::PLAY), move || navigate(setup, Default::default()))}
    }
    .into_any()
}
