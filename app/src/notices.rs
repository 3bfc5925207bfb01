use leptos::prelude::*;

use crate::{device::device, text::t};

/// Trouble that a player should hear of, though play goes on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notice {
    NotSaved,
    GameUnreadable,
    SettingsUnreadable,
    RecordUnreadable,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Notices {
    raised: RwSignal<Vec<Notice>>,
    dismissed: RwSignal<usize>,
}

impl Notices {
    /// Each notice shows once a visit.
    pub(crate) fn show(self, notice: Notice) {
        if !self.raised.with_untracked(|raised| raised.contains(&notice)) {
            self.raised.write().push(notice);
        }
    }
}

#[component]
pub(crate) fn NoticeBar() -> impl IntoView {
    let Notices { raised, dismissed } = device().notices;
    let current = move || {
        let message = match raised.read().get(dismissed.get())? {
            Notice::NotSaved => t!(trouble::NOT_SAVED),
            Notice::GameUnreadable => t!(trouble::GAME_UNREADABLE),
            Notice::SettingsUnreadable => t!(trouble::SETTINGS_UNREADABLE),
            Notice::RecordUnreadable => t!(trouble::RECORD_UNREADABLE),
        };
        Some(view! {
            <p class="notice">
                <span>{message}</span>
                <button on:click=move |_| *dismissed.write() += 1>{t!(common::OK)}</button>
            </p>
        })
    };
    view! { <div role="alert">{current}</div> }
}
