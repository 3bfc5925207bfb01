//! The pages and components, rendered on the server and run in the browser.

mod art;
mod board;
mod browser;
mod controls;
mod device;
mod fallbacks;
mod notices;
mod pages;
mod settings;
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

#[component]
pub fn App() -> impl IntoView {
    device::provide();
    view! {
        <notices::NoticeBar />
        <Router>
            <FlatRoutes fallback=pages::NotFound>
                <Route path=path!("/") view=pages::Home />
                <Route path=path!("/play") view=pages::Solo />
            </FlatRoutes>
        </Router>
    }
}

/// Takes over a page that the server rendered, or fills the offline shell.
#[cfg(feature = "hydrate")]
pub fn start() {
    use wasm_bindgen::JsCast;

    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let root: web_sys::HtmlElement =
        document().get_element_by_id("app").expect("every page has the app's root").unchecked_into();
    if root.has_attribute("data-shell") {
        leptos::mount::mount_to(root, App).forget();
    } else {
        leptos::mount::hydrate_from(root, App).forget();
    }
}
