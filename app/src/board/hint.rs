//! A hint in a solo game: what the review would say that Ruthless does here.

use leptos::prelude::*;
use table::{Command, TableView};

use super::{BoardState, Mode};
use crate::{
    art::icon,
    browser::keys::{Key, on_key},
    controls::Button,
    text::t,
};

pub(super) fn button(board: BoardState) -> AnyView {
    if !matches!(board.link.mode, Mode::Solo) {
        return ().into_any();
    }
    let (moment, on_turn) = (board.part(TableView::moment), board.part(TableView::on_turn));
    Effect::new(move || {
        moment.get();
        board.hint.set(None);
    });
    on_cleanup(move || _ = board.hint.try_set(None));
    let take = move || {
        board.send(Command::TakeHint);
        board.hint.set(board.view.with_untracked(|view| ai::review::hint(&view.game)));
    };
    on_key(move |key| (key == Key::Letter('h') && on_turn.get_untracked()).then(take).is_some());
    // Undo was in this place a moment ago.
    let button = move || view! { <Button class="tool" shortcut="H" settled=board.settled on_press=take>{icon("hint")}{t!(review::HINT)}</Button> };
    (move || on_turn.get().then(button)).into_any()
}

pub(super) fn bubble(board: BoardState) -> AnyView {
    let advice = move || {
        board.hint.get().map(
            |hint| view! { <p class="tip hint">{icon("hint")}<span>{t!(review::advice(&hint))}</span></p> },
        )
    };
    view! { <div class="tips" aria-live="polite">{advice}</div> }.into_any()
}
