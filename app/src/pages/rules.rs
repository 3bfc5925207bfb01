use leptos::prelude::*;

use crate::{controls::title_bar, rulebook::rulebook, text::t};

#[component]
pub(crate) fn Rules() -> impl IntoView {
    view! {
        <main class="screen rules-page" tabindex="0">
            {title_bar(t!(rules::TITLE))}
            {rulebook(None)}
            <a class="btn go" href="/learn">{t!(home::LEARN)}</a>
        </main>
    }
    .into_any()
}
