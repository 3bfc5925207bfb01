//! What the pages of a saved game share. `PATH` is the game, or the set-up if there is none, and
//! `PATH?new` is always the set-up.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};

use crate::{
    prefs::SettingsSheet,
    text::t,
    ui::{
        button::Button,
        controls::{opener, top_bar, way_home},
        guard::{anything_pressed, settled},
        keyed::{keyed, translated},
    },
};

/// `deal` saves a new game. The set-up is given the way to start one.
pub(crate) fn page(
    path: &'static str,
    saved: Signal<bool>,
    deal: fn(),
    setup: fn(Callback<()>) -> AnyView,
    game: fn() -> AnyView,
) -> AnyView {
    let (query, navigate) = (use_query_map(), use_navigate());
    let start = Callback::new(move |()| {
        deal();
        navigate(path, NavigateOptions { replace: true, ..NavigateOptions::default() });
    });
    let playing = move || query.read().get_str("new").is_none() && saved.get();
    keyed(playing, move |playing| if playing { game() } else { translated(move || setup(start)) })
}

#[component]
pub(crate) fn SetupScreen(
    title: &'static str,
    /// The address of an unfinished game that Start would replace.
    unfinished: Signal<Option<&'static str>>,
    /// Whether replacing it would count as a loss.
    #[prop(into, optional)]
    at_stake: Signal<bool>,
    #[prop(into, default = true.into())] ready: Signal<bool>,
    start: Callback<()>,
    children: Children,
) -> impl IntoView {
    let settings_open = RwSignal::new(false);
    // On a first visit no tap can be left over from another screen, and the player has waited enough.
    let first_visit = !anything_pressed() && unfinished.get_untracked().is_none();
    let settled = if first_visit { true.into() } else { settled(|| ()) };
    view! {
        <main class="screen setup">
            {top_bar(
                way_home(),
                view! { <h1>{title}</h1> }.into_any(),
                opener("round", "settings", t!(settings::TITLE), settings_open),
            )} <div class="form">{children()}</div>
            <div class="dock">
                {move || unfinished.get().map(|href| replaces_game(href, at_stake.get()))}
                <Button class="btn go" main=true enabled=ready settled on_press=start>
                    {t!(setup::START)}
                </Button>
            </div> <SettingsSheet open=settings_open />
        </main>
    }
    .into_any()
}

/// Says what starting would do to the unfinished game at `href`, and leads there.
pub(crate) fn replaces_game(href: &'static str, at_stake: bool) -> AnyView {
    view! {
        <p class="unfinished">
            <span>{if at_stake { t!(setup::GIVES_UP_GAME) } else { t!(setup::REPLACES_GAME) }}</span>
            <a href=href>{t!(home::CONTINUE)}</a>
        </p>
    }
    .into_any()
}
