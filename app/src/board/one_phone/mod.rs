//! A round on one shared phone. Its view holds no cup, so only a peek can show one.

mod aside;
mod spoken;

use engine::{Face, Seat};
use leptos::prelude::*;
use table::{Bidding, Stage};

use super::{BoardState, bidding, composer::composer, ghost, heard, seats};
use crate::{
    afresh::afresh,
    art::{bid_tag, cup},
    controls::Button,
    peek::Peek,
    text::{Who, t},
};

#[derive(Clone, Copy)]
pub(crate) struct SharedPhone {
    pub(crate) stage: Memo<Stage>,
    pub(crate) yet_to_guess: Memo<Vec<Seat>>,
    pub(crate) peek: Callback<Seat, Vec<Face>>,
    pub(crate) handle: Callback<Handling>,
}

/// What people do with the phone itself.
#[derive(Clone, Copy)]
pub(crate) enum Handling {
    Take(Seat),
    HandOn(Seat),
    RollForAll,
}

pub(super) fn round(board: BoardState, phone: SharedPhone) -> AnyView {
    let by_stage = move |part: fn(BoardState, SharedPhone, Stage) -> AnyView| {
        afresh(move || phone.stage.get(), move |stage| part(board, phone, stage))
    };
    let cup_in_hand = by_stage(|board, phone, stage| match stage {
        Stage::Turn(seat) => peek(board, phone, seat, true),
        _ => ().into_any(),
    });
    view! {
        <div class="felt shared" class:six=seats::six_on_the_arc(&board.view.read())>
            {seats::seats(board)}
            {bidding::stage(board, by_stage(middle))}
            {cup_in_hand}
        </div>
        <div class="dock shared">{by_stage(dock)}</div>
    }
    .into_any()
}

fn name(board: BoardState, seat: Seat) -> String {
    board.view.with_untracked(|view| t!(common::name(&Who::at(view, seat))))
}

fn peek(board: BoardState, phone: SharedPhone, seat: Seat, compact: bool) -> AnyView {
    let ones_wild = board.part(|view| view.game.position().ones_wild());
    view! { <Peek faces=Signal::derive(move || phone.peek.run(seat)) ones_wild compact /> }.into_any()
}

fn middle(board: BoardState, phone: SharedPhone, stage: Stage) -> AnyView {
    match stage {
        Stage::ToRoll(seat) | Stage::ToTurn(seat) => hand_over(board, seat),
        Stage::Rolled { seat, .. } => {
            view! { <h2 class="holder name">{t!(pass::cup_of(&name(board, seat)))}</h2>{peek(board, phone, seat, false)} }.into_any()
        }
        Stage::Middle if board.view.read().bidding == Bidding::Spoken => heard::out_loud(board, cup()),
        Stage::Turn(_) | Stage::Middle => bidding::standing_bid(board),
    }
}

fn hand_over(board: BoardState, seat: Seat) -> AnyView {
    let standing = move || {
        let view = board.view.read();
        let position = view.game.position();
        let (bidder, bid) = position.standing_bid()?;
        Some(view! {
            <p class="chip">
                <span class="name">{t!(play::bids(&Who::at(&view, bidder)))}</span>
                {bid_tag(bid, position.ones_wild())}
                <span class="spoken">{t!(common::bid(bid))}</span>
            </p>
        })
    };
    view! {
        <div class="hand-over">
            <h2><span class="muted">{t!(pass::PASS_TO)}</span>" "<span class="next-name" class:long={name(board, seat).chars().count() > 10}>{name(board, seat)}</span></h2>
            {cup()}
            {standing}
        </div>
    }
    .into_any()
}

fn dock(board: BoardState, phone: SharedPhone, stage: Stage) -> AnyView {
    let handle = move |label: String, handling| board.main_button(label, move || phone.handle.run(handling));
    let status =
        || bidding::status(board, aside::peek_button(board, phone, "tool"), aside::calza_button(board));
    let people_playing = board.view.read().players.iter().filter(|player| player.is_person()).count()
        > board.view.read().ghosts().len();
    match stage {
        Stage::ToRoll(seat) => {
            let has_turns = board.view.read().bidding == Bidding::Tapped;
            let take = handle(t!(pass::take_to_roll(&name(board, seat))), Handling::Take(seat));
            (has_turns.then(|| roll_for_all(board, phone)), take).into_any()
        }
        Stage::Rolled { seat, next } => {
            handle(t!(pass::hand_on(next.map(|next| name(board, next)).as_deref())), Handling::HandOn(seat))
        }
        Stage::ToTurn(seat) => {
            let take = handle(t!(pass::take_turn(&name(board, seat))), Handling::Take(seat));
            (status(), aside::ghost_row(board, phone), take).into_any()
        }
        Stage::Turn(_) => (status(), composer(board, RwSignal::new(None))).into_any(),
        Stage::Middle if board.view.read().bidding == Bidding::Spoken => spoken::dock(board, phone),
        Stage::Middle if people_playing => {
            let waiting = view! { <Button enabled=false on_press=|| ()>{t!(pass::AI_THINKS)}</Button> };
            (status(), aside::ghost_row(board, phone), waiting).into_any()
        }
        Stage::Middle => {
            let status = bidding::status(board, ().into_any(), ().into_any());
            (status, aside::ghost_row(board, phone), ghost::skip_button(board)).into_any()
        }
    }
}

fn roll_for_all(board: BoardState, phone: SharedPhone) -> AnyView {
    let press = move || phone.handle.run(Handling::RollForAll);
    view! { <Button class="tool link" settled=board.settled on_press=press>{t!(pass::ROLL_FOR_ALL)}</Button> }
        .into_any()
}
