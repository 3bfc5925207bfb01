//! The table during a round: the seats, the standing bid, the player's dice and the composer.

use engine::Face;
use leptos::prelude::*;
use table::Command;

use super::{BoardState, coach, composer::composer, ghost, hint, seats, talk, tips};
use crate::{
    afresh::afresh,
    art::{bid_tag, cup, die, icon},
    browser::keys::{Key, on_key},
    controls::{Button, meter},
    device::device,
    room::prompt,
    text::{Who, t},
};

pub(super) fn bidding(board: BoardState) -> AnyView {
    // The face that the player last picked in the composer.
    let picked = RwSignal::new(None);
    let playing = board.view.with(|view| view.game.cup().is_some_and(|cup| !cup.faces().is_empty()));
    let rolled = move || board.guide().is_none_or(|guide| guide.rolled());
    let hand = || afresh(rolled, move |rolled| if rolled { hand(board, picked) } else { unrolled_cup() });
    let own_bid = board.view.read().seat().map(|seat| seats::last_bid(board, seat));
    view! {
        <div class="felt" class:six=seats::six_on_the_arc(&board.view.read())>
            {seats::seats(board)}
            {stage(board, standing_bid(board))}
            {playing.then(hand)}
        </div>
        <div class="dock">
            {board.guide().map(coach::speech)}
            {status(board, own_bid.into_any(), hint::button(board))}
            {if playing { composer(board, picked) } else { ghost::own_seat(board) }}
        </div>
    }
    .into_any()
}

/// The middle of the table, with what a player should know around `content`.
pub(super) fn stage(board: BoardState, content: AnyView) -> AnyView {
    view! { <div class="stage">{palifico(board)}{content}{board.room().map(prompt)}{hint::bubble(board)}{tips::tip(board)}{odds_meter(board)}</div> }
        .into_any()
}

fn unrolled_cup() -> AnyView {
    view! { <div class="hand unrolled">{cup()}</div> }.into_any()
}

fn palifico(board: BoardState) -> AnyView {
    let locked = board.part(|view| {
        let position = view.game.position();
        position.palifico().then(|| position.standing_bid().map(|(_, bid)| bid.face()))
    });
    (move || locked.get().map(|face| view! { <p class="chip palifico">{t!(play::palifico(face))}</p> }))
        .into_any()
}

pub(super) fn standing_bid(board: BoardState) -> AnyView {
    let shown = move || {
        let view = board.view.read();
        let position = view.game.position();
        let Some((bidder, bid)) = position.standing_bid() else {
            let opener = position.turn().map(|seat| t!(play::opens(&Who::at(&view, seat))));
            let round = match board.guide() {
                Some(guide) => t!(lesson::title(guide.scene.get())).into(),
                None => t!(play::round(view.moment().round + 1)),
            };
            return view! {
                <div class="opening">
                    <p class="muted">{round}</p>
                    <h2>{opener}</h2>
                    <p class="muted">{view.on_turn().then(|| t!(play::opening_hint(position.dice_in_play())))}</p>
                </div>
            }
            .into_any();
        };
        let remark = talk::on_bid(&view.players, position).filter(|_| board.guide().is_none());
        // Alternating names restart the animation for each new bid.
        view! {
            <div class="standing" class:odd=position.bids().len() % 2 == 1>
                <p class="muted">{t!(play::bids(&Who::at(&view, bidder)))}{remark.map(|remark| view! { <q class="talk">{remark}</q> })}</p>
                {bid_tag(bid, position.ones_wild())}
                <b class="words">{t!(common::bid(bid))}</b>
            </div>
        }
        .into_any()
    };
    shown.into_any()
}

fn odds_meter(board: BoardState) -> AnyView {
    let device = device();
    let chance = board.part(move |view| {
        view.game.cup().filter(|cup| !cup.faces().is_empty() && !board.overlooked())?;
        Some(view.game.odds(view.game.position().standing_bid()?.1).at_least)
    });
    let shown = |chance: f64| {
        view! {
            <p class="odds">
                {meter(chance)}
                <span class="muted">{t!(play::standing_odds(chance))}</span>
            </p>
        }
    };
    (move || chance.get().filter(|_| device.settings().odds_meter).map(shown)).into_any()
}

/// The player's own dice, with those lit that count towards the face in question.
pub(super) fn hand(board: BoardState, picked: RwSignal<Option<Face>>) -> AnyView {
    let faces = board.part(|view| view.game.cup().map(|cup| cup.faces().to_vec()).unwrap_or_default());
    let wild = board.part(|view| view.game.position().ones_wild());
    let standing = board.part(|view| view.game.position().standing_bid().map(|(_, bid)| bid.face()));
    let slot = move |face: Face| {
        let counts =
            move || picked.get().or(standing.get()).is_some_and(|wanted| face.counts_as(wanted, wild.get()));
        view! { <span class="slot" class:hit=counts>{move || die(face, wild.get())}</span> }
    };
    view! {
        <div class="hand" role="img" aria-label=move || t!(play::own_dice(&faces.read()))>
            {move || faces.get().into_iter().map(slot).collect_view()}
            {cup()}
        </div>
    }
    .into_any()
}

/// Whose turn it is, with the way to take a bid back.
pub(super) fn status(board: BoardState, left: AnyView, right: AnyView) -> AnyView {
    let on_turn = board.part(move |view| view.on_turn() && !board.is_sending());
    let may_undo = board.part(|view| view.may_undo());
    let words = board.part(|view| {
        let position = view.game.position();
        let turn = position.turn()?;
        let must_call = view.on_turn() && position.legal_bids(turn).next().is_none();
        Some(if must_call { t!(play::ONLY_CALLS).into() } else { t!(play::turn(&Who::at(view, turn))) })
    });
    let undo = move || board.send(Command::Undo);
    on_key(move |key| (key == Key::Letter('u') && may_undo.get_untracked()).then(undo).is_some());
    let undo_button = move || {
        view! { <Button class="tool" shortcut="U" settled=board.settled on_press=undo>{icon("undo")}{t!(play::UNDO)}</Button> }
    };
    view! {
        <div class="status" class:own-turn=move || on_turn.get()>
            <span>{left}</span>
            <b class="name">{move || board.link.sending.get().or(words.get())}</b>
            <span>{right}{move || may_undo.get().then(undo_button)}</span>
        </div>
    }
    .into_any()
}
