//! Tells screen readers what has just happened.

use leptos::prelude::*;
use table::{Bidding, TableView};

use super::Board;
use crate::{
    game::story,
    text::{Who, t},
};

pub(super) fn announcer(board: Board) -> AnyView {
    let words = RwSignal::new(String::new());
    // Filled by an effect: a live region that arrives with its text is not read out.
    Effect::new(move |before: Option<TableView>| {
        let now = board.view.get();
        // A guess, which changes nothing on the table, must not cut off what is being read.
        if before.as_ref().is_none_or(|before| before.game != now.game || before.seat() != now.seat()) {
            words.set(news(before.as_ref(), &now, board.traits.overlooked));
        }
        now
    });
    view! {
        <p class="spoken" role="status">
            {move || words.get()}
        </p>
    }
    .into_any()
}

fn news(before: Option<&TableView>, view: &TableView, overheard: bool) -> String {
    if let Some(round) = view.ended_round() {
        return story::paragraph([Some(story::summary(view, round)), Some(story::what_next(view))]);
    }
    let (position, now) = (view.game.position(), view.moment());
    let before =
        before.filter(|before| before.game.position().in_round() && before.moment().round == now.round);
    let sentence = |words: String| format!("{words}.");
    let arrival = || {
        story::paragraph([
            Some(t!(play::round_begins(now.round + 1, position.dice_in_play()))),
            position.palifico().then(|| sentence(t!(play::palifico(None)))),
            view.game
                .cup()
                .filter(|cup| !cup.faces().is_empty() && !overheard)
                .map(|cup| sentence(t!(play::own_dice(cup.faces())))),
            position
                .turn()
                .filter(|_| view.bidding == Bidding::Spoken)
                .map(|seat| sentence(t!(play::opens(&Who::at(view, seat))))),
        ])
    };
    let wilds_ended =
        before.is_some_and(|before| before.game.position().ones_wild() && !position.ones_wild());
    story::paragraph([
        before.is_none().then(arrival),
        before.filter(|before| before.moment().after > now.after).map(|_| t!(play::TAKEN_BACK).into()),
        position.standing_bid().map(|(seat, bid)| t!(play::bid_made(&Who::at(view, seat), bid))),
        wilds_ended.then(|| t!(play::ONES_END).into()),
        position
            .turn()
            .filter(|_| view.on_turn() && view.bidding == Bidding::Tapped)
            .map(|seat| sentence(t!(play::turn(&Who::at(view, seat))))),
    ])
}
