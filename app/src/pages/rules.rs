use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{game::rulebook::rulebook, platform::browser, text::t, ui::controls::title_bar};

pub(crate) fn rules() -> AnyView {
    // The browser scrolls to a section by itself only if the server drew the page.
    let hash = use_location().hash;
    Effect::new(move || browser::scroll_to_id(hash.read().trim_start_matches('#')));
    view! {
        <main class="screen rules-page" tabindex="0">
            {title_bar(t!(rules::TITLE))}
            {rulebook(None)}
            <a class="btn go" href="/learn">
                {t!(home::LEARN)}
            </a>
        </main>
    }
    .into_any()
}
