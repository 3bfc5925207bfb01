//! The showdowns that went by while the player was away. One is played again, and several are summed up.

use std::{ops::Range, time::Duration};

use leptos::prelude::*;
use table::{TableView, room::Code};

use super::memory;
use crate::{
    game::{board::Board, rounds::round_row, story},
    platform::browser,
    text::t,
    ui::{activity::activity, button::Button, sheet::Sheet},
};

/// The table may be waiting, so a replay ends by itself this long after its verdict.
const TIME_TO_READ: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub(super) struct Missed {
    live: Memo<TableView>,
    /// How many of the game's rounds have had their verdict on this screen.
    seen: RwSignal<usize>,
    /// Those after that, but for one that is still on show. None while the page is hidden.
    rounds: Memo<Range<usize>>,
}

impl Missed {
    pub(super) fn track(code: Code, game_number: u32, live: Memo<TableView>) -> Self {
        let gone_by =
            move || live.with(|view| view.game.rounds().len() - usize::from(view.ended_round().is_some()));
        let remembered =
            memory::place(code).and_then(|place| place.seen).filter(|&(game, _)| game == game_number);
        let seen = RwSignal::new(remembered.map_or_else(gone_by, |(_, rounds)| rounds));
        Effect::new(move || {
            let rounds = seen.get();
            untrack(|| memory::change_place(code, |place| place.seen = Some((game_number, rounds))));
        });
        let rounds = Memo::new(move |_| if activity().is_visible() { seen.get()..gone_by() } else { 0..0 });
        Self { live, seen, rounds }
    }

    /// The game as it stands, or as it was at the one showdown that was missed.
    pub(super) fn view(self) -> Memo<TableView> {
        let replay = Memo::new(move |_| self.live.read_untracked().at_end_of(self.replayed()?));
        Memo::new(move |_| replay.get().unwrap_or_else(|| self.live.get()))
    }

    pub(super) fn replayed(self) -> Option<usize> {
        Some(self.rounds.get()).filter(|rounds| rounds.len() == 1).map(|rounds| rounds.start)
    }

    /// For as long as the verdict of the live round is on screen.
    pub(super) fn note_verdict(self) {
        let round = self.live.read_untracked().game.rounds().len().saturating_sub(1);
        Effect::new(move || {
            if self.seen.get() == round && activity().is_visible() {
                self.seen.set(round + 1);
            }
        });
    }

    /// The way on from a replay.
    pub(super) fn back_button(self, board: Board) -> AnyView {
        browser::after(TIME_TO_READ, move || self.catch_up());
        board.main_button(t!(reveal::BACK_TO_GAME), move || self.catch_up())
    }

    pub(super) fn summary(self) -> AnyView {
        let open = RwSignal::new(false);
        let several = Memo::new(move |_| self.rounds.read().len() > 1);
        Effect::new(move || open.set(several.get()));
        Effect::new(move |was_open: Option<bool>| {
            if was_open == Some(true) && !open.get() && several.get_untracked() {
                self.catch_up();
            }
            open.get()
        });
        let row = move |index: usize| {
            let view = self.live.read_untracked();
            let cost = view.game.rounds().get(index).map(|round| story::consequence(&view, round));
            view! {
                <li>
                    <p class="round-row">{round_row(&view, index)}</p>
                    <p class="muted" aria-hidden="true">
                        {cost}
                    </p>
                </li>
            }
        };
        view! {
            <Sheet title=t!(reveal::MISSED) open>
                <ol class="log missed">
                    <For each=move || self.rounds.get() key=|&index| index children=row />
                </ol>
                <Button class="btn go" on_press=move || open.set(false)>
                    {t!(reveal::BACK_TO_GAME)}
                </Button>
            </Sheet>
        }
        .into_any()
    }

    fn catch_up(self) {
        self.seen.set(self.rounds.get_untracked().end.max(self.seen.get_untracked()));
    }
}
