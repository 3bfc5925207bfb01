//! A big screen between games: the way in, who plays next, and the night so far.

use engine::{MAX_SEATS, MIN_SEATS};
use leptos::prelude::*;
use table::room::{Presence, Sitter};

use crate::{
    game::{board::results::confetti, night},
    modes::room::{
        InRoom,
        invite::{code_tiles, link_to, qr_code, warning_if_local},
    },
    platform::{browser, sound::Sound},
    prefs::play_sound,
    text::t,
    ui::{
        art::{Mood, Portrait, face},
        keyed::keyed,
    },
};

pub(super) fn lobby(room: InRoom) -> AnyView {
    Effect::new(move |before: Option<usize>| {
        let members = room.view.read().members.len();
        if before.is_some_and(|before| before < members) {
            play_sound(Sound::DieWon);
        }
        members
    });
    let has_standings = Memo::new(move |_| room.view.read().night.is_some());
    let standings = keyed(
        move || room.view.read().tonight(),
        |tonight| {
            let draw = |tonight: table::night::Night| {
                view! {
                    <h2>{t!(night::TONIGHT)}" · "{t!(night::games(tonight.games()))}</h2>
                    {night::standings(&tonight)}
                }
            };
            tonight.map(draw).into_any()
        },
    );
    let rules = move || {
        let chip = |words| view! { <span class="chip">{words}</span> };
        t!(room::summary(room.view.read().settings)).into_iter().map(chip).collect_view()
    };
    view! {
        <main class="tv-lobby" class:under-way=move || has_standings.get()>
            <section class="way-in">
                <h1>{t!(home::TITLE)}</h1>
                {qr_code(&link_to(room.code))}
                {code_tiles(room.code)}
                <p>{t!(tv::SCAN)}" "<b>{format!("{}/r/{}", browser::host(), room.code)}</b></p>
                {warning_if_local()}
            </section>
            <section class="company">
                {standings} {move || has_standings.get().then(|| view! { <h2>{t!(tv::NEXT_GAME)}</h2> })}
                {people(room)} <p class="summary">{rules}</p> <p class="next-step" role="status">
                    {move || next_step(room)}
                </p>
            </section>
        </main>
    }
    .into_any()
}

fn next_step(room: InRoom) -> String {
    let view = room.view.read();
    match view.member(view.host) {
        None => t!(tv::FIRST_HOSTS).into(),
        Some(_) if view.chairs.len() >= MIN_SEATS => t!(tv::host_starts(&room.host_name())),
        Some(_) if view.locked => t!(tv::LOCKED).into(),
        Some(_) => t!(room::NEEDS_PLAYERS).into(),
    }
}

fn people(room: InRoom) -> AnyView {
    let chair = move |place: usize| {
        keyed(
            move || room.view.read().chairs.get(place).copied(),
            move |sitter| match sitter {
                Some(sitter) => person(room, sitter),
                None => view! {
                    <li class="free">
                        <i></i>
                        {t!(tv::FREE_SEAT)}
                    </li>
                }
                .into_any(),
            },
        )
    };
    let gallery = move || {
        let view = room.view.read();
        let watching =
            view.members.iter().filter(|member| member.lost_seat_to.is_none()).map(|member| member.id);
        let watching = watching.filter(|&id| !view.is_seated(id) && !view.queue.contains(&id));
        view.queue.iter().copied().chain(watching).map(Sitter::Member).collect::<Vec<_>>()
    };
    let row = move |gallery: Vec<Sitter>| {
        view! {
            <ul class="gallery" aria-label=t!(gallery::TITLE) hidden=gallery.is_empty()>
                <li aria-hidden="true" class="muted">
                    {t!(gallery::TITLE)}
                </li>
                {gallery.iter().map(|&sitter| person(room, sitter)).collect_view()}
            </ul>
        }
        .into_any()
    };
    view! {
        <ol class="chairs" aria-label=t!(play::PLAYERS)>
            {(0..MAX_SEATS).map(chair).collect_view()}
        </ol>
        {keyed(gallery, row)}
    }
    .into_any()
}

fn person(room: InRoom, sitter: Sitter) -> AnyView {
    let id = match sitter {
        Sitter::Member(id) => id,
        Sitter::Ai(character) => {
            return view! {
                <li>
                    <Portrait character mood=Mood::Glad />
                    <b class="name">{character.name()}</b>
                </li>
            }
            .into_any();
        }
    };
    let mood = Signal::derive(move || match room.view.read().member(id).map(|member| member.presence) {
        Some(Presence::Here) => room.toasts.emote_of(id).map_or(Mood::Glad, Mood::of_emote),
        _ => Mood::Asleep,
    });
    view! {
        <li>
            {keyed(move || room.view.read().look_of(id).avatar, move |avatar| face(avatar, mood))}
            <b class="name">{move || room.name_of(id)}</b>
            {move || (room.view.read().host == id).then(|| view! { <small>{t!(tv::HOST)}</small> })}
        </li>
    }
    .into_any()
}

pub(super) fn ending(room: InRoom) -> AnyView {
    let Some(tonight) = room.view.read_untracked().tonight() else { return ().into_any() };
    room.go_to_lobby();
    play_sound(Sound::Win);
    view! {
        <main class="tv-ending">
            <h1 class="spoken">{t!(night::TONIGHT)}</h1>
            {confetti()}
            <section>{night::champions(&tonight, true)}{night::standings(&tonight)}</section>
            {night::awards(&tonight)}
        </main>
    }
    .into_any()
}
