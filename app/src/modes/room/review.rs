//! The review of a room's game. It covers the room and does not leave it, so the player still sees a rematch start.

use leptos::prelude::*;

use super::InRoom;
use crate::{
    career::review,
    game::board::results::JustPlayed,
    text::t,
    ui::{button::Button, sheet::Sheet},
};

#[derive(Clone, Copy, Default)]
pub(super) struct OpenReview {
    open: RwSignal<bool>,
    game: StoredValue<Option<JustPlayed>>,
}

impl OpenReview {
    pub(super) fn show(self, game: JustPlayed) {
        self.game.set_value(Some(game));
        self.open.set(true);
    }
}

pub(super) fn review_sheet(room: InRoom) -> AnyView {
    let OpenReview { open, game } = room.review;
    let rematch_started = Memo::new(move |_| room.view.read().live_table().is_some());
    let way_back = move || {
        rematch_started.get().then(|| {
            view! {
                <p class="tip prompt">
                    <span>{t!(room::NEXT_GAME_STARTED)}</span>
                    <Button class="tool" on_press=move || open.set(false)>
                        {t!(room::TO_THE_TABLE)}
                    </Button>
                </p>
            }
        })
    };
    view! {
        <Sheet title=t!(review::TITLE) open>
            <div class="prompts pinned" aria-live="polite">
                {way_back}
            </div>
            {game.get_value().map(|game| review(game.id, game.view))}
        </Sheet>
    }
    .into_any()
}
