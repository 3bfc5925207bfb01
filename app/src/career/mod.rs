//! The player's record: keeping it, and showing it.

mod accuracy;
mod figures;
mod games;
mod transfer;

use leptos::prelude::*;
use table::{
    GameId, Player, Score, TableView,
    career::{Career, Played},
};
pub(crate) use transfer::export_button;

use crate::{
    game::{board::Link, review::Subject},
    platform::{browser, install, notices::Notice, stored::Stored},
    text::t,
    ui::art::{Mood, Portrait},
};

/// The games whose mean accuracy stands for the player's present form.
const RECENT: usize = 10;

/// It can be large, so only what needs it asks for it.
pub(crate) fn career() -> Stored<Career> {
    Stored::open("liars-dice.record", Notice::RecordUnreadable)
}

/// Keeps the linked game in the record, from the moment that it counts.
pub(crate) fn record_games(link: Link, shared_phone: bool) {
    let rounds = Memo::new(move |_| link.view.read().game.rounds().len());
    Effect::new(move || {
        if rounds.get() > 0 {
            browser::after_paint(move || {
                let played = || Played::of(&link.view.read(), link.id.run(()), browser::now(), shared_phone);
                if let Some(game) = untrack(played) {
                    note_game(game);
                }
            });
        }
    });
}

pub(crate) fn note_game(game: Played) {
    career().refresh();
    if untrack(|| career().with(|career| career.is_none_or(|career| career.lacks(&game)))) {
        career().update(|career| career.get_or_insert_default().note(game));
        install::keep_storage();
    }
}

pub(crate) fn ghost_total(player: &Player) -> Option<Score> {
    career().with(|career| career.map(|career| career.ghost_score(player)))
}

/// With the owner's recent accuracy beside it.
pub(crate) fn review(id: GameId, view: TableView) -> AnyView {
    let own = view.owner().is_some();
    let recent = Signal::derive(move || {
        let trend = accuracy::trend(RECENT);
        Some((trend.len(), accuracy::mean(&trend).filter(|_| own && trend.len() > 1)?))
    });
    let filling_in = accuracy::fill_in(Some(id.clone()), if own { RECENT } else { 0 });
    (crate::game::review::review(Subject { id, view, recent }), filling_in).into_any()
}

/// `erased` is told when the player erases it.
pub(crate) fn overview(erased: fn()) -> AnyView {
    let career = career();
    let filled = |career: &Career| (figures::figures(career), games::latest(career)).into_any();
    let content = move || {
        career.with(|career| career.filter(|career| !career.games().is_empty()).map_or_else(empty, filled))
    };
    view! {
        <div class="column record">
            {content}{transfer::transfer(erased)}{accuracy::fill_in(None, 2 * RECENT)}
        </div>
    }
    .into_any()
}

fn empty() -> AnyView {
    view! {
        <section class="blank">
            <Portrait character=ai::Character::Taro mood=Mood::Asleep />
            <p>{t!(record::EMPTY)}</p>
            <a class="btn go" href="/play?new">
                {t!(home::PLAY)}
            </a>
        </section>
    }
    .into_any()
}
