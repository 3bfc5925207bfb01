//! What a seat shows during a showdown: its cup, the dice once that lifts, and its part in the call.

use engine::{Call, Change, Face, Reveal, Seat};
use leptos::prelude::*;

use super::Board;
use crate::{
    text::{Who, t},
    ui::{
        art::{cup, die, icon, symbol},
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
            move |over| over.then(|| fate(board, reveal.change, seat)).into_any(),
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
    let (faces, wild, loses) =
        (reveal.cups[seat].faces(), reveal.ones_wild, reveal.change == Change::Lost(seat));
    let slot = |&face: &Face| {
        let class = if face.counts_as(reveal.claim.bid.face(), wild) { "slot hit" } else { "slot miss" };
        view! { <span class=class>{die(face, wild)}</span> }
    };
    // The lost die stays in the count, and its double is the one that leaves.
    let last = faces[faces.len() - 1];
    let leaving =
        move || (loses && board.counted.get()).then(|| view! { <span class="lost">{die(last, wild)}</span> });
    view! {
        <span class="dice" role="img" aria-label=t!(reveal::cup(&Who::at(&board.view.read(), seat), faces))>
            {faces.iter().map(slot).collect_view()}
            {leaving}
        </span>
    }
    .into_any()
}

fn fate(board: Board, change: Change, seat: Seat) -> AnyView {
    let view = board.view.read();
    let position = view.game.position();
    let badge = |class, sign| {
        view! {
            <span class=class aria-hidden="true">
                {icon(sign)}
                "1"
            </span>
        }
        .into_any()
    };
    match change {
        _ if position.winner() == Some(seat) => symbol("crown", "crown"),
        Change::Lost(loser) if loser == seat && position.dice().get(seat) == Some(&0) => view! {
            <b class="out-mark" aria-hidden="true">
                {t!(play::OUT)}
            </b>
        }
        .into_any(),
        Change::Lost(loser) if loser == seat => badge("badge loss", "minus"),
        Change::Regained(winner) if winner == seat => badge("badge gain", "plus"),
        _ => ().into_any(),
    }
}
