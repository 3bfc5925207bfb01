//! What a seat shows during a showdown: its cup, the dice once that lifts, and its part in the call.

use engine::{Call, Change, Face, Loss, Reveal, Seat};
use leptos::prelude::*;

use super::Board;
use crate::{
    text::{Who, t},
    ui::{
        art::{cup, die, heart, icon, symbol},
        keyed::keyed,
    },
};

/// The dice are not in the page until the cup lifts.
pub(super) fn cup_and_dice(board: Board, seat: Seat) -> AnyView {
    during_showdown(board, seat, move |reveal| {
        let lifted = Memo::new(move |_| board.count.is_lifted(seat));
        let (is_last, width) = (seat == reveal.claim.bidder, reveal.cups[seat].faces().len().to_string());
        view! {
            <span
                class="shown"
                class:open=move || lifted.get()
                class:trembling=move || is_last && board.count.holds_its_breath()
                data-seat=seat.to_string()
                style=("--dice", width)
            >
                {keyed(
                    move || lifted.get(),
                    move |lifted| lifted.then(|| dice(board, &reveal, seat)).into_any(),
                )}
                {cup()}
            </span>
        }
        .into_any()
    })
}

/// Over a seat's picture: the call that it made, and then what it won or lost.
pub(super) fn marks(board: Board, seat: Seat) -> AnyView {
    during_showdown(board, seat, move |reveal| {
        let claim = reveal.claim;
        let call = (seat == claim.caller).then(|| {
            view! {
                <b class="call-mark" class:exact=claim.call != Call::Liar>
                    {t!(play::call(claim.call))}
                </b>
            }
        });
        let fate = keyed(
            move || board.counted.get(),
            move |over| over.then(|| fate(board, &reveal, seat)).into_any(),
        );
        (call, fate).into_any()
    })
}

fn during_showdown(
    board: Board,
    seat: Seat,
    draw: impl Fn(Reveal) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let reveal = move || {
        let showdown = board.count.showdown.read();
        showdown
            .as_ref()
            .filter(|showdown| showdown.order().contains(&seat))
            .map(|showdown| showdown.reveal().clone())
    };
    keyed(reveal, move |reveal| reveal.map(&draw).into_any())
}

fn dice(board: Board, reveal: &Reveal, seat: Seat) -> AnyView {
    let (faces, wild) = (reveal.cups[seat].faces(), reveal.ones_wild);
    let lost_dice = if board.rules().loss == Loss::Life { 0 } else { reveal.losses[seat] };
    let slot = |&face: &Face| {
        let class = if face.counts_as(reveal.claim.bid.face(), wild) { "slot hit" } else { "slot miss" };
        view! { <span class=class>{die(face, wild)}</span> }
    };
    // A lost die stays in the count, and its double is the one that leaves.
    let lost: Vec<(Face, u8)> = faces.iter().rev().copied().zip(0..lost_dice).collect();
    let leaving = move || {
        let double = |&(face, nth): &(Face, u8)| {
            view! {
                <span class="lost" style=("--nth", nth.to_string())>
                    {die(face, wild)}
                </span>
            }
        };
        board.counted.get().then(|| lost.iter().map(double).collect_view())
    };
    view! {
        <span class="dice" role="img" aria-label=t!(reveal::cup(&Who::at(&board.view.read(), seat), faces))>
            {faces.iter().map(slot).collect_view()}
            {leaving}
        </span>
    }
    .into_any()
}

fn fate(board: Board, reveal: &Reveal, seat: Seat) -> AnyView {
    let view = board.view.read();
    let (position, lost) = (view.game.position(), reveal.losses[seat]);
    let badge = |class, sign, count: u8| {
        view! {
            <span class=class aria-hidden="true">
                {icon(sign)}
                {if position.lives().is_some() { heart() } else { count.to_string().into_any() }}
            </span>
        }
        .into_any()
    };
    match reveal.change {
        _ if position.winner() == Some(seat) => symbol("crown", "crown"),
        _ if lost > 0 && position.dice().get(seat) == Some(&0) => view! {
            <b class="out-mark" aria-hidden="true">
                {t!(play::OUT)}
            </b>
        }
        .into_any(),
        _ if lost > 0 => badge("badge loss", "minus", lost),
        Change::Regained(winner) if winner == seat => badge("badge gain", "plus", 1),
        _ => ().into_any(),
    }
}
