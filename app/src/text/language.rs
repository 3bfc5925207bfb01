use std::cell::Cell;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::t;
use crate::platform::{browser, shared::shared};

/// On the server it is context, set for each request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

thread_local! {
    /// Not context, which a timer or a listener lacks.
    static IN_THE_BROWSER: Cell<Language> = Cell::default();
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }

    /// Makes it the language of the page.
    pub(crate) fn speak(self) {
        IN_THE_BROWSER.set(self);
        document().set_title(t!(home::TITLE));
        if let Some(page) = document().document_element() {
            _ = page.set_attribute("lang", self.tag());
        }
        changes().0.notify();
    }

    /// The first that the app has, from a list as in `Accept-Language`.
    pub fn best_of(wanted: &str) -> Self {
        let known = |entry: &str| {
            let tag = entry.trim_ascii().split(['-', '_', ';']).next()?;
            Self::ALL.into_iter().find(|language| tag.eq_ignore_ascii_case(language.tag()))
        };
        wanted.split(',').find_map(known).unwrap_or_default()
    }
}

pub(crate) fn language() -> Language {
    if browser::PRESENT { IN_THE_BROWSER.get() } else { use_context().unwrap_or_default() }
}

/// The same, for something that must be drawn again when it changes.
pub(crate) fn tracked_language() -> Language {
    changes().0.track();
    language()
}

#[derive(Clone, Copy, Default)]
struct Changes(Trigger);

fn changes() -> Changes {
    shared(Changes::default)
}
