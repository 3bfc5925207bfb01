//! What this device keeps and knows, for every page.

use leptos::prelude::*;
use table::Table;

use crate::{
    browser::{
        self,
        install::{self, Installation},
    },
    notices::{Notice, Notices},
    settings::Settings,
    stored::Stored,
};

#[derive(Clone, Copy)]
pub(crate) struct Device {
    pub(crate) notices: Notices,
    pub(crate) solo: Stored<Table>,
    pub(crate) installation: RwSignal<Installation>,
    /// How many screens are showing a game, finished or not.
    pub(crate) games_shown: Tally,
    pub(crate) sheets_open: Tally,
    visible: RwSignal<bool>,
    settings: Stored<Settings>,
}

impl Device {
    pub(crate) fn settings(self) -> Settings {
        self.settings.with(|settings| settings.cloned().unwrap_or_default())
    }

    pub(crate) fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(|settings| change(settings.get_or_insert_default()));
    }

    /// Whether the player can see the table, so that the AI may move.
    pub(crate) fn watching(self) -> bool {
        self.visible.get() && !self.sheets_open.any()
    }

    fn refresh(self) {
        self.settings.refresh();
        self.solo.refresh();
        self.visible.set(browser::page_visible());
    }
}

impl Stored<Table> {
    pub(crate) fn in_progress(self) -> bool {
        self.with(|table| table.is_some_and(|table| table.position().winner().is_none()))
    }
}

/// Counts the components of one kind that are on screen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally(RwSignal<usize>);

impl Tally {
    pub(crate) fn count_this_component(self) {
        *self.0.write() += 1;
        on_cleanup(move || _ = self.0.try_update(|count| *count -= 1));
    }

    fn any(self) -> bool {
        self.0.get() > 0
    }
}

pub(crate) fn device() -> Device {
    expect_context()
}

pub(crate) fn provide() {
    let notices = Notices::default();
    let device = Device {
        notices,
        solo: Stored::new("liars-dice.solo", notices, Notice::GameUnreadable),
        installation: RwSignal::default(),
        games_shown: Tally::default(),
        sheets_open: Tally::default(),
        visible: RwSignal::new(true),
        settings: Stored::new("liars-dice.settings", notices, Notice::SettingsUnreadable),
    };
    provide_context(device);
    if !browser::PRESENT {
        return;
    }

    device.refresh();
    for event in ["storage", "pageshow", "visibilitychange"] {
        browser::on_window(event, move |_| device.refresh());
    }
    install::watch(move |state| device.installation.set(state));
    Effect::new(move || install::allow_update(!device.solo.in_progress() && !device.games_shown.any()));
}
