//! One of the player's moves: its verdict, the reason, and how it compares.

use ai::coach::{Decision, Rated};
use engine::{Call, Face, Move, Position, Seat};
use leptos::prelude::*;
use table::Moment;

use super::Reviewed;
use crate::{
    game::reasons::{self, Reason},
    text::{Who, percent, t},
    ui::{
        art::{bid_tag, icon, open_cup},
        button::Button,
        controls::meter,
    },
};

/// A card that stands by itself also has its round and the cup.
pub(super) fn card(game: &Reviewed, decision: &Decision, by_itself: bool) -> AnyView {
    let (number, played, step) = (decision.round, decision.played, game.step);
    let round = &game.view.game.rounds()[number];
    let position = round.position.rewound_to(decision.after);
    let ones_wild = position.ones_wild();
    let made = match played.action {
        Some(Move::Bid(bid)) => Some(t!(play::bid_made(&Who::You, bid))),
        Some(Move::Call(call)) => Some(t!(reveal::called_on(&Who::You, call, played.bid))),
        None => None,
    };
    let cup = round.reveal().filter(|_| by_itself).map(|reveal| {
        open_cup(&Who::You, reveal.cups[game.seat].faces(), reasons::subject(decision).bid.face(), ones_wild)
    });
    let no_wilds = !ones_wild
        && round.reveal().is_some_and(|reveal| reveal.cups[game.seat].faces().contains(&Face::ONE));
    let faced = position
        .standing_bid()
        .filter(|_| by_itself && !matches!(played.action, Some(Move::Call(_))))
        .map(|(bidder, bid)| t!(review::had_bid(&Who::at(&game.view, bidder), bid)));
    let to_the_round = by_itself.then(|| {
        view! {
            <Button
                class="tool link"
                label=t!(review::see_round(number + 1))
                on_press=move || step.go_to_round(number)
            >
                {t!(play::round(number + 1))}
            </Button>
        }
    });
    let Reason { facts, lesson, outcome } = reasons::for_verdict(&game.view, game.seat, decision);
    let retry = format!("/record?game={}&retry={}.{}.{}", game.id, game.seat, number + 1, decision.after);
    view! {
        <li class=format!("judged {}", tone(decision))>
            <p class="judgement">{verdict_pill(decision)}{to_the_round}</p>
            <p class="setting">
                <span class="muted">{faced}" "{no_wilds.then(|| t!(reveal::ONES_NOT_WILD))}</span>
                " "
                <b>{made}</b>
                " "
                <span class="muted">{outcome}</span>
            </p>
            {cup}
            <p>{facts}</p>
            {lesson.map(|lesson| view! { <p class="advice">{icon("hint")}<span>{lesson}</span></p> })}
            {bars(decision, &position, game.seat)}
            {(by_itself || !decision.verdict().is_good())
                .then(|| {
                    view! {
                        <a class="btn retry" href=retry>
                            {icon("undo")}
                            {t!(review::TRY_AGAIN)}
                        </a>
                    }
                })}
            {game
                .share(
                    t!(share::MOMENT),
                    Some(Moment {
                        round: number,
                        after: decision.after,
                    }),
                )}
        </li>
    }
    .into_any()
}

pub(crate) fn tone(decision: &Decision) -> &'static str {
    match decision.verdict() {
        verdict if verdict.is_mistake() => "mistake",
        verdict if verdict.is_good() => "good",
        _ => "neutral",
    }
}

pub(crate) fn verdict_pill(decision: &Decision) -> AnyView {
    let verdict = decision.verdict();
    let picture = if verdict.is_mistake() {
        "close"
    } else if verdict.is_good() {
        "check"
    } else {
        "minus"
    };
    view! { <b class="pill">{icon(picture)}{t!(review::verdict(verdict, decision.played.action))}</b> }
        .into_any()
}

fn bars(decision: &Decision, position: &Position, seat: Seat) -> AnyView {
    let other_class = if decision.better().is_some() { "good" } else { "neutral" };
    view! {
        <p class="muted caption">{t!(review::keeps(position.rules().loss))}</p>
        <ul class="options">
            {bar(decision.played, "", position, seat)}
            {decision.comparison().map(|other| bar(other, other_class, position, seat))}
        </ul>
    }
    .into_any()
}

/// One option, with how often it keeps the die.
pub(crate) fn bar(rated: Rated, class: &'static str, position: &Position, seat: Seat) -> AnyView {
    let name = match rated.action {
        Some(Move::Bid(bid)) => view! {
            {bid_tag(bid, position.ones_wild())}
            <span class="spoken">{t!(common::bid(bid))}</span>
        }
        .into_any(),
        Some(Move::Call(call)) => {
            let prize = (call != Call::Liar && position.can_regain_die(seat)).then_some(" +1");
            view! { <b>{t!(play::call(call))}{prize}</b> }.into_any()
        }
        None => view! { <b>{t!(review::QUIET)}</b> }.into_any(),
    };
    view! {
        <li class=class>
            <span>{name}</span>
            {meter(rated.keep.into())}
            <span>{percent(rated.keep)}</span>
        </li>
    }
    .into_any()
}
