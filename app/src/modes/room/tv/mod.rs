//! A big screen, which shows a room to everyone at once and needs no input. `/tv` opens a room for it,
//! and `/tv/CODE` shows one that exists.

mod admission;
mod lobby;
mod table;

use std::time::Duration;

use ::table::room::{Cause, Code};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_params_map},
};

use super::{InRoom, api::Admission, connection::Connection, toasts::Toasts};
use crate::{
    platform::{browser, install},
    prefs::settings,
    text::t,
    ui::{
        activity::activity,
        art::Mood,
        controls::loading,
        guard::anything_pressed,
        keyed::{keyed, translated},
        message::message,
    },
};

/// `tv.css` lays everything out for this size, and the whole is scaled to fill the window.
const DESIGNED_FOR: (f64, f64) = (1280.0, 720.0);
/// So that a screen which cannot update does not reload without pause.
const BEFORE_UPDATING: Duration = Duration::from_secs(10);

pub(crate) fn page() -> AnyView {
    activity().games_shown.count_this_component();
    activity().kept_awake.count_this_component();
    let (params, navigate) = (use_params_map(), use_navigate());
    let go_to = Callback::new(move |code: Option<Code>| {
        let address = code.map_or("/tv".into(), |code| format!("/tv/{code}"));
        navigate(&address, NavigateOptions { replace: true, ..Default::default() });
    });
    keyed(
        move || params.read().get("code"),
        move |typed| {
            let Ok(code) = typed.map(|typed| typed.parse::<Code>()).transpose() else {
                return translated(|| refusal(Cause::BadCode));
            };
            let admitted = RwSignal::new(None);
            admission::ask(code, admitted);
            keyed(
                move || admitted.get(),
                move |answer| match answer {
                    None => translated(loading),
                    Some(Err(cause)) => translated(move || refusal(cause)),
                    Some(Ok(admission)) if code.is_none() => {
                        Effect::new(move || go_to.run(Some(admission.code)));
                        translated(loading)
                    }
                    Some(Ok(admission)) => {
                        let ended = Callback::new(move |cause| match cause {
                            // Nobody is at the screen to ask for another room.
                            Cause::Expired | Cause::NoSuchRoom => go_to.run(None),
                            _ => admitted.set(Some(Err(cause))),
                        });
                        follow(admission, ended)
                    }
                },
            )
        },
    )
}

fn follow(admission: Admission, ended: Callback<Cause>) -> AnyView {
    let toasts = Toasts::default();
    let connection = Connection::open(admission, None, Callback::new(|_| ()));
    Effect::new(move || match connection.ended.get() {
        Some(Cause::UpdateNeeded) => browser::after(BEFORE_UPDATING, install::update_now),
        Some(cause) => {
            admission::forget();
            ended.run(cause);
        }
        None => {}
    });
    let content = keyed(
        move || connection.view.read().is_some(),
        move |heard| {
            if heard {
                inside(InRoom::new(connection, toasts, Memo::new(|_| None)))
            } else {
                translated(loading)
            }
        },
    );
    view! {
        <div class="tv" style=("--scale", scale())>
            {translated(move || {
                (toasts.view(connection.reconnecting.into(), None.into()), sound_hint()).into_any()
            })}
            {content}
        </div>
    }
    .into_any()
}

fn inside(room: InRoom) -> AnyView {
    room.toasts.tell_events(room.view, move || room.game_on_show().is_none());
    keyed(
        move || (room.view.read().night_over, room.game_on_show()),
        move |on_show| match on_show {
            (true, _) => translated(move || lobby::ending(room)),
            (_, Some(_)) => table::game(room),
            (_, None) => translated(move || lobby::lobby(room)),
        },
    )
}

fn scale() -> impl Fn() -> String + Send + Sync + Clone + 'static {
    let size = RwSignal::new(browser::window_size());
    browser::on_window("resize", move |_| size.set(browser::window_size()));
    move || {
        let (width, height) = size.get();
        format!("calc({} / 1000)", (1000.0 * (width / DESIGNED_FOR.0).min(height / DESIGNED_FOR.1)) as u32)
    }
}

/// A browser keeps a page silent until it has been clicked.
fn sound_hint() -> AnyView {
    let pressed = RwSignal::new(anything_pressed());
    for press in ["click", "keydown"] {
        browser::on_window(press, move |_| pressed.set(true));
    }
    view! {
        <aside class="sound-hint" hidden=move || pressed.get() || !settings().sound>
            {t!(tv::FOR_SOUND)}
        </aside>
    }
    .into_any()
}

fn refusal(cause: Cause) -> AnyView {
    let words = if matches!(cause, Cause::BadToken | Cause::Left) {
        t!(tv::DISCONNECTED)
    } else {
        t!(room::cause(cause))
    };
    let new_room = view! {
        <a class="btn go" href="/tv">
            {t!(tv::NEW_ROOM)}
        </a>
    };
    message((ai::Character::Taro, Mood::Asleep), t!(home::BIG_SCREEN).0, words, Some(new_room.into_any()))
}
