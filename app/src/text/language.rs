use std::cell::Cell;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::t;
use crate::browser;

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

/// For whatever is drawn from now on.
pub(crate) fn speak(language: Language) {
    IN_THE_BROWSER.set(language);
    document().set_title(t!(home::TITLE));
    if let Some(page) = document().document_element() {
        _ = page.set_attribute("lang", language.tag());
    }
}
