//! What each step of a review shows.

use ai::{
    Character, Level,
    review::{Decision, Review},
};
use engine::{Move, Seat};
use leptos::prelude::*;
use table::{Player, TableView};

use super::decision::judged;
use crate::{
    game::{
        rounds::{bid_row, open_cups},
        story,
    },
    text::{Who, t},
    ui::{
        art::{Mood, Portrait, open_cup},
        button::Button,
    },
};

pub(super) fn highlights(view: &TableView, seat: Seat, review: &Review, jump: Callback<usize>) -> AnyView {
    let moment = |decision: &Decision| {
        let (number, round) = (decision.round, &view.game.rounds()[decision.round]);
        let position = round.position.rewound_to(decision.after);
        let faced =
            position.standing_bid().map(|(bidder, bid)| t!(review::had_bid(&Who::at(view, bidder), bid)));
        let setting =
            story::paragraph([Some(t!(play::round_begins(number + 1, position.dice_in_play()))), faced]);
        let face = decision.played.bid.face();
        let context = view! {
            <p class="muted">{setting}</p>
            {round
                .reveal()
                .map(|reveal| open_cup(&Who::You, reveal.cups[seat].faces(), face, position.ones_wild()))}
            <Button class="tool link" on_press=move || jump.run(number)>
                {t!(review::see_round(number + 1))}
            </Button>
        };
        judged(decision, position.ones_wild(), context.into_any())
    };
    let mistakes = review.decisions.iter().filter(|decision| decision.verdict.is_mistake()).count();
    let has_moves = !review.decisions.is_empty();
    view! {
        <div class="summing-up">
            <b>{t!(review::tally(review.decisions.len(), mistakes))}</b>
            {view.hinted.then(|| view! { <span class="chip">{t!(review::WITH_HINTS)}</span> })}
            <p class="muted">{if has_moves { t!(review::HOW_JUDGED) } else { t!(review::NO_MOVES) }}</p>
        </div>
        {has_moves.then(|| view! { <h3>{t!(review::KEY_MOMENTS)}</h3> })}
        <ol class="list">{review.key_moments().into_iter().map(moment).collect_view()}</ol>
        {habits(view, review)}
        <Button class="btn go" on_press=move || jump.run(0)>
            {t!(review::EVERY_ROUND)}
        </Button>
    }
    .into_any()
}

fn habits(view: &TableView, review: &Review) -> AnyView {
    let learner =
        view.players.iter().find(|player| matches!(player, Player::Ai { level: Level::Ruthless, .. }));
    let character = learner.and_then(Player::character).unwrap_or(Character::Yuzu);
    let lines = review.habits.iter().map(|&habit| {
        let (name, line) = t!(review::habit(habit));
        view! {
            <p>
                <b>{name}"."</b>
                " "
                {line}
            </p>
        }
    });
    view! {
        <h3>{t!(review::habits_title(learner.is_some()))}</h3>
        <div class="card speech habits">
            <Portrait character mood=Mood::Sly />
            <div class="list grow">
                {lines.collect_view()}{review.habits.is_empty().then(|| t!(review::NO_READ))}
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn round(view: &TableView, review: &Review, number: usize) -> AnyView {
    let round = &view.game.rounds()[number];
    let row = |(after, (mover, action)): (usize, (Seat, Move))| {
        let ones_wild = round.position.rewound_to(after).ones_wild();
        let own =
            review.decisions.iter().find(|decision| (decision.round, decision.after) == (number, after));
        match (own, action) {
            (Some(decision), _) => Some(judged(decision, ones_wild, ().into_any())),
            (None, Move::Bid(bid)) => Some(bid_row(view, mover, bid, ones_wild)),
            (None, Move::Call(_)) => None,
        }
    };
    view! {
        <div class="open-cups">{open_cups(view, round)}</div>
        <ol class="list">{round.moves().enumerate().filter_map(row).collect_view()}</ol>
        <p class="card speech">{story::summary(view, round)}</p>
    }
    .into_any()
}
