//! The pages and components, rendered on the server and run in the browser.

mod afresh;
#[doc(hidden)]
pub mod api;
mod art;
mod board;
mod browser;
mod controls;
mod device;
mod fallbacks;
mod local;
mod notices;
mod pages;
mod peek;
mod record;
mod review;
mod room;
mod rulebook;
mod rules_form;
mod settings;
mod shake;
mod sheet;
mod stored;
mod text;

pub use fallbacks::{Description, Fallbacks};
use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
pub use pages::NotFoundHook;
pub use text::Language;

#[component]
pub fn App() -> impl IntoView {
    device::provide();
    let device = device::device();
    let followed = if browser::PRESENT { Language::best_of(&browser::languages()) } else { text::language() };
    let language = move || device.settings().language.unwrap_or(followed);
    view! { <Router>{afresh::afresh(language, pages_in)}</Router> }
}

fn pages_in(language: Language) -> AnyView {
    if browser::PRESENT {
        text::speak(language);
    }
    view! {
        <notices::NoticeBar />
        <FlatRoutes fallback=pages::NotFound>
            <Route path=path!("/") view=pages::Home />
            <Route path=path!("/play") view=pages::Solo />
            <Route path=path!("/learn") view=pages::Learn />
            <Route path=path!("/in-person") view=pages::InPerson />
            <Route path=path!("/pass") view=pages::Pass />
            <Route path=path!("/cup") view=pages::Cup />
            <Route path=path!("/rules") view=pages::Rules />
            <Route path=path!("/record") view=pages::Record />
            <Route path=path!("/settings") view=pages::Settings />
            <Route path=path!("/rooms") view=pages::Rooms />
            <Route path=path!("/r/:code") view=pages::Room />
            // As a link reads when it is typed in capitals, like its code.
            <Route path=path!("/R/:code") view=pages::Room />
        </FlatRoutes>
    }
    .into_any()
}

/// Fills the offline shell, or takes the place of a page that the server rendered.
///
/// It does not hydrate: only a first visit would gain, and the code for it is a fifth of the WASM.
#[cfg(feature = "csr")]
pub fn start() {
    use wasm_bindgen::JsCast;

    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let root = document().get_element_by_id("app").expect("every page has the app's root");
    let page = || root.query_selector("main").ok().flatten();
    let scrolled = page().map_or(0, |page| page.scroll_top());
    root.set_text_content(None);
    leptos::mount::mount_to(root.clone().unchecked_into(), App).forget();
    browser::MOUNTED.set(true);
    if let Some(page) = page() {
        page.set_scroll_top(scrolled);
    }
}
