use leptos::prelude::*;

use crate::{
    modes::pass,
    text::t,
    ui::{
        art::{cup, icon},
        controls::{title_bar, way},
    },
};

pub(crate) fn in_person() -> AnyView {
    let pass = pass::saved();
    let unfinished = move || {
        pass.in_progress().then(|| {
            view! {
                <a class="btn go" href="/pass">
                    {t!(home::CONTINUE)}
                </a>
            }
        })
    };
    view! {
        <main class="screen menu">
            {title_bar(t!(home::IN_PERSON).0)}
            <nav class="ways">
                {unfinished} {way("/pass?new", icon("phone"), t!(home::ONE_PHONE))}
                {way("/rooms?in-person", icon("people"), t!(home::PHONE_EACH))}
                {way("/tv", icon("screen"), t!(home::BIG_SCREEN))} {way("/cup", cup(), t!(home::LONE_CUP))}
            </nav>
        </main>
    }
    .into_any()
}
