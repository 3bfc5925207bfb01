//! Bidding out loud, with the shared phone on the table to settle the call.

use engine::{Call, Seat};
use leptos::prelude::*;
use table::Command;

use super::{
    SharedPhone,
    aside::{self, living_people},
    name,
};
use crate::{
    afresh::afresh,
    art::{cup, icon},
    board::{BoardState, heard},
    controls::{Button, settled},
    sheet::Sheet,
    text::{Who, t},
};

pub(super) fn middle(board: BoardState) -> AnyView {
    let view = board.view.read();
    let opener = view.game.position().turn().map(|seat| t!(play::opens(&Who::at(&view, seat))));
    view! {
        <div class="hand-over">
            <h2><span class="muted">{t!(spoken::OUT_LOUD)}</span>" "<span>{opener}</span></h2>
            {cup()}
        </div>
    }
    .into_any()
}

pub(super) fn dock(board: BoardState, phone: SharedPhone) -> AnyView {
    let [call_open, guess_open] = [(); 2].map(|()| RwSignal::new(false));
    let guess_button = (!board.view.read().ghosts().is_empty()).then(|| {
        view! { <Button on_press=move || guess_open.set(true) attr:aria-haspopup="dialog">{icon("ghost")}{t!(ghost::GUESS)}</Button> }
    });
    view! {
        <div class="actions">{aside::peek_button(board, phone, "btn")}{guess_button}</div>
        {board.main_button(t!(spoken::SETTLE), move || call_open.set(true))}
        <Sheet title=t!(spoken::SETTLE) open=call_open>{call_steps(board)}</Sheet>
        <Sheet title=t!(ghost::GUESS) open=guess_open>{guess_steps(board, guess_open)}</Sheet>
    }
    .into_any()
}

/// Who called, on whose bid, and then the bid itself for the bidder to agree to.
fn call_steps(board: BoardState) -> AnyView {
    let [caller, bidder] = [(); 2].map(|()| RwSignal::new(None::<Seat>));
    let step = move |(chosen_caller, chosen_bidder): (Option<Seat>, Option<Seat>)| {
        let view = board.view.read();
        let Some(calling) = chosen_caller else {
            let pick = Callback::new(move |seat| caller.set(Some(seat)));
            return heard::who(&view, t!(spoken::WHO_CALLS).into(), living_people(&view), pick);
        };
        let others: Vec<Seat> = living_people(&view).into_iter().filter(|&seat| seat != calling).collect();
        let only_other = (others.len() == 1).then(|| others[0]);
        let Some(bidding) = chosen_bidder.or(only_other) else {
            let pick = Callback::new(move |seat| bidder.set(Some(seat)));
            return heard::who(&view, t!(spoken::whose_bid(&Who::at(&view, calling))), others, pick);
        };

        let position = view.game.position();
        let (call, heard) = (RwSignal::new(Call::Liar), RwSignal::new(heard::typical(position)));
        let lift =
            move || board.send_as(calling, |at| Command::CallHeard(at, call.get(), bidding, heard.get()));
        let (calling, bidding) = (Who::at(&view, calling), Who::at(&view, bidding));
        let agree = t!(spoken::agrees(&bidding));
        let start_over = move || [caller, bidder].into_iter().for_each(|seat| seat.set(None));
        view! {
            <div class="claim">
                <h3 class="grow">{move || t!(spoken::claim(&calling, call.get(), &bidding, heard.get().bid))}</h3>
                <Button class="tool" on_press=start_over>{t!(spoken::CHANGE)}</Button>
            </div>
            {heard::call_choice(position, call)}
            {heard::bid_form(position, heard)}
            <Button class="btn go" settled=settled(|| ()) on_press=lift><span>{agree}</span></Button>
        }
        .into_any()
    };
    afresh(move || (caller.get(), bidder.get()), step)
}

fn guess_steps(board: BoardState, open: RwSignal<bool>) -> AnyView {
    let ghosts = board.view.read_untracked().ghosts();
    let guesser = RwSignal::new((ghosts.len() == 1).then(|| ghosts[0]));
    let step = move |chosen| {
        let view = board.view.read();
        let Some(seat) = chosen else {
            let pick = Callback::new(move |seat| guesser.set(Some(seat)));
            return heard::who(&view, t!(ghost::WHO_GUESSES).into(), ghosts.clone(), pick);
        };
        let guess = Callback::new(move |(verdict, heard)| {
            board.send_as(seat, |at| Command::GuessHeard(at, verdict, heard));
            open.set(false);
        });
        view! { <h3 class="name">{name(board, seat)}</h3>{heard::guess_form(view.game.position(), guess)} }
            .into_any()
    };
    afresh(move || guesser.get(), step)
}
