//! Radio buttons and switches.

use leptos::prelude::*;

use crate::text::{nouns::Labels, t};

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
    radio_row(legend, labels, None, index, Callback::new(move |index: usize| choose(options[index])))
}

/// The same by position, where each option can have a `note` under its name. It is not generic, so that
/// the WASM holds one copy.
pub(crate) fn radio_row(
    legend: &'static str,
    labels: Vec<Labels>,
    note: Option<Callback<usize, String>>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let (names, lines): (Vec<String>, Vec<&str>) = labels.into_iter().unzip();
    let radio = |(index, name): (usize, String)| {
        let note = move || note.map(|note| note.run(index));
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    aria-description=note
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{name}<small aria-hidden="true">{note}</small></span>
            </label>
        }
    };
    let has_lines = lines.iter().any(|line| !line.is_empty());
    let line = move || chosen.get().map_or(t!(setup::OWN_MIX), |index| lines[index]);
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div class="segments">{names.into_iter().enumerate().map(radio).collect_view()}</div>
            {has_lines
                .then(|| {
                    view! {
                        <p class="muted" aria-live="polite">
                            {line}
                        </p>
                    }
                })}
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
            <span class="grow">
                <b>{name}</b>
                <span class="muted">{line}</span>
            </span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
    .into_any()
}
