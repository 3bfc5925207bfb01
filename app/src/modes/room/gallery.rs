//! The gallery on screen: guessing without a seat, a place in the queue, and what the guesses came to.

use engine::{Bid, MAX_SEATS};
use leptos::prelude::*;
use table::{
    Bidding, Command, Score, Verdict,
    room::{GalleryGuess, RoomCommand, RoomView, Sitter},
};

use super::{
    InRoom,
    marks::emote_button,
    open_call::{self, OpenCall},
    spoken,
};
use crate::{
    game::board::{Board, ghost},
    text::t,
    ui::{art::icon, button::Button, guard::settled, keyed::keyed},
};

pub(super) fn dock(board: Board, room: InRoom) -> AnyView {
    let guessing = move || match board.view.read().bidding {
        Bidding::Tapped => {
            let standing = move || board.view.read().game.position().standing_bid().map(|(_, bid)| bid);
            ghost::guessing(
                board,
                Memo::new(move |_| own_guess(room, standing()?)),
                t!(gallery::BEFORE_A_BID),
            )
        }
        Bidding::Spoken => keyed(move || room.open_call(), move |call| out_loud(board, room, call)),
    };
    keyed(
        move || room.has_a_seat_elsewhere(),
        move |elsewhere| match elsewhere {
            true => view! { <p class="muted">{t!(gallery::WATCHING)}"."</p> }.into_any(),
            false => (guessing(), own_place(room)).into_any(),
        },
    )
}

/// Once a call has named its bid, a guess on that is one tap.
fn out_loud(board: Board, room: InRoom, call: Option<OpenCall>) -> AnyView {
    let buttons = match call {
        Some(OpenCall::Named(claim)) => ghost::verdict_buttons(
            Signal::derive(move || !board.is_sending()),
            Signal::derive(move || own_guess(room, claim.heard.bid)),
            board.settled,
            Callback::new(move |verdict| board.send(|at| Command::GuessHeard(at, verdict, claim.heard))),
        ),
        _ => spoken::guess_button(board),
    };
    view! {
        {call.map(|call| open_call::card(board, call))}
        <div class="actions">{emote_button(room, "btn square")}{buttons}</div>
    }
    .into_any()
}

fn guesses(view: &RoomView) -> &[GalleryGuess] {
    view.table.as_ref().map_or(&[], |table| &table.gallery)
}

fn own_guess(room: InRoom, bid: Bid) -> Option<Verdict> {
    let view = room.view.read();
    guesses(&view)
        .iter()
        .find(|guess| guess.member == view.you && guess.bid == bid)
        .map(|guess| guess.verdict)
}

/// For a member with no part in the game being played: how to get a place in the next, or give it up.
pub(super) fn queue_command(view: &RoomView) -> (&'static str, RoomCommand) {
    match view.place_in_queue(view.you) {
        Some(_) => (t!(gallery::LEAVE_QUEUE), RoomCommand::Stand),
        None if view.chairs.contains(&Sitter::Member(view.you)) => (t!(room::STAND), RoomCommand::Stand),
        None if view.chairs.len() < MAX_SEATS => (t!(gallery::PLAY_NEXT), RoomCommand::Sit),
        None => (t!(gallery::JOIN_QUEUE), RoomCommand::Sit),
    }
}

fn own_place(room: InRoom) -> AnyView {
    let words = move || {
        let view = room.view.read();
        let place = match view.place_in_queue(view.you) {
            Some(place) => t!(gallery::place_in_queue(place)),
            None if view.chairs.contains(&Sitter::Member(view.you)) => t!(gallery::HAS_A_SEAT).into(),
            None => t!(gallery::WATCHING).into(),
        };
        let score = view.member(view.you).and_then(|you| you.guesses);
        score.map_or(place.clone(), |score| format!("{place} · {}", t!(gallery::score(score))))
    };
    let offer = Memo::new(move |_| queue_command(&room.view.read()));
    view! {
        <div class="own-place">
            <span class="muted" aria-live="polite">
                {words}
            </span>
            <Button
                class="tool link"
                settled=settled(move || offer.get())
                on_press=move || room.send(offer.get().1)
            >
                {move || offer.get().0}
            </Button>
        </div>
    }
    .into_any()
}

/// At a reveal: how the gallery and the ghosts judged the bid that was called.
pub(super) fn opinion(board: Board, room: InRoom) -> AnyView {
    let counts = move || {
        let table = board.view.read();
        let called = (table.rounds_gone_by(), table.ended_round()?.reveal()?.claim.bid);
        let view = room.view.read();
        let gallery = guesses(&view).iter().map(|guess| ((guess.round, guess.bid), guess.verdict));
        let ghosts = table.guesses.iter().map(|guess| ((guess.round, guess.bid), guess.verdict));
        let all = gallery.chain(ghosts.filter(|_| view.on_screen || !guesses(&view).is_empty()));
        let count = |verdict| (verdict, all.clone().filter(|&guess| guess == (called, verdict)).count());
        Some([Verdict::Bluff, Verdict::Legit].map(count)).filter(|[bluff, legit]| bluff.1 + legit.1 > 0)
    };
    let count = |(verdict, count): (Verdict, usize)| {
        view! {
            " "
            <b class:legit=verdict == Verdict::Legit>{format!("{} {count}", t!(ghost::verdict(verdict)))}</b>
        }
    };
    let line = move |counts: [_; 2]| view! { <p class="opinion">{icon("ghost")}{t!(gallery::SAYS)}{counts.map(count)}</p> };
    keyed(counts, move |counts| counts.map(line).into_any())
}

/// At a reveal, for someone in the gallery who guessed in that round.
pub(super) fn own_scores(board: Board, room: InRoom) -> Option<AnyView> {
    let (table, view) = (board.view.read(), room.view.read());
    let own = guesses(&view).iter().filter(|guess| guess.member == view.you);
    let round: Score = own.filter_map(|guess| guess.right(table.game.rounds())).sum();
    let tonight = view.member(view.you)?.guesses.filter(|_| round.of > 0)?;
    Some(view! { <p class="opinion">{t!(gallery::own_scores(round, tonight))}</p> }.into_any())
}
