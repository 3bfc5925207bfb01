use leptos::prelude::*;

use crate::{
    prefs::settings_form,
    text::t,
    ui::{controls::title_bar, keyed::translated},
};

pub(crate) fn settings() -> AnyView {
    translated(|| {
        view! {
            <main class="screen">
                {title_bar(t!(settings::TITLE))}<div class="column">{settings_form()}</div>
            </main>
        }
        .into_any()
    })
}
