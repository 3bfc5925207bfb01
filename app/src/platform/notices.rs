use leptos::prelude::*;

use crate::platform::shared::shared;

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

    pub(crate) fn current(self) -> Option<Notice> {
        self.raised.read().get(self.dismissed.get()).copied()
    }

    pub(crate) fn dismiss(self) {
        *self.dismissed.write() += 1;
    }
}

pub(crate) fn notices() -> Notices {
    shared(Notices::default)
}
