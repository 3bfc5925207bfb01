use leptos::prelude::*;

use super::keyed::keyed;

/// A part of a screen that is folded away behind its `summary`. It is drawn when it is first opened.
pub(crate) fn fold(summary: AnyView, content: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let opened = RwSignal::new(false);
    view! {
        <details class="fold">
            <summary on:click=move |_| opened.set(true)>{summary}</summary>
            <div class="folded">
                {keyed(move || opened.get(), move |opened| opened.then(&content).into_any())}
            </div>
        </details>
    }
    .into_any()
}
