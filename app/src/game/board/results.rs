//! Game over: the places, and the way to another game.

use engine::Seat;
use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use serde::{Deserialize, Serialize};
use table::{Bidding, GameId, TableView, Version};

use super::{Board, Link, ghost};
use crate::{
    game::{board::seats, rounds::avatar, story},
    platform::{notices::Notice, shared::shared, stored::Stored},
    text::{Who, t},
    ui::{
        art::{Mood, icon, symbol},
        button::Button,
    },
};

const CONFETTI: usize = 24;

/// The last game whose results were opened.
#[derive(Serialize, Deserialize)]
struct ResultsSeen {
    format: Version<1>,
    game: GameId,
}

/// A game as its results hand it to the review's page.
#[derive(Clone)]
pub(crate) struct JustPlayed {
    pub(crate) id: GameId,
    pub(crate) view: TableView,
    /// Of the results.
    pub(crate) address: Option<String>,
}

pub(crate) fn just_played() -> StoredValue<Option<JustPlayed>> {
    shared(StoredValue::default)
}

/// Whether the results are open. A reload leaves them so.
pub(super) fn remembered_open(link: Link) -> RwSignal<bool> {
    let seen = Stored::<ResultsSeen>::open("liars-dice.results", Notice::GameUnreadable);
    let over = move || link.view.read().game.position().winner().is_some();
    let open = RwSignal::new(untrack(|| {
        over() && seen.with(|seen| seen.is_some_and(|seen| seen.game == link.id.run(())))
    }));
    Effect::new(move || {
        if open.get() {
            seen.set(ResultsSeen { format: Version, game: untrack(|| link.id.run(())) });
        }
    });
    open
}

pub(super) fn results(board: Board) -> AnyView {
    let view = board.view.get();
    let places = view.game.places();
    let winner = places[0];
    let own_place = view.owner().map(|seat| view.game.place_of(seat)).filter(|&place| place > 1);
    let position = view.game.position();

    let row = |&seat: &Seat| {
        let went_out = view.game.rounds().iter().position(|round| round.puts_out(seat));
        let (mood, fate) = match went_out {
            Some(round) => (Mood::Calm, t!(reveal::out_in(round + 1))),
            None => (Mood::Glad, story::what_is_left(position.left_to_lose()[seat], position.rules().loss)),
        };
        view! {
            <li class="card">
                <b class="place">{t!(reveal::place(view.game.place_of(seat)))}</b>
                {avatar(&view, seat, mood)}
                {seats::short_name(&seats::full_name(&view, seat))}
                {board.slots().result_badge(board, seat)}
                <span class="muted fate">{fate}{move || ghost::game_score(board, seat)}</span>
            </li>
        }
    };
    view! {
        <div class="results" role="group" aria-label=t!(reveal::GAME_OVER) tabindex="0">
            {view.players[winner].is_person().then(confetti)}
            <div class="champion">{symbol("crown", "crown")}{avatar(&view, winner, Mood::Glad)}</div>
            <h2>
                {t!(reveal::wins(&Who::at(&view, winner)))}" "
                {own_place.map(|place| t!(reveal::own_place(place)))}
            </h2>
            {board.slots().result_note(board)}
            <ol class="list">{places.iter().map(row).collect_view()}</ol>
        </div>
        <div class="dock">{board.slots().after_game(board)}</div>
    }
    .into_any()
}

pub(crate) fn confetti() -> AnyView {
    let piece = |index: usize| view! { <i style=("--piece", index.to_string())></i> };
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..CONFETTI).map(piece).collect_view()}
        </div>
    }
    .into_any()
}

/// Nothing for a game that was bid out loud, which has no moves to review.
pub(crate) fn review_button(board: Board, show: impl Fn(JustPlayed) + Send + Sync + 'static) -> AnyView {
    let (bidding, hinted) = board.view.with_untracked(|view| (view.bidding, view.hinted));
    let location = use_location();
    let (path, query) = (location.pathname.get_untracked(), location.search.get_untracked());
    let address = if query.is_empty() { path } else { format!("{path}?{}", query.trim_start_matches('?')) };
    let show = move || {
        let game = JustPlayed {
            id: board.link.id.run(()),
            view: board.view.get_untracked(),
            address: Some(address.clone()),
        };
        just_played().set_value(Some(game.clone()));
        show(game);
    };
    let button = || {
        view! {
            <Button class="btn quiet review-button" settled=board.settled on_press=show>
                {icon("hint")}
                {t!(review::OPEN)}
                {hinted.then(|| view! { <small class="chip">{t!(review::WITH_HINTS)}</small> })}
            </Button>
        }
    };
    (bidding == Bidding::Tapped).then(button).into_any()
}

pub(crate) fn review_on_its_page(board: Board) -> AnyView {
    let navigate = use_navigate();
    review_button(board, move |game| navigate(&format!("/record?game={}", game.id), Default::default()))
}

/// The way on from a game on this device, which is set up at the address `setup`.
pub(crate) fn play_again(board: Board, setup: &'static str, deal: fn()) -> AnyView {
    view! {
        <div class="actions">
            <a class="btn" href=setup>
                {t!(reveal::CHANGE_SETUP)}
            </a>
            {board.main_button(t!(reveal::PLAY_AGAIN), deal)}
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let fixture = include_str!("../../../tests/data/results-1.json").trim();
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<ResultsSeen>(fixture).unwrap()).unwrap(),
            fixture
        );
    }
}
