//! What this device keeps and knows, for every page.

use engine::Seat;
use leptos::prelude::*;
use table::{Lesson, LoneCup, OnePhone, Table, TableView};

use crate::{
    browser::{
        self,
        install::{self, Installation},
    },
    ghost_book::GhostBook,
    notices::{Notice, Notices},
    room::RoomMemory,
    settings::Settings,
    stored::Stored,
};

#[derive(Clone, Copy)]
pub(crate) struct Device {
    pub(crate) notices: Notices,
    pub(crate) solo: Stored<Table>,
    pub(crate) pass: Stored<OnePhone>,
    pub(crate) lesson: Stored<Lesson>,
    pub(crate) cup: Stored<LoneCup>,
    pub(crate) rooms: Stored<RoomMemory>,
    pub(crate) ghosts: Stored<GhostBook>,
    pub(crate) installation: RwSignal<Installation>,
    /// How many screens are showing a game, finished or not.
    pub(crate) games_shown: Tally,
    pub(crate) sheets_open: Tally,
    /// How many screens must not dim.
    pub(crate) kept_awake: Tally,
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

    /// Adds the guesses revealed from `from_round` on to the scores over time.
    pub(crate) fn score_ghosts(
        self,
        view: &TableView,
        ghosts: impl Iterator<Item = Seat>,
        from_round: usize,
    ) {
        for seat in ghosts {
            let score = view.ghost_score(seat, from_round..);
            if score.of > 0 {
                self.ghosts.update(|book| book.get_or_insert_default().add(&view.players[seat], score));
            }
        }
    }

    /// Whether the player can see the table, so that the AI may move.
    pub(crate) fn watching(self) -> bool {
        self.visible.get() && !self.sheets_open.any()
    }

    fn refresh(self) {
        self.settings.refresh();
        self.solo.refresh();
        self.pass.refresh();
        self.lesson.refresh();
        self.cup.refresh();
        self.rooms.refresh();
        self.ghosts.refresh();
        self.visible.set(browser::page_visible());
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

    pub(crate) fn any(self) -> bool {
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
        pass: Stored::new("liars-dice.pass", notices, Notice::GameUnreadable),
        lesson: Stored::new("liars-dice.lesson", notices, Notice::GameUnreadable),
        cup: Stored::new("liars-dice.cup", notices, Notice::GameUnreadable),
        rooms: Stored::new("liars-dice.rooms", notices, Notice::GameUnreadable),
        ghosts: Stored::new("liars-dice.ghosts", notices, Notice::ScoresUnreadable),
        installation: RwSignal::default(),
        games_shown: Tally::default(),
        sheets_open: Tally::default(),
        kept_awake: Tally::default(),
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
    Effect::new(move || browser::phone::keep_awake(device.kept_awake.any()));
    install::watch(move |state| device.installation.set(state));
    Effect::new(move || {
        let playing = device.solo.in_progress() || device.pass.in_progress() || device.games_shown.any();
        install::allow_update(!playing);
    });
}
