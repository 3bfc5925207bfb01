//! The controls that every screen shares.

use std::time::Duration;

use leptos::{ev::MouseEvent, prelude::*};

use crate::{
    afresh::afresh,
    art::{cup, icon},
    browser::{
        self,
        keys::{Key, on_key},
    },
    text::t,
};

/// Longer than the gap in a double tap, shorter than it takes to read a new screen.
const SETTLING: Duration = Duration::from_millis(400);

/// False at first and for a moment after each change of `screen`, so that a tap meant for what
/// was there before does not land on what is there now.
pub(crate) fn settled<T: PartialEq + Clone + Send + Sync + 'static>(
    screen: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<bool> {
    let screen = Memo::new(move |_| screen());
    let settled_on = RwSignal::new(None);
    Effect::new(move || {
        let shown = screen.get();
        settled_on.set(None);
        browser::after(SETTLING, move || settled_on.set(Some(shown)));
    });
    Signal::derive(move || settled_on.read().as_ref() == Some(&screen.read()))
}

/// A button that stays focusable while it is unavailable, so that the keyboard keeps its place.
#[component]
pub(crate) fn Button(
    #[prop(default = "btn")] class: &'static str,
    /// The name, where the content alone does not give it.
    #[prop(optional_no_strip, into)]
    label: MaybeProp<String>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    /// While this is false, taps are ignored but the button is not greyed.
    #[prop(into, default = true.into())]
    settled: Signal<bool>,
    /// Whether Enter stands for this button. It takes the focus when it appears.
    #[prop(optional)]
    main: bool,
    #[prop(optional)] shortcut: Option<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    if main {
        Effect::new(browser::focus_main_button);
    }
    let live = move || enabled.get() && settled.get();
    let press = move |_| {
        if untrack(live) {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=class
            class:greyed=move || !enabled.get()
            aria-label=move || label.get()
            aria-disabled=move || (!live()).then_some("true")
            aria-keyshortcuts=shortcut
            data-main=main
            on:click=press
            // A click leaves the focus alone, so Enter still means the main button afterwards.
            on:mousedown=|press: MouseEvent| press.prevent_default()
        >
            {children()}
            {shortcut.map(|key| view! { <kbd aria-hidden="true">{key}</kbd> })}
        </button>
    }
    .into_any()
}

/// The gold button that Enter stands for.
#[component]
pub(crate) fn MainButton(
    #[prop(into)] label: Signal<String>,
    settled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    on_key(move |key| (key == Key::Enter).then(|| on_press.run(())).is_some());
    view! { <Button class="btn go" main=true shortcut="Enter" settled on_press><span>{move || label.get()}</span></Button> }
}

/// A card that leads to a way of playing.
pub(crate) fn way(
    href: &'static str,
    picture: AnyView,
    (name, line): (&'static str, &'static str),
) -> AnyView {
    view! {
        <a class="card way" href=href>
            <span class="picture">{picture}</span>
            <span class="grow"><b>{name}</b><span class="muted">{line}</span></span>
            {icon("next")}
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
                <Button class="btn liar" settled=settled(|| ()) on_press=confirm>{label}</Button>
            </div>
        }
        .into_any()
    };
    let offer = move || {
        view! { <Button class="btn quiet" on_press=move || asking.set(true)>{label}</Button> }.into_any()
    };
    afresh(move || asking.get(), move |asking| if asking { ask() } else { offer() })
}

/// A bar that runs out over `wait`, starting again whenever `occasion` changes.
pub(crate) fn countdown(wait: Signal<Option<Duration>>, occasion: Signal<[usize; 3]>) -> AnyView {
    let bar = |wait: Duration| view! { <i style:animation-duration=format!("{}ms", wait.as_millis())></i> };
    let key = move || (occasion.get(), wait.get().is_some());
    view! { <div class="time-left">{afresh(key, move |_| wait.get().map(bar).into_any())}</div> }.into_any()
}

/// The top of a screen: the way home, a title or the like, and buttons.
pub(crate) fn top_bar(middle: AnyView, buttons: AnyView) -> AnyView {
    bar("/", t!(common::HOME), middle, buttons)
}

pub(crate) fn title_bar(title: &'static str) -> AnyView {
    bar_back_to("/", t!(common::HOME), title)
}

pub(crate) fn bar_back_to(href: &'static str, name: &'static str, title: &'static str) -> AnyView {
    bar(href, name, view! { <h1>{title}</h1> }.into_any(), view! { <span class="bar-end"></span> }.into_any())
}

fn bar(back: &'static str, name: &'static str, middle: AnyView, buttons: AnyView) -> AnyView {
    Effect::new(browser::focus_heading);
    view! {
        <header class="bar">
            <a class="round" href=back aria-label=name>{icon("back")}</a>
            <div class="bar-middle">{middle}</div>
            {buttons}
        </header>
    }
    .into_any()
}

/// A bar that is filled to `share`.
pub(crate) fn meter(share: f64) -> AnyView {
    view! { <span class="meter"><i style:width=format!("{}%", (share * 100.0) as u8)></i></span> }.into_any()
}

/// A round button that opens a sheet.
pub(crate) fn opener(
    class: &'static str,
    picture: &'static str,
    label: &'static str,
    open: RwSignal<bool>,
) -> AnyView {
    view! { <Button class label on_press=move || open.set(true) attr:aria-haspopup="dialog">{icon(picture)}</Button> }.into_any()
}

/// One of a set of options: its name, and a line on it where the name needs one.
pub(crate) type Labels = (String, &'static str);

/// A row of radio buttons, with the line of the chosen one below.
pub(crate) fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = T>,
    labels: fn(T) -> Labels,
    chosen: impl Fn() -> Option<T> + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let options: Vec<T> = options.into_iter().collect();
    let labels = options.iter().map(|&option| labels(option)).collect();
    let listed = options.clone();
    let index = Signal::derive(move || listed.iter().position(|&option| Some(option) == chosen()));
    radio_row(legend, labels, index, Callback::new(move |index: usize| choose(options[index])))
}

// Not generic, so that the WASM holds one copy.
fn radio_row(
    legend: &'static str,
    labels: Vec<Labels>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let (names, lines): (Vec<String>, Vec<&str>) = labels.into_iter().unzip();
    let radio = |(index, name): (usize, String)| {
        view! {
            <label>
                <input type="radio" name=legend prop:checked=move || chosen.get() == Some(index) on:change=move |_| choose.run(index) />
                <span>{name}</span>
            </label>
        }
    };
    let has_lines = lines.iter().any(|line| !line.is_empty());
    let line = move || chosen.get().map_or(t!(setup::OWN_MIX), |index| lines[index]);
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div class="segments">{names.into_iter().enumerate().map(radio).collect_view()}</div>
            {has_lines.then(|| view! { <p class="muted" aria-live="polite">{line}</p> })}
        </fieldset>
    }
    .into_any()
}

#[component]
pub(crate) fn Switch(
    name: &'static str,
    line: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="card switch">
            <span class="grow"><b>{name}</b><span class="muted">{line}</span></span>
            <input type="checkbox" role="switch" prop:checked=move || on.get() on:change=move |event| on_change.run((event_target_checked(&event),)) />
        </label>
    }
    .into_any()
}
