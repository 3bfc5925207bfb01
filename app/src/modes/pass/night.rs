//! The night on one phone: the games that were played on it with no long break between them.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use table::{GameId, Version, night::Night};

use crate::{
    game::{board::Link, night},
    platform::{browser, notices::Notice, stored::Stored},
    text::t,
    ui::{controls::asking_first, keyed::keyed, sheet::Sheet},
};

/// A game that ends this long after the one before begins a new night.
const LONGEST_BREAK_SECONDS: u64 = 6 * 60 * 60;

#[derive(Serialize, Deserialize)]
struct Tonight {
    format: Version<1>,
    last_game: GameId,
    /// When that ended, in seconds since 1970.
    last_played: u64,
    night: Night,
}

fn stored() -> Stored<Tonight> {
    Stored::open("liars-dice.night", Notice::RecordUnreadable)
}

/// Adds each of the link's games as it ends.
pub(super) fn follow(link: Link) {
    let finished = Memo::new(move |_| link.view.read().game.position().winner().map(|_| link.id.run(())));
    Effect::new(move || {
        let Some(game) = finished.get() else { return };
        untrack(|| {
            stored().update(|tonight| {
                if tonight.as_ref().is_some_and(|tonight| tonight.last_game == game) {
                    return;
                }
                let now = browser::now();
                let going_on = tonight
                    .take()
                    .filter(|tonight| now.saturating_sub(tonight.last_played) < LONGEST_BREAK_SECONDS);
                let mut night = going_on.map(|tonight| tonight.night).unwrap_or_default();
                night.note_game(&link.view.read());
                *tonight = Some(Tonight { format: Version, last_game: game, last_played: now, night });
            });
        });
    });
}

/// With its sheet.
pub(super) fn button() -> AnyView {
    let tonight = || {
        stored()
            .with(|tonight| tonight.map(|tonight| tonight.night.clone()))
            .filter(|night| !night.is_empty())
    };
    // The last game stays noted, or a reload would count it into the new night.
    let start_over =
        || stored().update(|tonight| tonight.iter_mut().for_each(|tonight| tonight.night = Night::default()));
    let draw = move |tonight: Night| {
        let open = RwSignal::new(false);
        view! {
            {night::opener(open)}
            <Sheet title=t!(night::TONIGHT) open>
                {night::summary(&tonight, true)}
                {night::share_button(&tonight)}
                {asking_first(t!(night::START_OVER), t!(night::START_OVER_SURE), start_over.into())}
            </Sheet>
        }
    };
    keyed(tonight, move |tonight| tonight.map(draw).into_any())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let stored: Value = serde_json::from_str(include_str!("../../../tests/data/night-1.json")).unwrap();
        assert_eq!(json!(serde_json::from_value::<Tonight>(stored.clone()).unwrap()), stored);
    }
}
