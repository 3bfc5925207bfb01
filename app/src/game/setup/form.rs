//! The choices that every set-up shares.

use ai::Level;
use engine::{Ones, Preset, Rules};
use leptos::prelude::*;

use crate::{
    prefs::StartingDice,
    text::t,
    ui::{
        choice::{Switch, choice},
        fold::fold,
    },
};

pub(crate) fn preset_choice(rules: Signal<Rules>, on_change: Callback<Rules>) -> AnyView {
    choice(
        t!(setup::RULES),
        Preset::ALL,
        |preset| t!(setup::preset(preset)),
        move || Preset::ALL.into_iter().find(|preset| preset.rules() == rules.get()),
        move |preset| on_change.run(preset.rules()),
    )
}

/// For what few games need changed.
pub(crate) fn more_options(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fold(view! { <b>{t!(setup::MORE_OPTIONS)}</b> }.into_any(), content)
}

/// The rules behind the presets, one by one.
pub(crate) fn house_rules(rules: Signal<Rules>, on_change: Callback<Rules>) -> AnyView {
    let switch = move |(name, line), field: fn(&mut Rules) -> &mut bool| {
        let flip = move |on| {
            let mut rules = rules.get_untracked();
            *field(&mut rules) = on;
            on_change.run(rules);
        };
        view! { <Switch name line on=Signal::derive(move || *field(&mut rules.get())) on_change=flip /> }
    };
    let ones = choice(
        t!(setup::ONES),
        Ones::ALL,
        |ones| t!(setup::ones(ones)),
        move || Some(rules.get().ones),
        move |ones| on_change.run(Rules { ones, ..rules.get_untracked() }),
    );
    view! {
        {ones}
        <fieldset class="list">
            <legend>{t!(setup::HOUSE_RULES)}</legend>
            {switch(t!(setup::CALZA), |rules| &mut rules.calza)}
            {switch(t!(setup::SPOT_ON), |rules| &mut rules.spot_on)}
            {switch(t!(setup::PALIFICO), |rules| &mut rules.palifico)}
        </fieldset>
    }
    .into_any()
}

pub(crate) fn level_choice(
    chosen: impl Fn() -> Level + Send + Sync + 'static,
    choose: impl Fn(Level) + Send + Sync + 'static,
) -> AnyView {
    let labels = |level| t!(setup::level(level));
    choice(t!(setup::LEVEL), Level::ALL.iter().copied(), labels, move || Some(chosen()), choose)
}

pub(crate) fn dice_choice(
    legend: &'static str,
    chosen: impl Fn() -> StartingDice + Send + Sync + 'static,
    choose: impl Fn(StartingDice) + Send + Sync + 'static,
) -> AnyView {
    choice(legend, StartingDice::all(), |dice| (dice.get().to_string(), ""), move || Some(chosen()), choose)
}
