use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    modes::{cup, lesson, pass, room, solo},
    pages,
    platform::{browser, install},
    prefs,
    ui::{activity::activity, guard, keyed::translated, notice_bar::notice_bar, sheet::close_sheets_on_back},
};

#[component]
pub fn App() -> impl IntoView {
    if browser::PRESENT {
        guard::ignore_double_presses();
        close_sheets_on_back();
        prefs::apply_settings();
        // Watching is also what registers the service worker.
        install::installation();
        Effect::new(|| {
            let unfinished = solo::saved().in_progress() || pass::saved().in_progress();
            install::allow_update(!unfinished && !activity().games_shown.any());
        });
    }
    view! {
        <Router>
            {translated(notice_bar)} <FlatRoutes fallback=|| translated(pages::not_found)>
                <Route path=path!("/") view=|| translated(pages::home) />
                <Route path=path!("/in-person") view=|| translated(pages::in_person) />
                <Route path=path!("/rules") view=|| translated(pages::rules) />
                <Route path=path!("/record") view=|| browser_only(pages::record) />
                <Route path=path!("/settings") view=|| browser_only(pages::settings) />
                <Route path=path!("/play") view=|| browser_only(solo::page) />
                <Route path=path!("/learn") view=|| browser_only(lesson::page) />
                <Route path=path!("/pass") view=|| browser_only(pass::page) />
                <Route path=path!("/cup") view=|| browser_only(cup::page) />
                <Route path=path!("/rooms") view=|| browser_only(room::entrance_page) />
                <Route path=path!("/r/:code") view=|| browser_only(room::room_page) />
                // As a link reads when it is typed in capitals, like its code.
                <Route path=path!("/R/:code") view=|| browser_only(room::room_page) />
            </FlatRoutes>
        </Router>
    }
}

/// For a page that needs this device's storage.
fn browser_only(page: fn() -> AnyView) -> AnyView {
    if browser::PRESENT { page() } else { crate::ui::controls::loading() }
}
