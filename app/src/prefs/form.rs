//! Every setting. The page and the sheets all show this one form.

use leptos::prelude::*;
use table::Pace;

use super::Settings;
use crate::{
    platform::sound::{self, Sound},
    prefs::{change_settings, play_sound, profile_form, settings},
    text::{Language, t},
    ui::{
        choice::{Switch, choice},
        sheet::Sheet,
    },
};

#[component]
pub(crate) fn SettingsSheet(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Sheet title=t!(settings::TITLE) open>
            {settings_form()}
        </Sheet>
    }
}

pub(crate) fn settings_form() -> AnyView {
    let switch = move |(name, line), field: fn(&mut Settings) -> &mut bool, sample: Option<Sound>| {
        let change = move |on| {
            change_settings(|settings| *field(settings) = on);
            sample.filter(|_| on).into_iter().for_each(play_sound);
        };
        view! { <Switch name line on=Signal::derive(move || *field(&mut settings())) on_change=change /> }
    };
    let pace = choice(
        t!(settings::PACE),
        Pace::ALL,
        |pace| t!(settings::pace(pace)),
        move || Some(settings().pace),
        move |pace| change_settings(|settings| settings.pace = pace),
    );
    let language = choice(
        t!(settings::LANGUAGE),
        [None].into_iter().chain(Language::ALL.map(Some)),
        |language| (language.map_or(t!(settings::AUTOMATIC), Language::own_name).into(), ""),
        move || Some(settings().language),
        move |language| change_settings(|settings| settings.language = language),
    );
    view! {
        <div class="list">
            {profile_form(true)}
            {switch(t!(settings::SOUND), |settings| &mut settings.sound, Some(Sound::Roll))}
            {sound::can_vibrate()
                .then(|| switch(
                    t!(settings::VIBRATION),
                    |settings| &mut settings.vibration,
                    Some(Sound::Turn),
                ))} {switch(t!(settings::ODDS_METER), |settings| &mut settings.odds_meter, None)}
            {switch(t!(settings::TALK), |settings| &mut settings.talk, None)}
        </div>
        {pace}
        {language}
    }
    .into_any()
}
