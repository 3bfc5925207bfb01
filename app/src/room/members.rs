//! Who is in a room, and what can be done about each.

use engine::MAX_SEATS;
use leptos::prelude::*;
use table::room::{Presence, RoomCommand, RoomView, Sitter};

use super::InRoom;
use crate::{
    afresh::afresh,
    art::{Mood, Portrait, icon, initial, symbol},
    controls::{Button, settled},
    text::t,
};

type Action = (&'static str, RoomCommand);

pub(super) fn members(room: InRoom) -> AnyView {
    let lists = move || {
        let view = room.view.read();
        let playing = view.live_table().map_or(&view.chairs, |table| &table.sitters);
        let current = |sitter: &Sitter| !matches!(*sitter, Sitter::Member(id) if view.member(id).is_none());
        let watching = view.members.iter().filter(|member| !view.is_seated(member.id));
        let watching =
            watching.filter(|member| member.lost_seat_to.is_none() || member.presence != Presence::Away);
        (
            playing.iter().copied().filter(current).collect(),
            watching.map(|member| Sitter::Member(member.id)).collect(),
        )
    };
    let open = RwSignal::new(None);
    afresh(lists, move |(playing, watching): (Vec<Sitter>, Vec<Sitter>)| {
        let rows = |sitters: Vec<Sitter>, first_colour| {
            sitters
                .into_iter()
                .zip(first_colour..)
                .map(|(sitter, colour)| row(room, sitter, colour, open))
                .collect_view()
        };
        let first_free_colour = playing.len();
        let watchers = (!watching.is_empty()).then(|| {
            view! { <h3>{t!(room::WATCHING)}</h3><ul class="list" aria-label=t!(room::WATCHING)>{rows(watching, first_free_colour)}</ul> }
        });
        view! { <ol class="list" aria-label=t!(play::PLAYERS)>{rows(playing, 0)}</ol>{watchers} }.into_any()
    })
}

pub(crate) fn wins_badge(wins: u32) -> AnyView {
    let badge = || view! { <b class="wins" role="img" aria-label=t!(room::wins(wins))>{symbol("icon", "crown")}{wins.to_string()}</b> };
    (wins > 0).then(badge).into_any()
}

fn row(room: InRoom, sitter: Sitter, colour: usize, open: RwSignal<Option<Sitter>>) -> AnyView {
    let name = Memo::new(move |_| match sitter {
        Sitter::Member(id) => room.name_of(id),
        Sitter::Ai(character) => character.name().into(),
    });
    let picture = match sitter {
        Sitter::Member(_) => (move || initial(&name.read(), colour)).into_any(),
        Sitter::Ai(character) => view! { <Portrait character mood=Mood::Calm /> }.into_any(),
    };
    let status = move || {
        let view = room.view.read();
        let Sitter::Member(id) = sitter else { return Some(t!(room::ai_status(view.settings.level))) };
        Some(t!(room::status(id == view.you, id == view.host, view.member(id)?.presence)))
    };
    let actions = Memo::new(move |_| actions(&room.view.read(), sitter));
    let is_open = move || open.get() == Some(sitter);
    let buttons = move |actions: Vec<Action>| {
        let settled = settled(|| ());
        let button = |(label, command): Action| {
            view! { <Button class="tool" settled on_press=move || room.send(command.clone())>{label}</Button> }
        };
        view! { <p class="row-actions">{actions.into_iter().map(button).collect_view()}</p> }.into_any()
    };
    view! {
        <li class="card member">
            {picture}
            <span class="grow"><b class="name">{move || name.get()}</b><span class="muted">{status}</span></span>
            {move || wins_badge(room.view.read().wins_of(sitter))}
            <Button
                class="round"
                label=Signal::derive(move || t!(room::options_for(&name.read())))
                enabled=Signal::derive(move || !actions.read().is_empty())
                on_press=move || open.set((!is_open()).then_some(sitter))
                attr:aria-expanded=move || is_open().to_string()
            >
                {icon("more")}
            </Button>
            {afresh(move || if is_open() { actions.get() } else { Vec::new() }, buttons)}
        </li>
    }
    .into_any()
}

fn actions(view: &RoomView, sitter: Sitter) -> Vec<Action> {
    let (hosting, in_lobby, own) =
        (view.host == view.you, view.live_table().is_none(), sitter == Sitter::Member(view.you));
    let chair = view.chairs.iter().position(|&chair| chair == sitter);
    let mut actions = Vec::new();
    if let Some(place) = chair.filter(|&place| hosting && in_lobby && place > 0) {
        let mut chairs = view.chairs.clone();
        chairs.swap(place - 1, place);
        actions.push((t!(room::MOVE_UP), RoomCommand::Arrange { chairs }));
    }
    if own && chair.is_some() && in_lobby {
        actions.push((t!(room::STAND), RoomCommand::Stand));
    } else if own && chair.is_none() && view.chairs.len() < MAX_SEATS {
        actions.push((t!(room::SIT), RoomCommand::Sit));
    }
    if let Sitter::Member(id) = sitter
        && view.member(id).is_some_and(|member| member.presence == Presence::Away)
    {
        let table = view.live_table().filter(|_| !view.settings.spoken());
        let seat = table.and_then(|table| {
            table
                .sitters
                .iter()
                .position(|&other| other == sitter)
                .filter(|seat| !table.stand_ins.contains(seat))
        });
        if view.is_seated(view.you) {
            actions.extend((id == view.host).then_some((t!(room::TAKE_HOST), RoomCommand::TakeHost)));
            actions.extend(seat.map(|seat| (t!(room::HAND_TO_AI), RoomCommand::HandToAi { seat })));
        } else if view.is_seated(id) {
            let alone = view
                .members
                .iter()
                .all(|member| !view.is_seated(member.id) || member.presence == Presence::Away);
            actions
                .extend((id == view.host && alone).then_some((t!(room::TAKE_HOST), RoomCommand::TakeHost)));
            actions.push((t!(room::ASK_FOR_SEAT), RoomCommand::AskForSeat { of: id }));
        }
    }
    if hosting && !own && (in_lobby || matches!(sitter, Sitter::Member(_))) {
        actions.push((t!(room::REMOVE), RoomCommand::Remove { who: sitter }));
    }
    actions
}
