//! What the settings and keys sheets hold.

use leptos::prelude::*;
use table::Pace;

use super::{BoardState, Mode};
use crate::{
    art::icon,
    controls::{Button, Switch, choice},
    device::device,
    room,
    sheet::Sheet,
    text::t,
};

#[component]
pub(crate) fn SettingsSheet(open: RwSignal<bool>) -> impl IntoView {
    view! { <Sheet title=t!(common::SETTINGS) open>{pace()}{odds_switch()}</Sheet> }
}

fn pace() -> AnyView {
    let device = device();
    choice(
        t!(common::PACE),
        Pace::ALL,
        |pace| t!(common::pace(pace)),
        move || Some(device.settings().pace),
        move |pace| device.change_settings(|settings| settings.pace = pace),
    )
}

fn odds_switch() -> AnyView {
    let (device, (name, line)) = (device(), t!(common::ODDS_METER));
    let change = move |on| device.change_settings(|settings| settings.odds_meter = on);
    view! { <Switch name line on=Signal::derive(move || device.settings().odds_meter) on_change=change /> }
        .into_any()
}

/// What the board's menu holds in each way of playing.
pub(super) fn menu(board: BoardState, open: RwSignal<bool>, rules_open: RwSignal<bool>) -> AnyView {
    let show_rules = move || {
        open.set(false);
        rules_open.set(true);
    };
    let restart = move || {
        open.set(false);
        board.link.play_again.run(());
    };
    let rules = view! { <Button on_press=show_rules>{icon("book")}{t!(rules::TITLE)}</Button> };
    let new_game = view! { <a class="btn" href=board.link.setup>{t!(common::NEW_GAME)}</a> };
    match board.link.mode {
        Mode::Solo => (pace(), odds_switch(), rules, new_game).into_any(),
        Mode::OnePhone(_) => (pace(), rules, new_game).into_any(),
        Mode::Guided(_) => {
            view! { {pace()}{rules}<Button on_press=restart>{t!(lesson::RESTART)}</Button> }.into_any()
        }
        Mode::Room(room) => room::menu(room, (rules, (!board.overlooked()).then(odds_switch)).into_any()),
    }
}

pub(crate) fn key_list() -> AnyView {
    let rows =
        t!(play::KEY_LIST).iter().map(|&(key, action)| view! { <dt><kbd>{key}</kbd></dt><dd>{action}</dd> });
    view! { <dl class="key-list">{rows.collect_view()}</dl> }.into_any()
}
