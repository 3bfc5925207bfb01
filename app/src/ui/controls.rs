//! The controls that every screen shares.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    platform::browser,
    text::t,
    ui::{
        art::{cup, icon},
        button::Button,
        guard::settled,
        keyed::keyed,
    },
};

/// A card that leads to a way of playing.
pub(crate) fn way(
    href: &'static str,
    picture: AnyView,
    (name, line): (&'static str, &'static str),
) -> AnyView {
    view! {
        <a class="card way" href=href>
            <span class="picture">{picture}</span>
            <span class="grow">
                <b>{name}</b>
                <span class="muted">{line}</span>
            </span>
            {icon("next")}
        </a>
    }
    .into_any()
}

/// Half as wide as a [`way`], with a picture of how far the player has come.
pub(crate) fn tile(href: &'static str, name: &'static str, line: String, progress: AnyView) -> AnyView {
    view! {
        <a class="card way tile" href=href>
            <b>{name}</b>
            " "
            <span class="muted">{line}</span>
            " "
            {progress}
        </a>
    }
    .into_any()
}

/// Also what the server renders for a page that needs this device's storage.
pub(crate) fn loading() -> AnyView {
    view! { <main class="screen message loading">{cup()}<p>{t!(common::LOADING)}</p></main> }.into_any()
}

/// A button for something that cannot be undone. It asks first, in its own place.
pub(crate) fn asking_first(label: &'static str, question: &'static str, act: Callback<()>) -> AnyView {
    let asking = RwSignal::new(false);
    let ask = move || {
        browser::focus_when_shown(".question");
        browser::scroll_down_when_shown(".question + .actions");
        let confirm = move || {
            asking.set(false);
            act.run(());
        };
        view! {
            <p class="question">{question}</p>
            <div class="actions">
                <Button on_press=move || asking.set(false)>{t!(common::CANCEL)}</Button>
                <Button class="btn liar" settled=settled(|| ()) on_press=confirm>
                    {label}
                </Button>
            </div>
        }
        .into_any()
    };
    let offer = move || {
        view! {
            <Button class="btn quiet" on_press=move || asking.set(true)>
                {label}
            </Button>
        }
        .into_any()
    };
    keyed(move || asking.get(), move |asking| if asking { ask() } else { offer() })
}

/// A bar that runs out over `wait`, starting again whenever `occasion` changes.
pub(crate) fn countdown(wait: Signal<Option<Duration>>, occasion: Signal<[usize; 3]>) -> AnyView {
    let bar = |wait: Duration| view! { <i style:animation-duration=format!("{}ms", wait.as_millis())></i> };
    let key = move || (occasion.get(), wait.get().is_some());
    view! { <div class="time-left">{keyed(key, move |_| wait.get().map(bar).into_any())}</div> }.into_any()
}

pub(crate) fn way_home() -> (String, &'static str) {
    ("/".into(), t!(common::HOME))
}

pub(crate) fn title_bar(title: &'static str) -> AnyView {
    bar_back_to(way_home(), title)
}

pub(crate) fn bar_back_to(back: (String, &'static str), title: &'static str) -> AnyView {
    top_bar(back, view! { <h1>{title}</h1> }.into_any(), view! { <span class="bar-end"></span> }.into_any())
}

/// The top of a screen: the way back with its name, a title or the like, and buttons.
pub(crate) fn top_bar((back, name): (String, &'static str), middle: AnyView, buttons: AnyView) -> AnyView {
    Effect::new(browser::focus_heading);
    view! {
        <header class="bar">
            <a class="round" href=back aria-label=name>
                {icon("back")}
            </a>
            <div class="bar-middle">{middle}</div>
            {buttons}
        </header>
    }
    .into_any()
}

/// A bar that is filled to `share`.
pub(crate) fn meter(share: f64) -> AnyView {
    view! {
        <span class="meter">
            <i style:width=format!("{}%", (share * 100.0) as u8)></i>
        </span>
    }
    .into_any()
}

/// A round button that opens a sheet.
pub(crate) fn opener(
    class: &'static str,
    picture: &'static str,
    label: &'static str,
    open: RwSignal<bool>,
) -> AnyView {
    view! {
        <Button class label on_press=move || open.set(true) attr:aria-haspopup="dialog">
            {icon(picture)}
        </Button>
    }
    .into_any()
}
