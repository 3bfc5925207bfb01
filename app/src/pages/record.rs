use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::{
    career::{career, export_button, overview},
    game::review::review,
    modes::{pass, solo},
    text::t,
    ui::{
        controls::{bar_back_to, title_bar},
        keyed::{keyed, translated},
    },
};

/// `/record?game=ID` is the review of one game.
pub(crate) fn record() -> AnyView {
    let query = use_query_map();
    keyed(
        move || query.read().get("game"),
        |game| translated(move || game.as_deref().map_or_else(all_games, one_game)),
    )
}

fn all_games() -> AnyView {
    let erased = || {
        solo::saved().remove_if_finished();
        pass::saved().remove_if_finished();
    };
    view! { <main class="screen">{title_bar(t!(record::TITLE))}{overview(erased)}</main> }.into_any()
}

fn one_game(id: &str) -> AnyView {
    let found =
        career().with(|career| career?.game(id).and_then(|game| Some((game.id.clone(), game.view()?))));
    let content = match found {
        Some((id, view)) => (review(view), export_button(Some(id))).into_any(),
        None => view! { <p class="card">{t!(record::NOT_KEPT)}</p> }.into_any(),
    };
    view! {
        <main class="screen">
            {bar_back_to("/record", t!(record::TITLE), t!(review::TITLE))} <div class="column">{content}</div>
        </main>
    }
    .into_any()
}
