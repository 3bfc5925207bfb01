//! What the menu and the list of keys hold.

use leptos::prelude::*;

use super::{BoardState, Mode};
use crate::{art::icon, controls::Button, room, settings::settings_form, text::t};

/// What the board's menu holds in each way of playing.
pub(super) fn menu(
    board: BoardState,
    open: RwSignal<bool>,
    rules_open: RwSignal<bool>,
    settings_open: RwSignal<bool>,
) -> AnyView {
    let instead = move |picture, label: &'static str, other: RwSignal<bool>| {
        let show = move || {
            open.set(false);
            other.set(true);
        };
        view! { <Button on_press=show>{icon(picture)}{label}</Button> }
    };
    let restart = move || {
        open.set(false);
        board.link.play_again.run(());
    };
    let rules = instead("book", t!(rules::TITLE), rules_open);
    match board.link.mode {
        Mode::Solo | Mode::OnePhone(_) => {
            view! { <div class="actions">{rules}<a class="btn" href=board.link.setup>{t!(common::NEW_GAME)}</a></div>{settings_form()} }.into_any()
        }
        Mode::Guided(_) => view! { {rules}<Button on_press=restart>{t!(lesson::RESTART)}</Button>{settings_form()} }.into_any(),
        Mode::Room(room) => {
            room::menu(room, view! { <div class="actions">{rules}{instead("settings", t!(settings::TITLE), settings_open)}</div> }.into_any())
        }
    }
}

pub(crate) fn key_list() -> AnyView {
    let rows =
        t!(play::KEY_LIST).iter().map(|&(key, action)| view! { <dt><kbd>{key}</kbd></dt><dd>{action}</dd> });
    view! { <dl class="key-list">{rows.collect_view()}</dl> }.into_any()
}
