//! What a room adds to the table: who is connected, timers, emotes, watchers and a covered cup.

mod spoken;

use std::time::Duration;

use engine::Seat;
use leptos::prelude::*;
use table::{
    Bidding, Command,
    room::{Emote, Presence, RoomCommand, Sitter},
};

use super::{BoardState, bidding, composer::composer, ghost, heard, seats};
use crate::{
    afresh::afresh,
    art::{cup, emote_face, icon},
    browser::{
        self,
        keys::{Key, on_key},
    },
    controls::{Button, settled},
    peek::Peek,
    room::{InRoom, next_step, reveal_timer, turn_timer, wins_badge},
    shake::Shake,
    sheet::Sheet,
    text::t,
};

/// The others may still be reading the last reveal.
const BEFORE_A_REMATCH: Duration = Duration::from_secs(4);

pub(super) fn round(board: BoardState, room: InRoom) -> AnyView {
    let view = board.view.get();
    let playing = view.seat().is_some_and(|seat| view.game.position().dice()[seat] > 0);
    let (spoken, picked) = (view.bidding == Bidding::Spoken, RwSignal::new(None));
    let covered = board.overlooked();
    let middle = match (spoken, playing && covered) {
        (true, true) => heard::out_loud(board, covered_cup(board, room, false)),
        (true, false) => heard::out_loud(board, cup()),
        (false, _) => bidding::standing_bid(board),
    };
    let hand = match (playing, covered, spoken) {
        (true, false, _) => bidding::hand(board, picked),
        (true, true, false) => covered_cup(board, room, true),
        _ => ().into_any(),
    };
    let status = || {
        let own_bid = view.seat().map(|seat| seats::last_bid(board, seat));
        (turn_timer(room), bidding::status(board, own_bid.into_any(), emote_button(room, "tool")))
    };
    let dock = match (view.seat(), spoken) {
        (None, false) => (status(), watching(room)).into_any(),
        (None, true) => afresh(
            move || granted_seat(room).filter(|_| room.claim().is_some()),
            move |granted| match granted {
                Some(seat) => spoken::dock(board, room, seat),
                None => watching(room),
            },
        ),
        (Some(seat), true) => spoken::dock(board, room, seat),
        (Some(_), false) if playing => (status(), composer(board, picked)).into_any(),
        (Some(_), false) => (status(), ghost::own_seat(board)).into_any(),
    };
    view! {
        <div class="felt" class:six=seats::six_on_the_arc(&view)>{seats::seats(board)}{bidding::stage(board, middle)}{hand}</div>
        <div class="dock">{dock}</div>
    }
    .into_any()
}

/// The server has rolled already. Shaking or tapping only brings the dice to this cup.
fn covered_cup(board: BoardState, room: InRoom, compact: bool) -> AnyView {
    let faces = board.part(|view| view.game.cup().map(|cup| cup.faces().to_vec()).unwrap_or_default());
    let ones_wild = board.part(|view| view.game.position().ones_wild());
    let roll = move || room.mark_rolled();
    let unrolled = move || {
        on_key(move |key| (key == Key::Letter('p')).then(roll).is_some());
        view! {
            <div class="to-roll" class:compact=compact>
                <Button class="big-cup" settled=board.settled on_press=roll>{cup()}<b>{t!(cup::TAP_TO_ROLL)}</b></Button>
                <Shake on_shake=roll />
            </div>
        }
        .into_any()
    };
    let rolled = move || view! { <Peek faces ones_wild compact /> }.into_any();
    afresh(move || room.rolled(), move |is_rolled| if is_rolled { rolled() } else { unrolled() })
}

/// The seat that is this watcher's from the next round.
fn granted_seat(room: InRoom) -> Option<Seat> {
    let view = room.view.read();
    let request = view.requests.iter().find(|request| request.approved && request.from == view.you)?;
    view.table.as_ref()?.sitters.iter().position(|&sitter| sitter == Sitter::Member(request.of))
}

