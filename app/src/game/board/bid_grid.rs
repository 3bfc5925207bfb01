//! Picking a bid that was made out loud, in one tap.

use engine::{Bid, Face, Position};
use leptos::{ev::KeyboardEvent, prelude::*};
use table::Heard;

use crate::{
    platform::browser,
    text::t,
    ui::{art::bid_tag, button::Button, guard::settled, keyed::keyed},
};

/// The one cell that Tab stops at.
const CURSOR: &str = ".bid-grid [tabindex='0']";

/// The grid of every bid, and then the question about 1s if its answer could change the count. That is
/// judged by the rules and the bid alone, so asking gives no cup away.
pub(crate) fn pick_heard(position: &Position, near: Option<Bid>, picked: Callback<Heard>) -> AnyView {
    let (dice, wild, ones_end) =
        (position.dice_in_play(), position.ones_wild_given(false), ones_can_end(position));
    let typical =
        Bid::new((dice / if wild { 3 } else { 6 }).max(1), Face::ALL[3]).expect("it is on the table");
    let (cursor, asking) = (RwSignal::new(near.unwrap_or(typical)), RwSignal::new(false));
    let pick = Callback::new(move |bid: Bid| {
        cursor.set(bid);
        match ones_end && bid.face() != Face::ONE {
            true => asking.set(true),
            false => picked.run(Heard { bid, ones_bid: ones_end }),
        }
    });
    let answer = Callback::new(move |ones_bid| picked.run(Heard { bid: cursor.get_untracked(), ones_bid }));
    keyed(
        move || asking.get(),
        move |is_asking| match is_asking {
            true => about_the_ones(cursor.get(), answer, asking),
            false => grid(dice, wild, cursor, pick),
        },
    )
}

/// Whether the count of this bid depends on whether anyone had bid 1s.
pub(crate) fn ones_matter(position: &Position, bid: Bid) -> bool {
    bid.face() != Face::ONE && ones_can_end(position)
}

fn ones_can_end(position: &Position) -> bool {
    position.ones_wild_given(false) != position.ones_wild_given(true)
}

fn grid(dice: u8, ones_wild: bool, cursor: RwSignal<Bid>, pick: Callback<Bid>) -> AnyView {
    let settled = settled(|| ());
    browser::focus_when_shown(CURSOR);
    Effect::new(move || _ = Effect::new(move || browser::centre_in(".bid-grid", CURSOR)));
    let cell = move |bid: Bid| {
        view! {
            <Button
                class="key"
                label=t!(common::bid(bid))
                settled
                on_press=move || pick.run(bid)
                attr:tabindex=move || if cursor.get() == bid { "0" } else { "-1" }
            >
                {bid_tag(bid, ones_wild)}
            </Button>
        }
    };
    let steer = move |press: KeyboardEvent| {
        let Some(bid) = moved(cursor.get_untracked(), &press.key()).filter(|bid| bid.count() <= dice) else {
            return;
        };
        press.prevent_default();
        cursor.set(bid);
        let cell = format!(".bid-grid > :nth-child({})", 6 * (bid.count() - 1) + bid.face().pips());
        browser::focus(&cell);
        browser::centre_in(".bid-grid", &cell);
    };
    let bids = (1..=dice).flat_map(|count| Face::ALL.map(|face| Bid::new(count, face))).flatten();
    view! {
        <div class="bid-grid" role="toolbar" aria-label=t!(spoken::WHICH_WAS_IT) on:keydown=steer>
            {bids.map(cell).collect_view()}
        </div>
    }
    .into_any()
}

fn moved(from: Bid, key: &str) -> Option<Bid> {
    let (count, pips) = (from.count(), from.face().pips());
    let (count, pips) = match key {
        "ArrowUp" => (count - 1, pips),
        "ArrowDown" => (count + 1, pips),
        "ArrowLeft" => (count, pips - 1),
        "ArrowRight" => (count, pips + 1),
        digit => (count, digit.parse().ok()?),
    };
    Bid::new(count, pips.try_into().ok()?).ok()
}

fn about_the_ones(bid: Bid, answer: Callback<bool>, asking: RwSignal<bool>) -> AnyView {
    let settled = settled(|| ());
    browser::focus_when_shown(".about-ones h3");
    let button = move |ones_bid| {
        view! {
            <Button settled on_press=move || answer.run(ones_bid)>
                {t!(spoken::ones_answer(ones_bid))}
            </Button>
        }
    };
    view! {
        <div class="list about-ones">
            {picked_bid(bid, true, asking)} <h3>{t!(spoken::ONES_QUESTION)}</h3>
            <div class="actions">{button(true)}{button(false)}</div>
        </div>
    }
    .into_any()
}

/// With the way back to the grid, which clears `picked`.
pub(super) fn picked_bid(bid: Bid, ones_wild: bool, picked: RwSignal<bool>) -> AnyView {
    view! {
        <p class="picked-bid">
            {bid_tag(bid, ones_wild)} <span class="spoken">{t!(common::bid(bid))}</span>
            <Button class="tool link" on_press=move || picked.set(false)>
                {t!(common::CHANGE)}
            </Button>
        </p>
    }
    .into_any()
}
