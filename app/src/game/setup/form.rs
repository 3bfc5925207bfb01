//! The choices that every set-up shares.

use ai::Level;
use engine::{Loss, MAX_LIVES, Ones, Preset, Rules};
use leptos::prelude::*;
use table::length::Length;

use crate::{
    prefs::StartingDice,
    text::t,
    ui::{
        choice::{Switch, choice, radio_row},
        fold::fold,
        keyed::keyed,
    },
};

/// What the length of a game depends on, beside its rules.
#[derive(Clone, Copy)]
pub(crate) struct TableSize {
    pub(crate) people: usize,
    pub(crate) ai: usize,
    pub(crate) dice: u8,
}

pub(crate) fn preset_choice(
    rules: Signal<Rules>,
    size: Signal<TableSize>,
    on_change: Callback<Rules>,
) -> AnyView {
    let minutes = move |index: usize| {
        let TableSize { people, ai, dice } = size.get();
        let length = Length::of(Preset::ALL[index], people + ai, dice);
        length.map(|length| t!(setup::minutes(length.minutes(people, ai)))).unwrap_or_default()
    };
    radio_row(
        t!(setup::RULES),
        Preset::ALL.map(|preset| t!(setup::preset(preset))).into(),
        Some(Callback::new(minutes)),
        Signal::derive(move || Preset::ALL.iter().position(|preset| preset.rules() == rules.get())),
        Callback::new(move |index: usize| on_change.run(Preset::ALL[index].rules())),
    )
}

/// For what few games need changed.
pub(crate) fn more_options(content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fold(view! { <b>{t!(setup::MORE_OPTIONS)}</b> }.into_any(), content)
}

/// The rules behind the presets, one by one.
pub(crate) fn house_rules(rules: Signal<Rules>, on_change: Callback<Rules>) -> AnyView {
    rule_choices(rules, on_change, true)
}

pub(crate) fn rule_choices(rules: Signal<Rules>, on_change: Callback<Rules>, with_calza: bool) -> AnyView {
    let switch = move |(name, line), field: fn(&mut Rules) -> &mut bool| {
        let flip = move |on| {
            let mut rules = rules.get_untracked();
            *field(&mut rules) = on;
            rules.strict_palifico &= rules.palifico;
            on_change.run(rules);
        };
        view! { <Switch name line on=Signal::derive(move || *field(&mut rules.get())) on_change=flip /> }
            .into_any()
    };
    let ones = choice(
        t!(setup::ONES),
        Ones::ALL,
        |ones| t!(setup::ones(ones)),
        move || Some(rules.get().ones),
        move |ones| on_change.run(Rules { ones, ..rules.get_untracked() }),
    );
    let loss = choice(
        t!(setup::LOSS),
        Loss::ALL,
        |loss| t!(setup::loss(loss)),
        move || Some(rules.get().loss),
        move |loss| on_change.run(Rules { loss, lives: Rules::default().lives, ..rules.get_untracked() }),
    );
    let lives = move || {
        let choose = move |lives| on_change.run(Rules { lives, ..rules.get_untracked() });
        choice(
            t!(setup::LIVES),
            1..=MAX_LIVES,
            |lives| (lives.to_string(), ""),
            move || Some(rules.get().lives),
            choose,
        )
    };
    let strict = move || switch(t!(setup::STRICT_PALIFICO), |rules| &mut rules.strict_palifico);
    let only_if = move |applies: fn(Rules) -> bool, part: Callback<(), AnyView>| {
        keyed(move || applies(rules.get()), move |applies| applies.then(|| part.run(())).into_any())
    };
    view! {
        {ones}
        {loss}
        {only_if(|rules| rules.loss == Loss::Life, lives.into())}
        <fieldset class="list">
            <legend>{t!(setup::HOUSE_RULES)}</legend>
            {with_calza.then(|| switch(t!(setup::CALZA), |rules| &mut rules.calza))}
            {switch(t!(setup::SPOT_ON), |rules| &mut rules.spot_on)}
            {switch(t!(setup::PALIFICO), |rules| &mut rules.palifico)}
            {only_if(|rules| rules.palifico, strict.into())}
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
