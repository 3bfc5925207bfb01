use ai::{Character, Level};
use leptos::prelude::*;

use super::rules_form::RulesForm;
use crate::{
    art::{Mood, Portrait, icon},
    board::SettingsSheet,
    browser::keys::{Key, on_key},
    controls::{Button, choice, opener, settled, top_bar},
    device::device,
    settings::{SoloSetup, StartingDice},
    text::t,
};

#[component]
pub(super) fn SoloSetupScreen(#[prop(into)] on_start: Callback<()>) -> impl IntoView {
    let device = device();
    let setup = Memo::new(move |_| device.settings().solo);
    let change =
        move |edit: &dyn Fn(&mut SoloSetup)| device.change_settings(|settings| edit(&mut settings.solo));
    let settings_open = RwSignal::new(false);
    on_key(move |key| (key == Key::Enter).then(|| on_start.run(())).is_some());

    let opponent = move |character: Character| {
        let seated = move || setup.read().opponents.seated().contains(&character);
        view! {
            <button class="opponent" aria-pressed=move || seated().to_string() on:click=move |_| change(&|setup| setup.opponents.toggle(character))>
                <Portrait character mood=Signal::derive(move || if seated() { Mood::Glad } else { Mood::Asleep }) />
                {character.name()}
                {icon("check")}
            </button>
        }
    };
    let level = choice(
        t!(setup::LEVEL),
        Level::ALL.iter().copied(),
        |level| t!(setup::level(level)),
        move || Some(setup.read().level),
        move |level| change(&|setup| setup.level = level),
    );
    let dice = move |legend, field: fn(&mut SoloSetup) -> &mut StartingDice| {
        choice(
            legend,
            StartingDice::all(),
            |dice| (dice.get().to_string(), ""),
            move || Some(*field(&mut setup.get())),
            move |dice| change(&|setup| *field(setup) = dice),
        )
    };
    let unfinished = move || {
        device.solo.in_progress().then(|| {
            view! { <p class="unfinished"><span>{t!(setup::REPLACES_GAME)}</span><a href="/play">{t!(home::CONTINUE)}</a></p> }
        })
    };
    view! {
        <main class="screen setup">
            {top_bar(view! { <h1>{t!(home::PLAY)}</h1> }.into_any(), opener("round", "settings", t!(common::SETTINGS), settings_open))}
            <div class="form">
                <section>
                    <fieldset>
                        <legend>{t!(setup::OPPONENTS)}</legend>
                        <div class="opponents">{Character::ALL.map(opponent)}</div>
                        <p class="muted" aria-live="polite">{move || t!(setup::opponents(setup.read().opponents.seated().len()))}</p>
                    </fieldset>
                    {level}
                </section>
                <section class="tall">
                    <RulesForm rules=Signal::derive(move || setup.read().rules) on_change=move |rules| change(&|setup| setup.rules = rules) />
                </section>
                <section>
                    {dice(t!(setup::OWN_DICE), |setup| &mut setup.own_dice)}
                    {dice(t!(setup::THEIR_DICE), |setup| &mut setup.their_dice)}
                </section>
            </div>
            <div class="dock">
                {unfinished}
                <Button class="btn go" main=true settled=settled(|| ()) on_press=on_start>{t!(setup::START)}</Button>
            </div>
            <SettingsSheet open=settings_open />
        </main>
    }
    .into_any()
}