fn watching(room: InRoom) -> AnyView {
    let has_chair = move || room.view.with(|view| view.chairs.contains(&Sitter::Member(view.you)));
    let enabled = Signal::derive(move || has_chair() || room.view.read().chairs.len() < engine::MAX_SEATS);
    let toggle = move || room.send(if has_chair() { RoomCommand::Stand } else { RoomCommand::Sit });
    let button = move || {
        view! {
            <Button enabled settled=settled(has_chair) on_press=toggle>
                {move || if has_chair() { t!(room::STAND) } else { t!(room::SIT_NEXT) }}
            </Button>
        }
    };
    view! {
        <p class="muted" aria-live="polite">{move || t!(room::watching(has_chair(), enabled.get() || room.has_a_seat_elsewhere()))}</p>
        {afresh(move || room.has_a_seat_elsewhere(), move |has| (!has).then(button).into_any())}
    }
    .into_any()
}

fn emote_button(room: InRoom, class: &'static str) -> AnyView {
    let open = RwSignal::new(false);
    on_key(move |key| (key == Key::Letter('e')).then(|| open.set(true)).is_some());
    let button = move |emote| {
        let send = move || {
            room.send(RoomCommand::Emote { emote });
            open.set(false);
        };
        view! { <Button class="card" on_press=send>{emote_face(emote)}<b>{t!(room::emote(emote))}</b></Button> }
    };
    view! {
        <Button class label=t!(room::REACT) on_press=move || open.set(true) attr:aria-haspopup="dialog">{icon("smile")}</Button>
        <Sheet title=t!(room::REACT) open><div class="who">{Emote::ALL.map(button)}</div></Sheet>
    }
    .into_any()
}

/// Over a seat's picture: a word where its player is not connected, and their latest emote.
pub(super) fn seat_marks(room: InRoom, seat: Seat) -> AnyView {
    let mark = move || {
        let view = room.view.read();
        if view.table.as_ref()?.stand_ins.contains(&seat) {
            return Some(if view.member_at(seat).is_some() { t!(room::AI_PLAYS) } else { t!(room::GONE) });
        }
        let presence = view.member_at(seat)?.presence;
        (presence != Presence::Here).then(|| t!(room::presence_mark(presence)))
    };
    let emote = move || room.emote_of(room.view.read().member_at(seat)?.id);
    view! {
        {move || mark().map(|mark| view! { <small class="mark">{mark}</small> })}
        {afresh(emote, |emote| emote.map(emote_face).into_any())}
    }
    .into_any()
}

pub(super) fn ready_button(board: BoardState, room: InRoom) -> AnyView {
    let seat = board.view.read().seat();
    let waiting = move || {
        let ready =
            room.view.read().table.as_ref().zip(seat).is_none_or(|(table, seat)| table.ready.contains(&seat));
        if ready { Some(t!(room::WAITING_FOR_OTHERS).into()) } else { room.sending.get() }
    };
    let button = afresh(waiting, move |waiting| match waiting {
        Some(words) => waiting_button(words),
        None => board.main_button(t!(reveal::NEXT_ROUND), move || board.send(Command::NextRound)),
    });
    view! { {reveal_timer(room)}<div class="actions">{emote_button(room, "btn square")}{button}</div> }
        .into_any()
}

/// In the main button's place, it says why there is nothing to press.
fn waiting_button(words: String) -> AnyView {
    view! { <Button class="btn go" enabled=false on_press=|| ()><span class="name">{words}</span></Button> }
        .into_any()
}

pub(super) fn wins(room: InRoom, seat: Seat) -> AnyView {
    let view = room.view.read();
    view.table
        .as_ref()
        .and_then(|table| table.sitters.get(seat))
        .map(|&sitter| wins_badge(view.wins_of(sitter)))
        .into_any()
}

pub(super) fn ways_on(board: BoardState, room: InRoom) -> AnyView {
    let read = RwSignal::new(false);
    browser::after(BEFORE_A_REMATCH, move || read.set(true));
    let step = Memo::new(move |_| next_step(room, |_| t!(room::REMATCH).into()));
    let command = move || step.get().1.filter(|_| read.get());
    let settled = settled(move || step.get().1);
    let press = move || untrack(command).map(|command| room.send(command));
    on_key(move |key| key == Key::Enter && settled.get_untracked() && press().is_some());
    view! {
        <Button settled=board.settled on_press=move || room.go_to_lobby()>{t!(room::LOBBY)}</Button>
        <Button class="btn go" main=true enabled=Signal::derive(move || command().is_some()) settled on_press=move || _ = press()>
            <span class="name">{move || step.get().0}</span>
        </Button>
    }
    .into_any()
}
