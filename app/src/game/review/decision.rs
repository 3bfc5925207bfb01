//! One of the player's moves, with its verdict and the reasons.

use ai::review::{Decision, FAIR_RATE, Verdict};
use engine::{Face, Move};
use leptos::prelude::*;

use crate::{
    game::story::paragraph,
    text::{Who, t},
    ui::art::{bid_tag, icon},
};

pub(super) fn judged(decision: &Decision, ones_wild: bool, context: AnyView) -> AnyView {
    let Decision { played, advised, verdict, lost_a_die, .. } = decision;
    let (class, picture) = match verdict {
        _ if verdict.is_mistake() => ("judged mistake", "close"),
        Verdict::Playable | Verdict::Unlucky => ("judged", "minus"),
        _ => ("judged good", "check"),
    };
    let made = match played.action {
        Move::Bid(bid) => t!(play::bid_made(&Who::You, bid)),
        Move::Call(call) => t!(reveal::called_on(&Who::You, call, played.bid)),
    };
    let outcome = (*lost_a_die || verdict.is_mistake()).then(|| t!(review::outcome(*lost_a_die)).into());
    let same = advised.is_some_and(|advised| advised.action == played.action);
    let advice = match advised {
        _ if same => t!(review::SAME_CHOICE).into(),
        Some(advised) => t!(review::advice(advised)),
        None => t!(review::KEEP_QUIET).into(),
    };
    let timid = advised.is_some_and(|advised| {
        matches!((played.action, advised.action), (Move::Bid(_), Move::Bid(_)))
            && played.read_chance > advised.read_chance.max(0.7)
    });
    let also = match played.rate >= FAIR_RATE {
        true => (!same).then(|| t!(review::also_played(played.rate))),
        false => timid.then(|| t!(review::TIMID).into()),
    };
    let no_wilds = (!ones_wild && played.bid.face() != Face::ONE).then(|| t!(reveal::ONES_NOT_WILD).into());
    view! {
        <li class=class>
            <p class="judgement">
                <b>{icon(picture)}{t!(review::verdict(*verdict, played.action))}</b>
                {bid_tag(played.bid, ones_wild)}
            </p>
            <p>
                <b>{made}</b>
                " "
                {paragraph([no_wilds, Some(t!(review::chances(played))), outcome])}
            </p>
            <p class="advice">{icon("hint")}<span>{paragraph([Some(advice), also])}</span></p>
            {context}
        </li>
    }
    .into_any()
}
