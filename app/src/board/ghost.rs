//! The ghost seat: bluff or legit on each bid, and the scores.

use engine::Seat;
use leptos::prelude::*;
use table::{Command, Score, TableView, Verdict};

use super::{BoardState, coach};
use crate::{
    afresh::afresh,
    art::{bid_tag, icon},
    browser::keys::{Key, on_key},
    controls::{Button, countdown},
    device::device,
    text::{Who, t},
};

/// The dock of a player who is out, on their own device.
pub(super) fn own_seat(board: BoardState) -> AnyView {
    let standing = board.part(|view| view.game.position().standing_bid().map(|(_, bid)| bid));
    let chosen = board.part(TableView::own_guess);
    let open = Signal::derive(move || standing.get().is_some() && !board.is_sending());
    let prompt = move || t!(ghost::prompt(standing.get(), chosen.get()));
    let guess = Callback::new(move |verdict| board.send(|at| Command::Guess(at, verdict)));
    let way_on = afresh(
        move || board.listening(),
        move |listening| match board.guide().filter(|_| listening) {
            Some(guide) => coach::next_button(board, guide),
            None if board.room().is_some() => ().into_any(),
            None => skip_button(board),
        },
    );
    view! {
        <p class="ghost-prompt" aria-live="polite">{icon("ghost")}{prompt}</p>
        {time_left(board, Signal::derive(move || open.get() && chosen.get().is_none()))}
        <div class="actions">{verdict_buttons(open, chosen.into(), board.settled, guess)}</div>
        {way_on}
    }
    .into_any()
}

pub(super) fn skip_button(board: BoardState) -> AnyView {
    let skip = move || {
        board.link.skip_to_end.run(());
        board.results_open.set(true);
    };
    view! { <Button class="btn quiet" settled=board.settled on_press=skip>{t!(play::SKIP_TO_END)}</Button> }
        .into_any()
}

/// Bluff and Legit, by touch and by key. A guess just after a new bid was meant for the one before.
pub(super) fn verdict_buttons(
    enabled: Signal<bool>,
    chosen: Signal<Option<Verdict>>,
    settled: Signal<bool>,
    guess: Callback<Verdict>,
) -> AnyView {
    let button = |verdict, class, letter, shortcut| {
        let live = move || enabled.get_untracked() && settled.get_untracked();
        on_key(move |key| (key == Key::Letter(letter) && live()).then(|| guess.run(verdict)).is_some());
        view! {
            <Button class shortcut enabled settled on_press=move || guess.run(verdict) attr:aria-pressed=move || (chosen.get() == Some(verdict)).to_string()>
                {icon("check")}{t!(ghost::verdict(verdict))}
            </Button>
        }
    };
    (
        button(Verdict::Bluff, "btn verdict liar", 'b', "B"),
        button(Verdict::Legit, "btn verdict exact", 'l', "L"),
    )
        .into_any()
}

/// A bar that runs out as the next AI move comes.
pub(super) fn time_left(board: BoardState, asked: Signal<bool>) -> AnyView {
    let wait = Signal::derive(move || board.link.pause.get().filter(|_| asked.get()));
    countdown(wait, board.part(|view| [view.moment().round, view.moment().after, view.guesses.len()]).into())
}

/// At a reveal: how each ghost did in this round, and in the game so far.
pub(super) fn round_scores(view: &TableView) -> AnyView {
    let last = view.game.rounds().len() - 1;
    let lines = view.ghosts().into_iter().filter_map(|seat| {
        let (round, game) = (view.ghost_score(seat, last..), view.ghost_score(seat, ..));
        let who = Who::at(view, seat);
        (game.of > 0).then(|| {
            view! { <li>{icon("ghost")}<b class="name">{t!(common::name(&who))}</b>" "<span>{t!(ghost::round_score(round, game))}</span></li> }
        })
    });
    view! { <ul class="ghost-scores" aria-label=t!(ghost::SCORES)>{lines.collect_view()}</ul> }.into_any()
}

/// In the results: a ghost's score in this game, and over time.
pub(super) fn game_score(board: BoardState, seat: Seat) -> Option<AnyView> {
    let view = board.view.read_untracked();
    let game = Some(view.ghost_score(seat, ..)).filter(|score| score.of > 0)?;
    let ever = device()
        .career
        .with(|career| career.map_or(Score::default(), |career| career.ghost_score(&view.players[seat])));
    let kept_here = board.guide().is_none() && (board.room().is_none() || view.seat() == Some(seat));
    let ever = (kept_here && ever.of >= game.of).then_some(ever);
    Some(
        view! { <span class="ghost-score">{icon("ghost")}{t!(ghost::game_score(game, ever))}</span> }
            .into_any(),
    )
}

/// In the log: each guess of a finished round.
pub(super) fn guesses(view: &TableView, round: usize) -> AnyView {
    let position = &view.game.rounds()[round].position;
    let rows = view.guesses.iter().filter(|guess| guess.round == round).filter_map(|guess| {
        let right = guess.right(view.game.rounds())?;
        Some(view! {
            <li class="old-cup">
                {icon("ghost")}
                <span class="name grow">{t!(common::name(&Who::at(view, guess.seat)))}</span>
                {bid_tag(guess.bid, position.ones_wild_given(guess.ones_bid))}
                <span class="spoken">{t!(common::bid(guess.bid))}</span>
                <span class="muted">{t!(ghost::judged(guess.verdict, right))}</span>
            </li>
        })
    });
    view! { <ol class="guesses">{rows.collect_view()}</ol> }.into_any()
}
