//! The review of a game: the highlights first, and then each round with the cups open.

mod decision;
mod steps;

use ai::review::Review;
use engine::Seat;
use leptos::prelude::*;
use table::{Player, TableView};

use crate::{
    game::{rounds::avatar, thinking},
    platform::{
        browser,
        lazy::{Lazy, lazy},
    },
    text::t,
    ui::{
        art::{Mood, icon},
        button::Button,
        download::once_downloaded,
        keyed::keyed,
    },
};

pub(crate) const REVIEW: Lazy<fn(TableView) -> AnyView> = lazy!(review, fn(TableView) -> AnyView, draw);

pub(crate) fn review(view: TableView) -> AnyView {
    once_downloaded(REVIEW, waiting, move |draw| draw(view.clone()))
}

fn waiting() -> AnyView {
    view! { <p class="muted">{t!(common::LOADING)}</p> }.into_any()
}

/// On a shared phone it first asks whose review it is.
fn draw(view: TableView) -> AnyView {
    let owner = view.owner();
    let chosen = RwSignal::new(owner);
    keyed(
        move || chosen.get(),
        move |seat| match seat {
            Some(seat) => once_judged(view.clone(), seat, owner.is_none().then_some(chosen)),
            None => people(&view, chosen),
        },
    )
}

fn people(view: &TableView, chosen: RwSignal<Option<Seat>>) -> AnyView {
    let button = |seat: Seat| {
        let (picture, name) = (avatar(view, seat, Mood::Calm), view.players[seat].name().map(String::from));
        view! {
            <Button class="card" on_press=move || chosen.set(Some(seat))>
                {picture}
                <b class="name">{name}</b>
            </Button>
        }
    };
    let people = (0..view.players.len()).filter(|&seat| view.players[seat].is_person());
    browser::focus_when_shown(".whose");
    view! {
        <h2 class="whose">{t!(review::WHOSE)}</h2>
        <div class="who">{people.map(button).collect_view()}</div>
    }
    .into_any()
}

fn once_judged(view: TableView, seat: Seat, chosen: Option<RwSignal<Option<Seat>>>) -> AnyView {
    let review = RwSignal::new(None);
    thinking::ask_for_review(&view.game, seat, move |judged| _ = review.try_set(Some(judged)));
    keyed(
        move || review.get(),
        move |review| review.map_or_else(waiting, |review| stepper(view.clone(), seat, review, chosen)),
    )
}

fn stepper(
    mut view: TableView,
    seat: Seat,
    mut review: Review,
    chosen: Option<RwSignal<Option<Seat>>>,
) -> AnyView {
    let named = view.players[seat].name().map(String::from);
    view.players[seat] = Player::You;
    let rounds = view.game.rounds().len();
    review.decisions.retain(|decision| !view.stand_in_moved(decision.round, decision.after));
    // The highlights are step 0, and the rounds count from 1.
    let step = RwSignal::new(0usize);
    Effect::new(move || {
        step.track();
        browser::scroll_to_top(".sheet-body:has(.review), main:has(> .column > .review)");
    });
    let focus_title = || browser::focus(".stepper h2");
    if chosen.is_some() {
        Effect::new(focus_title);
    }
    let jump = Callback::new(move |round: usize| {
        step.set(round + 1);
        focus_title();
    });
    let arrow = move |picture, label: &'static str, by: isize| {
        let target = move || step.get().checked_add_signed(by).filter(|&target| target <= rounds);
        view! {
            <Button
                class="round"
                label
                enabled=Signal::derive(move || target().is_some())
                on_press=move || step.set(untrack(target).unwrap_or(0))
            >
                {icon(picture)}
            </Button>
        }
    };
    let title = move || match step.get() {
        0 => t!(review::HIGHLIGHTS).into(),
        round => t!(review::round_of(round, rounds)),
    };
    let change_player = chosen.map(|chosen| {
        view! {
            <Button class="tool link" on_press=move || chosen.set(None)>
                <span class="name">{named}</span>
                " · "
                {t!(common::CHANGE)}
            </Button>
        }
    });
    let content = keyed(
        move || step.get(),
        move |step| match step.checked_sub(1) {
            None => steps::highlights(&view, seat, &review, jump),
            Some(round) => steps::round(&view, &review, round),
        },
    );
    view! {
        <div class="review">
            <div class="stepper">
                {arrow("back", t!(review::PREVIOUS), -1)}<h2 aria-live="polite">{title}</h2>
                {arrow("next", t!(review::NEXT), 1)}
            </div>
            {change_player}
            {content}
        </div>
    }
    .into_any()
}
