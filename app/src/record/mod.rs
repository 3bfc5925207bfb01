//! The player's record on screen.

mod figures;
mod games;
mod transfer;

use leptos::prelude::*;
use table::career::Career;
pub(crate) use transfer::export_button;

use crate::{
    art::{Mood, Portrait},
    device::device,
    text::t,
};

pub(crate) fn overview() -> AnyView {
    let career = device().career;
    let filled = |career: &Career| (figures::figures(career), games::latest(career)).into_any();
    let content = move || {
        career.with(|career| career.filter(|career| !career.games().is_empty()).map_or_else(empty, filled))
    };
    view! { <div class="column record">{content}{transfer::transfer()}</div> }.into_any()
}

fn empty() -> AnyView {
    view! {
        <section class="blank">
            <Portrait character=ai::Character::Taro mood=Mood::Asleep />
            <p>{t!(record::EMPTY)}</p>
            <a class="btn go" href="/play?new">{t!(home::PLAY)}</a>
        </section>
    }
    .into_any()
}
