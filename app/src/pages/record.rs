use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::{
    afresh::afresh,
    browser,
    controls::{bar_back_to, loading, title_bar},
    device::device,
    record::{export_button, overview},
    review::review,
    text::t,
};

/// `/record?game=ID` is the review of one game.
#[component]
pub(crate) fn Record() -> impl IntoView {
    if !browser::PRESENT {
        return loading();
    }
    let (career, query) = (device().career, use_query_map());
    career.refresh();
    browser::on_window("storage", move |_| _ = career.refresh());
    afresh(
        move || query.read().get("game"),
        |game| match game {
            Some(id) => one_game(&id),
            None => {
                view! { <main class="screen">{title_bar(t!(record::TITLE))}{overview()}</main> }.into_any()
            }
        },
    )
}

fn one_game(id: &str) -> AnyView {
    let found = device()
        .career
        .with(|career| career?.game(id).and_then(|game| Some((game.id.clone(), game.view()?))));
    let content = match found {
        Some((id, view)) => (review(view), export_button(Some(id))).into_any(),
        None => view! { <p class="card">{t!(record::NOT_KEPT)}</p> }.into_any(),
    };
    view! {
        <main class="screen">
            {bar_back_to("/record", t!(record::TITLE), t!(review::TITLE))}
            <div class="column">{content}</div>
        </main>
    }
    .into_any()
}
