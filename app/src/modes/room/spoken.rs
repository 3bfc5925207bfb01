//! Bidding out loud with a phone each: making a call, and agreeing on what was said.

use engine::{Ones, Seat};
use leptos::prelude::*;
use table::{
    Command,
    room::{Presence, RoomCommand, SpokenClaim},
};

use super::{
    InRoom,
    slots::{emote_button, waiting_button},
};
use crate::{
    game::board::{Board, spoken_bid},
    text::{Who, t},
    ui::{art::icon, button::Button, keyed::keyed, sheet::Sheet},
};

pub(super) fn dock(board: Board, room: InRoom, seat: Seat) -> AnyView {
    let part = move || {
        let (claim, view) = (room.claim()?, room.view.read());
        let presence = |seat| view.member_at(seat).map(|member| member.presence);
        let may_answer = claim.may_answer(seat, |seat| presence(seat) == Some(Presence::Here));
        Some((claim, may_answer, seat == claim.caller || presence(claim.caller) == Some(Presence::Away)))
    };
    keyed(
        move || (part(), board.is_sending()),
        move |(part, sending)| match part {
            Some((claim, may_answer, may_withdraw)) => {
                open_claim(board, room, seat, claim, may_answer && !sending, may_withdraw && !sending)
            }
            None if sending => {
                view! { <div class="actions">{waiting_button(t!(room::SENDING).into())}</div> }.into_any()
            }
            None => between_calls(board, room, seat),
        },
    )
}

fn between_calls(board: Board, room: InRoom, seat: Seat) -> AnyView {
    let open = RwSignal::new(false);
    let ghost = board.view.read().ghosts().contains(&seat);
    let title = if ghost { t!(ghost::GUESS) } else { t!(spoken::MAKE_A_CALL) };
    let guess = Callback::new(move |(verdict, heard)| {
        board.send(|at| Command::GuessHeard(at, verdict, heard));
        open.set(false);
    });
    let form = move || match ghost {
        true => spoken_bid::guess_form(board.view.read_untracked().game.position(), guess),
        false => spoken_bid::call_form(board, seat, |bidder| t!(spoken::ask_to_agree(bidder))),
    };
    view! {
        <div class="actions">
            {emote_button(room, "btn square")}{board.main_button(title, move || open.set(true))}
        </div>
        <Sheet title open>
            {form()}
        </Sheet>
    }
    .into_any()
}

fn open_claim(
    board: Board,
    room: InRoom,
    seat: Seat,
    claim: SpokenClaim,
    may_answer: bool,
    may_withdraw: bool,
) -> AnyView {
    let (view, number) = (board.view.read(), claim.number);
    let position = view.game.position();
    let who = |seat| Who::at(&view, seat);
    let ones_matter = position.rules().ones == Ones::Classic && !position.palifico();
    let words = t!(spoken::claim(&who(claim.caller), claim.call, &who(claim.bidder), Some(claim.heard.bid)));
    let note =
        t!(spoken::claim_note(ones_matter.then_some(claim.heard.ones_bid), claim.waiting_on == claim.caller));

    let correcting = RwSignal::new(false);
    let correction = move || {
        let heard = RwSignal::new(Some(claim.heard));
        let changed = Signal::derive(move || heard.get() != Some(claim.heard));
        let send =
            move || _ = heard.get().map(|heard| room.send(RoomCommand::Correct { claim: number, heard }));
        view! {
            {spoken_bid::bid_form(board.view.read_untracked().game.position(), heard)}
            <Button class="btn go" enabled=changed on_press=send>
                {t!(spoken::SEND_CORRECTION)}
            </Button>
        }
    };
    let answers = may_answer.then(|| {
        let stands_in_for = (seat != claim.waiting_on).then(|| who(claim.bidder));
        view! {
            <Button settled=board.settled on_press=move || correcting.set(true) attr:aria-haspopup="dialog">
                {t!(spoken::CORRECT)}
            </Button>
            {board
                .main_button(
                    t!(spoken::agree(stands_in_for.as_ref())),
                    move || {
                        room.send(RoomCommand::Agree {
                            claim: number,
                        })
                    },
                )}
        }
    });
    let waiting = (!may_answer).then(|| {
        let awaited = || t!(room::waiting_for(&t!(common::name(&who(claim.waiting_on)))));
        waiting_button(room.sending.get().unwrap_or_else(awaited))
    });
    let withdraw = move || room.send(RoomCommand::Withdraw { claim: number });
    let withdraw = may_withdraw.then(|| {
        view! {
            <Button class="btn square" label=t!(spoken::WITHDRAW) settled=board.settled on_press=withdraw>
                {icon("undo")}
            </Button>
        }
    });
    view! {
        <p class="card speech" role="alert">
            <span>
                <b>{words}"."</b>
                " "
                {note}
            </span>
        </p>
        <div class="actions">{withdraw}{answers}{waiting}</div>
        <Sheet title=t!(spoken::WHICH_WAS_IT) open=correcting>
            {correction()}
        </Sheet>
    }
    .into_any()
}
