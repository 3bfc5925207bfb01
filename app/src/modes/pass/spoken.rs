//! Bidding out loud, with the shared phone on the table to settle the call.

use leptos::prelude::*;
use table::Command;

use super::{
    out_of_turn::{self, living_people},
    slots::{SharedPhone, name},
};
use crate::{
    game::board::{Board, spoken_bid},
    text::t,
    ui::{art::icon, button::Button, keyed::keyed, sheet::Sheet},
};

pub(super) fn dock(board: Board, phone: SharedPhone) -> AnyView {
    let [call_open, guess_open] = [(); 2].map(|()| RwSignal::new(false));
    let guess_button = (!board.view.read().ghosts().is_empty()).then(|| {
        view! {
            <Button on_press=move || guess_open.set(true) attr:aria-haspopup="dialog">
                {icon("ghost")}
                {t!(ghost::GUESS)}
            </Button>
        }
    });
    view! {
        <div class="actions">{out_of_turn::peek_button(board, phone, "btn")}{guess_button}</div>
        {board.main_button(t!(spoken::SETTLE), move || call_open.set(true))}
        <Sheet title=t!(spoken::SETTLE) open=call_open>
            {call_steps(board)}
        </Sheet>
        <Sheet title=t!(ghost::GUESS) open=guess_open>
            {guess_steps(board, guess_open)}
        </Sheet>
    }
    .into_any()
}

fn call_steps(board: Board) -> AnyView {
    let caller = RwSignal::new(None);
    let step = move |chosen| match chosen {
        Some(seat) => spoken_bid::call_form(board, seat, |bidder| t!(spoken::agrees(bidder))),
        None => {
            let (view, pick) = (board.view.read(), Callback::new(move |seat| caller.set(Some(seat))));
            spoken_bid::who(&view, t!(spoken::WHO_CALLS).into(), living_people(&view), pick)
        }
    };
    keyed(move || caller.get(), step)
}

fn guess_steps(board: Board, open: RwSignal<bool>) -> AnyView {
    let ghosts = board.view.read_untracked().ghosts();
    let guesser = RwSignal::new((ghosts.len() == 1).then(|| ghosts[0]));
    let step = move |chosen| {
        let view = board.view.read();
        let Some(seat) = chosen else {
            let pick = Callback::new(move |seat| guesser.set(Some(seat)));
            return spoken_bid::who(&view, t!(ghost::WHO_GUESSES).into(), ghosts.clone(), pick);
        };
        let guess = Callback::new(move |(verdict, heard)| {
            board.send_as(seat, |at| Command::GuessHeard(at, verdict, heard));
            open.set(false);
        });
        view! {
            <h3 class="name">{name(board, seat)}</h3>
            {spoken_bid::guess_form(view.game.position(), guess)}
        }
        .into_any()
    };
    keyed(move || guesser.get(), step)
}
