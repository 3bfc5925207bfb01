use ai::Character;
use engine::Face;
use leptos::prelude::*;

use crate::{
    art::{Mood, Portrait, cup, die, icon},
    board::SettingsSheet,
    browser::install,
    device::device,
    sheet::Sheet,
    text::t,
};

#[component]
pub(crate) fn Home() -> impl IntoView {
    let device = device();
    let settings_open = RwSignal::new(false);
    let moods = [Mood::Calm, Mood::Glad, Mood::Sly, Mood::Calm, Mood::Sly];
    let cast =
        Character::ALL.into_iter().zip(moods).map(|(character, mood)| view! { <Portrait character mood /> });
    let ways_to_play = move || {
        if device.solo.in_progress() {
            view! {
                <a class="btn go" href="/play">{t!(home::CONTINUE)}</a>
                <a class="btn" href="/play?new">{t!(common::NEW_GAME)}</a>
            }
            .into_any()
        } else {
            view! { <a class="btn go" href="/play?new">{t!(home::PLAY)}</a> }.into_any()
        }
    };
    let offline_mark = move || {
        let mark = || view! { <span class="offline-mark">{icon("check")}{t!(home::WORKS_OFFLINE)}</span> };
        device.installation.get().works_offline.then(mark)
    };
    view! {
        <main class="screen home">
            <div class="hero">
                <div class="hero-art">{die(Face::ALL[3], true)}{cup()}{die(Face::ONE, true)}</div>
                <h1>{t!(home::TITLE)}</h1>
                <p class="muted">{t!(home::TAGLINE)}</p>
                <div class="cast">{cast.collect_view()}</div>
            </div>
            <nav class="ways">{ways_to_play}</nav>
            <footer class="links">
                <button on:click=move |_| settings_open.set(true)>{t!(common::SETTINGS)}</button>
                <InstallButton />
                {offline_mark}
            </footer>
            <SettingsSheet open=settings_open />
        </main>
    }
    .into_any()
}

#[component]
fn InstallButton() -> impl IntoView {
    let installation = device().installation;
    let hint_open = RwSignal::new(false);
    let install = move |_| {
        if installation.get_untracked().can_prompt { install::prompt() } else { hint_open.set(true) }
    };
    let button = move || {
        let state = installation.get();
        (state.can_prompt || state.needs_hint).then(|| view! { <button class="install" on:click=install>{icon("install")}{t!(home::INSTALL)}</button> })
    };
    view! {
        {button}
        <Sheet title=t!(home::INSTALL) open=hint_open>
            <p class="card">{icon("share")}<span>{t!(home::IOS_HINT)}</span></p>
        </Sheet>
    }
}
