use ai::Character;
use leptos::prelude::*;

use super::{at_stake, saved};
use crate::{
    career::rating,
    game::setup::{
        form::{TableSize, dice_choice, house_rules, level_choice, more_options, preset_choice},
        screen::SetupScreen,
    },
    prefs::{SoloSetup, change_settings, profile_form, settings},
    text::t,
    ui::{
        art::{Mood, Portrait, icon},
        button::Button,
    },
};

pub(super) fn setup(start: Callback<()>) -> AnyView {
    let setup = Memo::new(move |_| settings().solo);
    let change = move |edit: &dyn Fn(&mut SoloSetup)| change_settings(|settings| edit(&mut settings.solo));

    let opponent = move |character: Character| {
        let seated = move || setup.read().opponents.seated().contains(&character);
        view! {
            <Button
                class="opponent"
                attr:aria-pressed=move || seated().to_string()
                on_press=move || change(&|setup| setup.opponents.toggle(character))
            >
                <Portrait
                    character
                    mood=Signal::derive(move || if seated() { Mood::Glad } else { Mood::Asleep })
                />
                {character.name()}
                {icon("check")}
            </Button>
        }
    };
    let profile = |&character: &Character| {
        view! {
            <li>
                <b>{character.name()}</b>
                " "
                <span class="muted">{t!(cast::profile(character))}</span>
            </li>
        }
    };
    let rules = Signal::derive(move || setup.read().rules);
    let change_rules = Callback::new(move |rules| change(&|setup| setup.rules = rules));
    let size = Signal::derive(move || {
        setup.with(|setup| TableSize {
            people: 1,
            ai: setup.opponents.seated().len(),
            dice: setup.their_dice.get(),
        })
    });
    let the_rest = move || {
        let own = move |dice| change(&|setup| setup.own_dice = dice);
        let theirs = move |dice| change(&|setup| setup.their_dice = dice);
        view! {
            {house_rules(rules, change_rules)}
            {dice_choice(t!(setup::OWN_DICE), move || setup.read().own_dice, own)}
            {dice_choice(t!(setup::THEIR_DICE), move || setup.read().their_dice, theirs)}
            {profile_form(true)}
        }
        .into_any()
    };
    let unfinished = Signal::derive(move || saved().in_progress().then_some("/play"));
    view! {
        <SetupScreen title=t!(home::PLAY) unfinished at_stake=Signal::derive(|| at_stake().is_some()) start>
            <section>
                <fieldset>
                    <legend>{t!(setup::OPPONENTS)}</legend>
                    <div class="opponents">{Character::ALL.map(opponent)}</div>
                    <p class="muted" aria-live="polite">
                        {move || t!(setup::opponents(setup.read().opponents.seated().len()))}
                    </p>
                    <ul class="profiles">
                        {move || setup.read().opponents.seated().iter().map(profile).collect_view()}
                    </ul>
                </fieldset>
            </section>
            <section>
                {level_choice(move || setup.read().level, move |level| change(&|setup| setup.level = level))}
                {rating::even_match()} {preset_choice(rules, size, change_rules)} {more_options(the_rest)}
            </section>
        </SetupScreen>
    }
    .into_any()
}
