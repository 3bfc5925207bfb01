//! The coaches of the guided game.

use engine::{Move, Position};
use leptos::prelude::*;
use table::{Cue, Draft, Line, Scene, TableView};

use super::{BoardState, seats::avatar};
use crate::{
    art::Mood,
    text::{Who, t},
};

#[derive(Clone, Copy)]
pub(crate) struct Guide {
    pub(crate) view: Memo<TableView>,
    pub(crate) scene: Memo<Scene>,
    pub(crate) cue: Memo<Cue>,
    pub(crate) go_on: Callback<()>,
    pub(crate) skip: Callback<()>,
}

impl Guide {
    /// The composer starts on the advised bid, but for the first, where picking one is the lesson.
    pub(super) fn suggested_draft(self, position: &Position) -> Option<Draft> {
        match self.cue.with(|cue| (cue.line, cue.advice())) {
            (Line::OpenWith { .. }, _) => None,
            (_, Some(Move::Bid(bid))) => Draft::at(position, bid),
            _ => None,
        }
    }

    /// The very first roll is the player's to make.
    pub(super) fn rolled(self) -> bool {
        self.cue.get().line != Line::Welcome
    }
}

pub(super) fn speech(guide: Guide) -> AnyView {
    let said = move || {
        let (Cue { speaker, line, .. }, view) = (guide.cue.get(), guide.view.read_untracked());
        let mood = match line {
            Line::Thinking => Mood::Thinking,
            Line::CallWon { loser, .. } | Line::CallLost { loser, .. } | Line::MetExactly { loser, .. }
                if loser == speaker =>
            {
                Mood::Caught
            }
            _ => Mood::Glad,
        };
        let words = t!(lesson::line(line, &|seat| (seat != speaker).then(|| Who::at(&view, seat))));
        view! {
            {avatar(&view, speaker, mood)}
            <span><b>{t!(common::name(&Who::at(&view, speaker)))}":"</b>" "{words}</span>
        }
    };
    view! { <p class="card speech coach" aria-live="polite" aria-atomic="true">{said}</p> }.into_any()
}

pub(super) fn next_button(board: BoardState, guide: Guide) -> AnyView {
    let label = move || if guide.rolled() { t!(lesson::NEXT) } else { t!(lesson::ROLL) }.to_owned();
    board.main_button(Signal::derive(label), move || guide.go_on.run(()))
}

pub(super) fn progress(guide: Guide) -> AnyView {
    let reached = move || guide.scene.get() as usize;
    let steps = (0..Scene::ALL.len()).map(|step| view! { <i class:reached={move || step <= reached()}></i> });
    view! {
        <div class="progress" role="img" aria-label=move || t!(lesson::progress(reached() + 1, Scene::ALL.len()))>
            {steps.collect_view()}
        </div>
    }
    .into_any()
}

pub(super) fn skip_link(guide: Guide) -> AnyView {
    view! { <a class="tool skip" href="/" on:click=move |_| guide.skip.run(())>{t!(lesson::SKIP)}</a> }
        .into_any()
}
