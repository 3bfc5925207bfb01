//! What this device keeps and knows, for every page.

use leptos::prelude::*;
use table::{
    Lesson, LoneCup, OnePhone, Table,
    career::{Career, Played},
};

use crate::{
    browser::{
        self,
        feel::{self, Cue},
        install::{self, Installation},
    },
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
    /// It can be large, so it is read only by the screens that need it.
    pub(crate) career: Stored<Career>,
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

    pub(crate) fn note_game(self, game: Played) {
        self.career.refresh();
        if untrack(|| self.career.with(|career| career.is_none_or(|career| career.lacks(&game)))) {
            self.career.update(|career| career.get_or_insert_default().note(game));
        }
    }

    pub(crate) fn feel(self, cue: Cue) {
        let settings = untrack(|| self.settings());
        feel::play(cue, settings.sound, settings.vibration);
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
        career: Stored::new("liars-dice.record", notices, Notice::RecordUnreadable),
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
    Effect::new(move || feel::allow_sound(device.settings().sound));
    install::watch(move |state| device.installation.set(state));
    Effect::new(move || {
        let playing = device.solo.in_progress() || device.pass.in_progress() || device.games_shown.any();
        install::allow_update(!playing);
    });
}
