//! A hint: what the review would say that Ruthless does here.

use ai::review::Weighed;
use engine::Move;
use leptos::prelude::*;
use table::{Command, TableView};

use crate::{
    game::{
        board::{Board, Link},
        thinking,
    },
    text::t,
    ui::{art::icon, button::Button},
};

#[derive(Clone, Copy)]
pub(super) struct Hint(RwSignal<Option<Weighed>>);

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
        self.0.get().map(|hint| hint.action)
    }

    pub(super) fn button(self, board: Board) -> AnyView {
        let on_turn = board.part(TableView::on_turn);
        let take = move || {
            board.send(Command::TakeHint);
            let asked = board.view.get_untracked().game;
            thinking::ask_for_hint(&asked.clone(), move |hint| {
                if board.view.try_with_untracked(|view| view.game == asked) == Some(true) {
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

    fn show(self, board: Board, hint: Option<Weighed>) {
        self.0.set(hint);
        if let Some(hint) = hint {
            board.prepare(hint.action);
        }
    }

    pub(super) fn bubble(self) -> AnyView {
        let advice =
            |hint| view! { <p class="tip hint">{icon("hint")}<span>{t!(review::advice(&hint))}</span></p> };
        view! {
            <div class="tips" aria-live="polite">
                {move || self.0.get().map(advice)}
            </div>
        }
        .into_any()
    }
}
