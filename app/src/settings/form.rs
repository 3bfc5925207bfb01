//! Every setting. The page and the sheets all show this one form.

use leptos::prelude::*;
use table::Pace;

use super::Settings;
use crate::{
    browser::feel::{self, Cue},
    controls::{Switch, choice},
    device::device,
    sheet::Sheet,
    text::{Language, t},
};

#[component]
pub(crate) fn SettingsSheet(open: RwSignal<bool>) -> impl IntoView {
    view! { <Sheet title=t!(settings::TITLE) open>{settings_form()}</Sheet> }
}

pub(crate) fn settings_form() -> AnyView {
    let device = device();
    let switch = move |(name, line), field: fn(&mut Settings) -> &mut bool, sample: Option<Cue>| {
        let change = move |on| {
            device.change_settings(|settings| *field(settings) = on);
            sample.filter(|_| on).into_iter().for_each(|cue| device.feel(cue));
        };
        view! { <Switch name line on=Signal::derive(move || *field(&mut device.settings())) on_change=change /> }
    };
    let pace = choice(
        t!(settings::PACE),
        Pace::ALL,
        |pace| t!(settings::pace(pace)),
        move || Some(device.settings().pace),
        move |pace| device.change_settings(|settings| settings.pace = pace),
    );
    let language = choice(
        t!(settings::LANGUAGE),
        [None].into_iter().chain(Language::ALL.map(Some)),
        |language| (language.map_or(t!(settings::AUTOMATIC), Language::own_name).into(), ""),
        move || Some(device.settings().language),
        move |language| device.change_settings(|settings| settings.language = language),
    );
    view! {
        <div class="list">
            {switch(t!(settings::SOUND), |settings| &mut settings.sound, Some(Cue::Roll))}
            {feel::can_vibrate().then(|| switch(t!(settings::VIBRATION), |settings| &mut settings.vibration, Some(Cue::Turn)))}
            {switch(t!(settings::ODDS_METER), |settings| &mut settings.odds_meter, None)}
        </div>
        {pace}
        {language}
    }
    .into_any()
}
