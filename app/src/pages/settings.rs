use leptos::prelude::*;

use crate::{
    browser,
    controls::{loading, title_bar},
    settings::settings_form,
    text::t,
};

#[component]
pub(crate) fn Settings() -> impl IntoView {
    if !browser::PRESENT {
        return loading();
    }
    view! { <main class="screen">{title_bar(t!(settings::TITLE))}<div class="column">{settings_form()}</div></main> }.into_any()
}
