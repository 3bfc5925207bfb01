use leptos::{prelude::*, task::spawn_local};
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    game::review::REVIEW,
    modes::{cup, lesson, pass, room, solo},
    pages,
    platform::{
        browser, install,
        lazy::{Lazy, lazy},
    },
    prefs,
    ui::{
        activity::activity, controls::loading, download::once_downloaded, guard, keyed::translated,
        notice_bar::notice_bar, sheet::close_sheets_on_back,
    },
};

type Page = fn() -> AnyView;

const LESSON: Lazy<Page> = lazy!(lesson, Page, lesson::page);
const ONE_PHONE: Lazy<Page> = lazy!(pass, Page, pass::page);
const LONE_CUP: Lazy<Page> = lazy!(cup, Page, cup::page);
const RECORD: Lazy<Page> = lazy!(record, Page, pages::record);
const ROOMS: Lazy<Page> = lazy!(rooms, Page, room::page);

#[component]
pub fn App() -> impl IntoView {
    if browser::PRESENT {
        guard::ignore_double_presses();
        close_sheets_on_back();
        prefs::apply_settings();
        // Watching is also what registers the service worker.
        install::installation();
        download_the_rest();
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
                <Route path=path!("/record") view=|| browser_only(|| downloaded(RECORD)) />
                <Route path=path!("/settings") view=|| browser_only(pages::settings) />
                <Route path=path!("/play") view=|| browser_only(solo::page) />
                <Route path=path!("/learn") view=|| browser_only(|| downloaded(LESSON)) />
                <Route path=path!("/pass") view=|| browser_only(|| downloaded(ONE_PHONE)) />
                <Route path=path!("/cup") view=|| browser_only(|| downloaded(LONE_CUP)) />
                <Route path=path!("/rooms") view=|| browser_only(|| downloaded(ROOMS)) />
                <Route path=path!("/r/:code") view=|| browser_only(|| downloaded(ROOMS)) />
                // As a link reads when it is typed in capitals, like its code.
                <Route path=path!("/R/:code") view=|| browser_only(|| downloaded(ROOMS)) />
            </FlatRoutes>
        </Router>
    }
}

/// For a page that needs this device's storage. As it is generic, the server's build leaves the page out.
fn browser_only(page: impl Fn() -> AnyView) -> AnyView {
    if browser::PRESENT { page() } else { loading() }
}

/// For a page that a first solo game does not need.
fn downloaded(page: Lazy<Page>) -> AnyView {
    once_downloaded(page, loading, |page| page())
}

/// So that no later tap waits for it, and an open page outlasts an update of the server.
fn download_the_rest() {
    spawn_local(async {
        for page in [LESSON, ROOMS, ONE_PHONE, LONE_CUP, RECORD] {
            page.download().await;
        }
        REVIEW.download().await;
    });
}
