//! A game against the AI.

use leptos::prelude::*;

use super::{saved_game, solo_setup::solo_setup};
use crate::{
    board::{Mode, board},
    browser,
    device::device,
};

#[component]
pub(crate) fn Solo() -> impl IntoView {
    let device = device();
    let deal = Callback::new(move |()| {
        let table = device.settings().solo.deal(browser::fresh_seed());
        device.solo.update(|saved| *saved = Some(table));
        true
    });
    let saved = Signal::derive(move || device.solo.with(|table| table.is_some()));
    saved_game::page("/play", saved, deal, solo_setup, game)
}

fn game(play_again: Callback<()>) -> AnyView {
    board(device().solo.run(Mode::Solo, play_again, "/play?new"))
}
