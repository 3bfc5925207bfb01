//! Notifications for slow rooms: offering them, and giving each room this browser's subscription.

use leptos::{prelude::*, task::spawn_local};
use table::{
    GameId,
    room::{Cause, PushTarget, RoomCommand},
};

use super::{
    InRoom,
    api::{self, Failure, PROTOCOL},
    memory::{self, Place},
};
use crate::{
    platform::{
        browser, install,
        push::{self, Permission},
    },
    text::{language, t, tracked_language},
    ui::{button::Button, choice::Switch, guard::settled, keyed::keyed},
};

#[derive(Clone, Copy, Default)]
pub(super) struct Alerts {
    /// The server's, once it has said that it sends notifications.
    key: RwSignal<Option<String>>,
    permission: RwSignal<Option<Permission>>,
}

fn wanted() -> Option<bool> {
    memory::stored().read(|memory| memory.alerts)
}

fn choose(on: bool) {
    memory::remember(|memory| memory.alerts = Some(on));
}

pub(super) fn follow(room: InRoom) {
    let Alerts { key, permission } = room.alerts;
    permission.set(push::permission());
    // A live room is given the subscription too, as it may turn slow once the player has gone.
    let needed = Memo::new(move |_| room.is_slow() || is_on(room));
    Effect::new(move || {
        if needed.get() {
            spawn_local(async move { _ = key.try_set(api::push_key().await.ok().flatten()) });
        }
    });
    // A browser can replace its subscription at any time, so it is checked on each visit.
    Effect::new(move || {
        tracked_language();
        if key.read().is_some() && untrack(|| is_on(room)) {
            subscribe(room, |_| ());
        }
    });
}

fn is_on(room: InRoom) -> bool {
    wanted() == Some(true) && room.alerts.permission.get() == Some(Permission::Granted)
}

fn turn(room: InRoom, on: bool) {
    choose(on);
    if on { subscribe(room, give_up) } else { push::unsubscribe() }
}

fn subscribe(room: InRoom, on_failure: fn(InRoom)) {
    let Some(key) = room.alerts.key.get_untracked() else { return };
    push::subscribe(&key, move |subscription| {
        room.alerts.permission.try_set(push::permission());
        let Some([endpoint, p256dh, auth]) = subscription else { return on_failure(room) };
        let target =
            PushTarget { endpoint, p256dh, auth, language: language().tag().into(), site: browser::origin() };
        spawn_local(tell_the_rooms(room, target));
    });
}

fn give_up(room: InRoom) {
    choose(false);
    room.toasts.say(t!(slow::NOT_SUBSCRIBED));
}

async fn tell_the_rooms(room: InRoom, target: PushTarget) {
    let digest = Some(GameId::digest(&format!("{} {}", target.endpoint, target.language)));
    // This room is always told, as the player's other device may have given it another since.
    let lacks_it =
        |place: &&Place| place.admission.code == room.code || (place.subscribed != digest && place.is_slow());
    let places: Vec<Place> =
        untrack(|| memory::stored().read(|memory| memory.places.iter().filter(lacks_it).cloned().collect()));
    for Place { admission, .. } in places {
        let (code, command) = (admission.code, RoomCommand::Subscribe { target: Some(target.clone()) });
        match api::act(
            code.into(),
            admission.token,
            browser::fresh_secret(),
            command,
            None,
            None,
            Some(PROTOCOL),
        )
        .await
        {
            Ok(_) => memory::change_place(code, |place| place.subscribed.clone_from(&digest)),
            Err(Failure(error)) if error.cause == Cause::BadRequest => return give_up(room),
            // The next visit tries again.
            Err(_) => {}
        }
    }
}

/// Once the player has something to wait for, and until they have answered.
pub(super) fn offer(room: InRoom, waiting: impl Fn() -> bool + Send + Sync + 'static) -> AnyView {
    let due = move || {
        let possible = room.alerts.key.read().is_some()
            && room.view.with(|view| view.settings.slow && view.is_seated(view.you));
        (possible && wanted().is_none() && waiting()).then(|| (room.alerts.permission.get(), needs_install()))
    };
    let draw = move |state| {
        let settled = settled(|| ());
        let button = move |label: &'static str, on| {
            view! {
                <Button
                    class="tool"
                    settled
                    on_press=move || if on { turn(room, true) } else { choose(false) }
                >
                    {label}
                </Button>
            }
        };
        let (words, buttons) = match state {
            Some((None, true)) => (t!(slow::NEEDS_INSTALL), vec![button(t!(common::GOT_IT), false)]),
            Some((Some(Permission::NotAsked | Permission::Granted), _)) => {
                (t!(slow::OFFER), vec![button(t!(slow::NOT_NOW), false), button(t!(slow::TURN_ON), true)])
            }
            _ => return ().into_any(),
        };
        view! {
            <p class="tip prompt">
                <span>{words}</span>
                {buttons}
            </p>
        }
        .into_any()
    };
    view! {
        <div class="prompts" aria-live="polite">
            {keyed(due, draw)}
        </div>
    }
    .into_any()
}

fn needs_install() -> bool {
    install::installation().get().needs_hint
}

/// In a slow room's menu.
pub(super) fn switch(room: InRoom) -> AnyView {
    let state = move || {
        let possible = room.alerts.key.read().is_some() && room.view.read().settings.slow;
        possible.then(|| (room.alerts.permission.get(), needs_install()))
    };
    keyed(state, move |state| match state {
        Some((None, true)) => view! { <p class="muted">{t!(slow::NEEDS_INSTALL)}</p> }.into_any(),
        Some((Some(Permission::Denied), _)) => view! { <p class="muted">{t!(slow::BLOCKED)}</p> }.into_any(),
        Some((Some(_), _)) => {
            let (name, line) = t!(slow::ALERTS);
            view! { <Switch name line on=Signal::derive(move || is_on(room)) on_change=move |on| turn(room, on) /> }.into_any()
        }
        _ => ().into_any(),
    })
}
