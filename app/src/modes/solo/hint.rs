//! A hint: the move that the review would call the best, and why.

use ai::coach::Rated;
use engine::Move;
use leptos::prelude::*;
use table::{Command, TableView};

use crate::{
    game::{
        board::{Board, Link},
        reasons, thinking,
    },
    text::t,
    ui::{art::icon, button::Button},
};

#[derive(Clone, Copy)]
pub(super) struct Hint(RwSignal<Option<Rated>>);

impl Hint {
    /// It lasts until the game moves on.
    pub(super) fn new(link: Link) -> Self {
        let (hint, moment) = (RwSignal::new(None), Memo::new(move |_| link.view.read().moment()));
        Effect::new(move || {
            moment.get();
            hint.set(None);
        });
        Self(hint)
    }

    pub(super) fn advice(self) -> Option<Move> {
        self.0.get()?.action
    }

    pub(super) fn button(self, board: Board) -> AnyView {
        let on_turn = board.part(TableView::on_turn);
        let take = move || {
            board.send(Command::TakeHint);
            let asked = board.view.get_untracked();
            thinking::ask_for_hint(&asked.clone(), move |hint| {
                if board.view.try_with_untracked(|view| view.game == asked.game) == Some(true) {
                    self.show(board, hint);
                }
            });
        };
        view! {
            <Show when=move || on_turn.get()>
                <Button class="tool" shortcut="H" settled=board.settled on_press=take>
                    {icon("hint")}
                    {t!(review::HINT)}
                </Button>
            </Show>
        }
        .into_any()
    }

    fn show(self, board: Board, hint: Option<Rated>) {
        self.0.set(hint);
        if let Some(action) = hint.and_then(|hint| hint.action) {
            board.prepare(action);
        }
    }

    pub(super) fn bubble(self, board: Board) -> AnyView {
        let advice = move |hint| {
            view! {
                <p class="tip hint">
                    {icon("hint")}<span>{reasons::for_hint(&board.view.read_untracked(), hint)}</span>
                </p>
            }
        };
        view! {
            <div class="tips" aria-live="polite">
                {move || self.0.get().map(advice)}
            </div>
        }
        .into_any()
    }
}
