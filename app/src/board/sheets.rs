//! What the settings and keys sheets hold.

use leptos::prelude::*;
use table::Pace;

use super::BoardState;
use crate::{
    controls::{Switch, choice},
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

pub(super) fn this_table(board: BoardState) -> AnyView {
    let rules = board.view.with_untracked(|view| view.game.position().rules());
    let house_rules = [
        (rules.calza, t!(setup::CALZA)),
        (rules.spot_on, t!(setup::SPOT_ON)),
        (rules.palifico, t!(setup::PALIFICO)),
    ];
    let in_force = house_rules.into_iter().filter_map(|(on, rule)| on.then_some(rule));
    let lines = [(t!(setup::ONES), t!(setup::ones(rules.ones)).1)].into_iter().chain(in_force);
    view! {
        <section class="list">
            <h3>{t!(play::THIS_TABLE)}</h3>
            {lines.map(|(name, line)| view! { <p><b>{name}</b>" "<span class="muted">{line}</span></p> }).collect_view()}
        </section>
        <a class="btn" href=board.exits.setup>{t!(common::NEW_GAME)}</a>
    }
    .into_any()
}

pub(super) fn key_list() -> AnyView {
    let rows =
        t!(play::KEY_LIST).iter().map(|&(key, action)| view! { <dt><kbd>{key}</kbd></dt><dd>{action}</dd> });
    view! { <dl class="key-list">{rows.collect_view()}</dl> }.into_any()
}
