//! The one question that a room most needs this member to answer.

use leptos::prelude::*;
use table::room::{MemberView, Presence, RoomCommand, RoomView};

use super::InRoom;
use crate::{
    afresh::afresh,
    controls::{Button, settled},
    text::t,
};

type Prompt = (String, Vec<(&'static str, RoomCommand)>);

pub(crate) fn prompt(room: InRoom) -> AnyView {
    let draw = move |(words, answers): Prompt| {
        let settled = settled(|| ());
        let button = |(label, command): (&'static str, RoomCommand)| {
            view! { <Button class="tool" settled on_press=move || room.send(command.clone())>{label}</Button> }
        };
        view! { <p class="tip prompt"><span>{words}</span>{answers.into_iter().map(button).collect_view()}</p> }
    };
    let shown = afresh(move || most_pressing(&room.view.read()), move |prompt| prompt.map(draw).into_any());
    view! { <div class="prompts" aria-live="polite">{shown}</div> }.into_any()
}

fn most_pressing(view: &RoomView) -> Option<Prompt> {
    let you = view.member(view.you)?;
    let name = |id| view.member(id).map_or("", |member| member.name.as_str());
    let answer = |from, approve| RoomCommand::AnswerRequest { from, approve };
    let seated = view.is_seated(you.id);

    if let Some(request) = view.requests.iter().find(|request| request.of == you.id) {
        return Some((
            t!(room::YOUR_SEAT_WANTED).into(),
            vec![(t!(room::REFUSE), answer(request.from, false))],
        ));
    }
    if let Some(request) = view.requests.iter().find(|request| request.from == you.id) {
        return Some((
            t!(room::own_request(request.approved)).into(),
            vec![(t!(common::CANCEL), answer(you.id, false))],
        ));
    }
    if you.lost_seat_to.is_some() && !seated {
        return Some((
            t!(room::SEAT_WAS_GIVEN).into(),
            vec![(t!(room::TAKE_BACK), RoomCommand::TakeSeatBack)],
        ));
    }
    let away = |member: &&MemberView| member.presence == Presence::Away && view.is_seated(member.id);
    if !seated {
        // A name that was taken gets a number after it.
        let namesake = |member: &&MemberView| {
            you.name.as_str().rsplit_once(' ').is_some_and(|(stem, _)| member.name.matches(stem))
        };
        let owner = view.members.iter().filter(away).find(namesake)?;
        return Some((
            t!(room::is_this_you(name(owner.id))),
            vec![(t!(room::ASK_FOR_SEAT), RoomCommand::AskForSeat { of: owner.id })],
        ));
    }
    if let Some(request) = view.requests.iter().find(|request| !request.approved) {
        let answers = vec![
            (t!(room::REFUSE), answer(request.from, false)),
            (t!(room::ALLOW), answer(request.from, true)),
        ];
        return Some((t!(room::asks_for_seat(name(request.from), name(request.of))), answers));
    }
    let table = view.live_table().filter(|_| !view.settings.spoken())?;
    let position = view.table_view()?.game.position().clone();
    let seat = position.turn().filter(|seat| position.in_round() && !table.stand_ins.contains(seat))?;
    let absent = view.member_at(seat).filter(away)?;
    Some((
        t!(room::wait_or_not(name(absent.id))),
        vec![(t!(room::HAND_TO_AI), RoomCommand::HandToAi { seat })],
    ))
}
