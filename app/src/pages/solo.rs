//! A game against the AI: the table runs here in the browser, and is saved after every move.

use engine::Seat;
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use table::{Command, Table};

use super::solo_setup::SoloSetupScreen;
use crate::{
    art::cup,
    board::{Board, Exits},
    browser,
    device::device,
    stored::Stored,
    text::t,
};

const OWN_SEAT: Seat = 0;

/// `/play` is the saved game, or the set-up if there is none. `/play?new` is always the set-up.
#[component]
pub(crate) fn Solo() -> impl IntoView {
    let device = device();
    let (query, navigate) = (use_query_map(), use_navigate());
    let start = Callback::new(move |()| {
        let table = device.settings().solo.deal(browser::fresh_seed());
        device.solo.update(|saved| *saved = Some(table));
        navigate("/play", NavigateOptions { replace: true, ..NavigateOptions::default() });
    });
    let playing = Memo::new(move |_| {
        let resumes = || query.read().get_str("new").is_none() && device.solo.with(|table| table.is_some());
        browser::PRESENT.then(resumes)
    });
    move || match playing.get() {
        None => view! { <main class="screen message loading">{cup()}<p>{t!(common::LOADING)}</p></main> }
            .into_any(),
        Some(false) => view! { <SoloSetupScreen on_start=start /> }.into_any(),
        Some(true) => game(device.solo, start),
    }
}

fn game(saved: Stored<Table>, play_again: Callback<()>) -> AnyView {
    let device = device();
    let view =
        Memo::new(move |_| saved.with(|table| table.expect("a save is never removed").view(Some(OWN_SEAT))));
    // An action aimed at a table that another tab has since changed is dropped.
    let act = move |action: &dyn Fn(&mut Table)| {
        if !saved.refresh() {
            saved.update(|table| table.iter_mut().for_each(action));
        }
    };
    // A refused command is a late or doubled one: the screen already shows what happened instead.
    let send = Callback::new(move |command: Command| act(&|table| _ = table.apply(OWN_SEAT, command)));

    let pace = Memo::new(move |_| device.watching().then(|| device.settings().pace));
    Effect::new(move || {
        view.track();
        let pause = pace.get().and_then(|pace| untrack(|| saved.with(|table| table?.ai_pause(pace))));
        let Some(pause) = pause else { return };
        browser::after(pause, move || {
            if let Some((seat, command)) = untrack(|| saved.with(|table| table?.ai_move())) {
                act(&|table| _ = table.apply(seat, command));
            }
        });
    });

    let exits = Exits {
        play_again,
        setup: "/play?new",
        skip_to_end: Callback::new(move |()| act(&Table::skip_to_end)),
    };
    view! { <Board view send exits /> }.into_any()
}
