use leptos::{ev::MouseEvent, html::Dialog, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::{
    platform::history,
    text::t,
    ui::{activity::activity, art::icon},
};

/// A modal panel, shown while `open` is true. Escape, Back, the backdrop and its button close it.
#[component]
pub(crate) fn Sheet(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    move || open.get().then(|| dialog(title, open, children()))
}

fn dialog(title: &'static str, open: RwSignal<bool>, content: AnyView) -> AnyView {
    activity().sheets_open.count_this_component();
    history::add_entry_for_sheet();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // Closing through the element hands the focus back to whatever opened it.
    let close = move || _ = dialog.get_untracked().map(|dialog| dialog.close());
    let close_on_backdrop = move |click: MouseEvent| {
        if click.target() == dialog.get_untracked().map(Into::into) {
            close();
        }
    };
    view! {
        <dialog
            class="sheet"
            aria-label=title
            node_ref=dialog
            on:close=move |_: web_sys::Event| open.set(false)
            on:click=close_on_backdrop
        >
            <header>
                <h2>{title}</h2>
                <button class="round" aria-label=t!(common::CLOSE) on:click=move |_| close()>
                    {icon("close")}
                </button>
            </header>
            <div class="sheet-body" role="document" aria-label=title tabindex="0">
                {content}
            </div>
        </dialog>
    }
    .into_any()
}

/// For as long as the calling component lives.
pub(crate) fn close_sheets_on_back() {
    history::on_back_from_sheet(|| {
        let sheet = document().query_selector(".sheet[open]").ok().flatten();
        sheet.map(|sheet| sheet.unchecked_into::<HtmlDialogElement>().close()).is_some()
    });
}
