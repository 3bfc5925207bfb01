//! What the settings and keys sheets hold.

use leptos::prelude::*;
use table::Pace;

use super::BoardState;
use crate::{
    art::icon,
    controls::{Button, Switch, choice},
    device::device,
    sheet::Sheet,
    text::t,
};

#[component]
pub(crate) fn SettingsSheet(open: RwSignal<bool>, #[prop(optional, into)] extra: ViewFn) -> impl IntoView {
    let device = device();
    let (name, line) = t!(common::ODDS_METER);
    let pace = move || {
        choice(
            t!(common::PACE),
            Pace::ALL,
            |pace| t!(common::pace(pace)),
            move || Some(device.settings().pace),
            move |pace| device.change_settings(|settings| settings.pace = pace),
        )
    };
    view! {
        <Sheet title=t!(common::SETTINGS) open>
            {pace()}
            <Switch name line on=Signal::derive(move || device.settings().odds_meter) on_change=move |on| device.change_settings(|settings| settings.odds_meter = on) />
            {extra.run()}
        </Sheet>
    }
}

/// What the settings sheet offers during a game.
pub(super) fn this_game(
    board: BoardState,
    settings_open: RwSignal<bool>,
    rules_open: RwSignal<bool>,
) -> AnyView {
    let show_rules = move || {
        settings_open.set(false);
        rules_open.set(true);
    };
    let restart = move || {
        settings_open.set(false);
        board.link.play_again.run(());
    };
    view! {
        <Button on_press=show_rules>{icon("book")}{t!(rules::TITLE)}</Button>
        {match board.guide() {
            Some(_) => view! { <Button on_press=restart>{t!(lesson::RESTART)}</Button> }.into_any(),
            None => view! { <a class="btn" href=board.link.setup>{t!(common::NEW_GAME)}</a> }.into_any(),
        }}
    }
    .into_any()
}

pub(crate) fn key_list() -> AnyView {
    let rows =
        t!(play::KEY_LIST).iter().map(|&(key, action)| view! { <dt><kbd>{key}</kbd></dt><dd>{action}</dd> });
    view! { <dl class="key-list">{rows.collect_view()}</dl> }.into_any()
}
