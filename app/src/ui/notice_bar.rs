use leptos::prelude::*;

use crate::{
    platform::notices::{Notice, notices},
    text::t,
};

pub(crate) fn notice_bar() -> AnyView {
    let notices = notices();
    let current = move || {
        let message = match notices.current()? {
            Notice::NotSaved => t!(trouble::NOT_SAVED),
            Notice::GameUnreadable => t!(trouble::GAME_UNREADABLE),
            Notice::SettingsUnreadable => t!(trouble::SETTINGS_UNREADABLE),
            Notice::RecordUnreadable => t!(trouble::RECORD_UNREADABLE),
        };
        Some(view! {
            <p class="notice">
                <span>{message}</span>
                <button on:click=move |_| notices.dismiss()>{t!(common::OK)}</button>
            </p>
        })
    };
    view! { <div role="alert">{current}</div> }.into_any()
}
