//! The one thing that a room most needs this member to know or to answer.

use engine::{MAX_SEATS, Seat};
use leptos::prelude::*;
use table::room::{MemberId, Presence, RoomCommand, RoomView, Sitter, SpokenClaim};

use super::{
    InRoom,
    actions::{Action, offer},
    slow,
};
use crate::{text::t, ui::keyed::keyed};

type Prompt = (String, Vec<Action>);

pub(super) fn prompt(room: InRoom) -> AnyView {
    draw(room, |room, view| {
        about_a_seat(view)
            .or_else(|| about_an_absence(room, view))
            .or_else(|| slow::expiry_warning(room, view))
    })
}

/// The results hide the lobby, so they also say what has changed in it.
pub(super) fn prompt_on_results(room: InRoom) -> AnyView {
    draw(room, |_, view| about_a_seat(view).or_else(|| about_the_next_game(view)))
}

fn draw(room: InRoom, most_pressing: fn(InRoom, &RoomView) -> Option<Prompt>) -> AnyView {
    let draw = move |(words, actions): Prompt| {
        view! { <p class="tip prompt">{offer(room, Some(words), actions)}</p> }
    };
    let shown =
        keyed(move || most_pressing(room, &room.view.read()), move |prompt| prompt.map(draw).into_any());
    view! {
        <div class="prompts" aria-live="polite">
            {shown}
        </div>
    }
    .into_any()
}

fn name(view: &RoomView, id: MemberId) -> &str {
    view.member(id).map_or("", |member| member.name.as_str())
}

fn presence(view: &RoomView, id: MemberId) -> Presence {
    view.member(id).map_or(Presence::Away, |member| member.presence)
}

fn about_a_seat(view: &RoomView) -> Option<Prompt> {
    let answer = |label, from, approve| Action::new(label, RoomCommand::AnswerRequest { from, approve });
    let refuse = |from| answer(t!(room::REFUSE), from, false);

    if let Some(request) = view.requests.iter().find(|request| request.of == view.you) {
        let allow = answer(t!(room::ITS_ME), request.from, true);
        return Some((t!(room::YOUR_SEAT_WANTED).into(), vec![refuse(request.from), allow]));
    }
    if let Some(request) = view.requests.iter().find(|request| request.from == view.you) {
        let mut players = view.members.iter().filter(|member| view.is_seated(member.id));
        let words = match request.approved {
            true if view.live_table().is_some() => t!(room::SEAT_FROM_NEXT_ROUND),
            true => t!(room::SEAT_SHORTLY),
            _ if presence(view, request.of) == Presence::Here => t!(room::ALLOW_IT_YOURSELF),
            _ if players.any(|player| player.presence == Presence::Here) => t!(room::WAITING_TO_BE_ALLOWED),
            _ => t!(room::NOBODY_TO_ALLOW),
        };
        return Some((words.into(), vec![answer(t!(common::CANCEL), view.you, false)]));
    }
    if view.member(view.you)?.lost_seat_to.is_some() {
        let take_back = Action::new(t!(room::TAKE_BACK), RoomCommand::TakeSeatBack);
        return Some((t!(room::SEAT_HAS_MOVED).into(), vec![take_back]));
    }
    if let Some(of) = view.may.namesake {
        let chair_free = view.live_table().is_none() && !view.locked && view.chairs.len() < MAX_SEATS;
        let sit = (chair_free && !view.is_seated(view.you)).then_some(RoomCommand::Sit);
        let actions = vec![
            Action::new(t!(room::NOT_ME), RoomCommand::NotMe).then(sit),
            Action::new(t!(room::ASK_FOR_SEAT), RoomCommand::AskForSeat { of }),
        ];
        return Some((t!(room::is_this_you(name(view, of), presence(view, of))), actions));
    }
    let request = view.requests.iter().find(|request| view.may.approve.contains(&request.from))?;
    let words = t!(room::asks_for_seat(name(view, request.from), name(view, request.of)));
    Some((words, vec![refuse(request.from), answer(t!(room::ALLOW), request.from, true)]))
}

/// For a player whom the table is waiting for.
fn about_an_absence(room: InRoom, view: &RoomView) -> Option<Prompt> {
    let table = view.live_table()?;
    let waiting = |seat: Seat| {
        view.member_at(seat).map(|member| t!(room::waiting_on(member.name.as_str(), member.presence)))
    };
    if !view.settings.spoken() {
        view.may.hand_to_ai.first()?;
        let position = room.connection.table.get()?.game.position().clone();
        let seat =
            position.turn().filter(|seat| position.in_round() && view.may.hand_to_ai.contains(seat))?;
        let hand_over = Action::new(t!(room::HAND_TO_AI), RoomCommand::HandToAi { seat });
        return Some((waiting(seat)?, slow::make_it_slow(view).into_iter().chain([hand_over]).collect()));
    }
    // No AI can stand in, so the game needs the player's phone or has to go on without them.
    let connected = |seat| view.member_at(seat).is_some_and(|member| member.presence == Presence::Here);
    let answerable = |claim: &SpokenClaim| {
        (0..table.sitters.len()).any(|seat| connected(seat) && claim.may_answer(seat, connected))
    };
    let stuck_on = table.claim.filter(|claim| !answerable(claim)).map(|claim| claim.waiting_on);
    let seat = stuck_on.or(view.may.forfeit.first().copied())?;
    let player = view.member_at(seat).filter(|_| view.is_seated(view.you))?.name.as_str();
    let words =
        if connected(seat) { waiting(seat)? } else { t!(room::phone_is_offline(player, view.code.as_str())) };
    Some((words, forfeit(view, seat).into_iter().collect()))
}

pub(super) fn forfeit(view: &RoomView, seat: Seat) -> Option<Action> {
    let player = view.member_at(seat).filter(|_| view.may.forfeit.contains(&seat))?;
    let action = Action::new(t!(room::GO_ON_WITHOUT), RoomCommand::Forfeit { seat });
    Some(action.asking(t!(room::go_on_without_sure(player.name.as_str()))))
}

fn about_the_next_game(view: &RoomView) -> Option<Prompt> {
    if !view.may_start() && presence(view, view.host) != Presence::Here {
        return Some((
            t!(room::host_is_absent(name(view, view.host), presence(view, view.host))),
            Vec::new(),
        ));
    }
    let played = &view.table.as_ref()?.sitters;
    let newcomers = view.chairs.iter().filter(|chair| !played.contains(chair)).map(|&chair| match chair {
        Sitter::Member(id) => name(view, id),
        Sitter::Ai(character) => character.name(),
    });
    let newcomers: Vec<&str> = newcomers.collect();
    (!newcomers.is_empty()).then(|| (t!(room::new_for_next_game(&newcomers.join(", "))), Vec::new()))
}
