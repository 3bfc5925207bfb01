use ai::Character;
use engine::Face;
use leptos::prelude::*;

use crate::{
    career::rating,
    modes::{daily, lesson, pass, room, solo, tour},
    platform::{
        browser, install,
        lazy::{Lazy, lazy},
    },
    prefs::{settings, stars},
    text::t,
    ui::{
        art::{Mood, Portrait, cup, die, icon},
        controls::{tile, way},
        download::when_downloaded,
        sheet::Sheet,
    },
};

type Part = fn() -> AnyView;

// A first game does not need what works out the player's progress.
const RATING: Lazy<Part> = lazy!(rest::rating_chip, Part, rating::chip);
const ROOMS: Lazy<Part> = lazy!(rest::room_list, Part, room::list);
const TILES: Lazy<Part> = lazy!(rest::tiles, Part, || (daily::tile(), tour::tile()).into_any());

fn plain_tiles() -> AnyView {
    let plain = |(href, (name, line)): (_, (_, &str))| tile(href, name, line.into(), ().into_any());
    [("/daily", t!(home::DAILY)), ("/tour", t!(home::TOUR))].map(plain).into_any()
}

pub(crate) fn home() -> AnyView {
    Effect::new(browser::focus_heading);
    let moods = [Mood::Calm, Mood::Glad, Mood::Sly, Mood::Calm, Mood::Sly];
    let cast =
        Character::ALL.into_iter().zip(moods).map(|(character, mood)| view! { <Portrait character mood /> });
    let lead = Memo::new(move |_| {
        let has_played = solo::saved().exists() || pass::saved().exists() || stars().exists();
        if solo::saved().in_progress() {
            ("/play", t!(home::CONTINUE))
        } else if pass::saved().in_progress() {
            ("/pass", t!(home::CONTINUE))
        } else if has_played || settings().past_lesson {
            ("/play", t!(home::DEAL))
        } else if lesson::saved().in_progress() {
            ("/learn", t!(home::CONTINUE_LESSON))
        } else {
            ("/learn", t!(home::LEARN))
        }
    });
    let deal = move |_| {
        if lead.get_untracked().0 == "/play" {
            untrack(solo::deal_unless_unfinished);
        }
    };
    let learn_link = move || {
        let leads = lead.get().0 == "/learn";
        (!leads).then(|| view! { <a href="/learn">{t!(home::LEARN_LINK)}</a> })
    };
    let offline_mark =
        move || install::installation().get().works_offline.then(|| (icon("check"), t!(home::WORKS_OFFLINE)));
    view! {
        <main class="screen home">
            {when_downloaded(RATING, || ().into_any(), |draw| draw())} <div class="hero">
                <div class="hero-art">{die(Face::ALL[3], true)}{cup()}{die(Face::ONE, true)}</div>
                <h1>{t!(home::TITLE)}</h1>
                <p class="muted">{t!(home::TAGLINE)}</p>
                <div class="cast">{cast.collect_view()}</div>
            </div>
            <nav class="ways">
                {when_downloaded(ROOMS, || ().into_any(), |draw| draw())}
                <a class="btn go" href=move || lead.get().0 on:click=deal>
                    {move || lead.get().1}
                </a>
                {way(
                    "/play?new",
                    view! { <Portrait character=Character::Nori mood=Mood::Calm /> }.into_any(),
                    (t!(home::PLAY), t!(home::PLAY_LINE)),
                )} <div class="two-tiles">{when_downloaded(TILES, plain_tiles, |draw| draw())}</div>
                {way("/in-person", cup(), t!(home::IN_PERSON))}
                {way("/rooms", die(Face::ALL[4], false), t!(home::PRIVATE_ROOM))}
            </nav>
            <footer class="links">
                {learn_link} <a href="/rules">{t!(rules::TITLE)}</a> <a href="/record">{t!(record::LINK)}</a>
                <a href="/settings">{t!(settings::TITLE)}</a> <InstallButton />
                <p class="offline-mark">{offline_mark}</p>
            </footer>
        </main>
    }
    .into_any()
}

#[component]
fn InstallButton() -> impl IntoView {
    let installation = install::installation();
    let hint_open = RwSignal::new(false);
    let install = move |_| {
        if installation.get_untracked().can_prompt { install::prompt() } else { hint_open.set(true) }
    };
    let button = move || {
        let state = installation.get();
        (state.can_prompt || state.needs_hint).then(|| {
            view! {
                <button class="install" on:click=install>
                    {icon("install")}
                    {t!(home::INSTALL)}
                </button>
            }
        })
    };
    view! {
        {button}
        <Sheet title=t!(home::INSTALL) open=hint_open>
            <p class="card">{icon("share")}<span>{t!(home::IOS_HINT)}</span></p>
        </Sheet>
    }
}
