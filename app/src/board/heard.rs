//! Entering a bid that was made out loud.

use engine::{Bid, Call, Face, Position, Seat};
use leptos::prelude::*;
use table::{Heard, TableView, Verdict};

use super::{ghost, seats::avatar};
use crate::{
    art::{Mood, die, icon},
    controls::{Button, Switch, choice, settled},
    text::{Who, t},
};

/// Where the form starts: about where a round tends to end.
pub(super) fn typical(position: &Position) -> Heard {
    let dice_per_count = if position.ones_wild() { 3 } else { 6 };
    let bid = Bid::new((position.dice_in_play() / dice_per_count).max(1), Face::ALL[3]);
    Heard { bid: bid.expect("the count is among the dice in play"), ones_bid: false }
}

pub(super) fn bid_form(position: &Position, heard: RwSignal<Heard>) -> AnyView {
    let (most, wild_at_first, wild_after_ones) =
        (position.dice_in_play(), position.ones_wild_given(false), position.ones_wild_given(true));
    let bid = move || heard.get().bid;
    let wild = move || if heard.get().ones_bid { wild_after_ones } else { wild_at_first };
    let set = move |count: u8, face| {
        if let Ok(bid) = Bid::new(count, face) {
            heard.write().bid = bid;
        }
    };
    let face_button = |face| {
        view! {
            <Button class="key" label=t!(play::face(face)) on_press=move || set(bid().count(), face) attr:aria-pressed=move || (bid().face() == face).to_string()>
                {move || die(face, wild())}
            </Button>
        }
    };
    let step_button = |label: &'static str, picture, by: i8| {
        let count = move || bid().count().saturating_add_signed(by);
        let enabled = Signal::derive(move || (1..=most).contains(&count()));
        view! { <Button class="key" label enabled on_press=move || set(count(), bid().face())>{icon(picture)}</Button> }
    };
    let (name, line) = t!(spoken::ONES_BID);
    let ones_switch = (wild_at_first != wild_after_ones).then(|| {
        view! { <Switch name line on=Signal::derive(move || heard.get().ones_bid) on_change=move |on| heard.write().ones_bid = on /> }
    });
    view! {
        <div class="faces" role="group" aria-label=t!(play::FACE)>{Face::ALL.map(face_button)}</div>
        <div class="count">
            {step_button(t!(play::FEWER), "minus", -1)}
            <p>
                <b aria-hidden="true">{move || bid().count().to_string()}</b>
                <span class="spoken" aria-live="polite">{move || t!(common::bid(bid()))}</span>
            </p>
            {step_button(t!(play::MORE), "plus", 1)}
        </div>
        {ones_switch}
    }
    .into_any()
}

/// The kind of call, where the table has more than one.
pub(super) fn call_choice(position: &Position, call: RwSignal<Call>) -> Option<AnyView> {
    let rules = position.rules();
    let exact = [(Call::SpotOn, rules.spot_on), (Call::Calza, rules.calza && position.living().count() > 2)];
    let exact: Vec<Call> = exact.into_iter().filter_map(|(call, on)| on.then_some(call)).collect();
    (!exact.is_empty()).then(|| {
        let calls = [Call::Liar].into_iter().chain(exact);
        let labels = |call| (t!(play::call(call)).into(), "");
        choice(t!(spoken::THE_CALL), calls, labels, move || Some(call.get()), move |chosen| call.set(chosen))
    })
}

/// A ghost's guess, with the bid that it is on.
pub(super) fn guess_form(position: &Position, guess: Callback<(Verdict, Heard)>) -> AnyView {
    let heard = RwSignal::new(typical(position));
    let guess = Callback::new(move |verdict| guess.run((verdict, heard.get_untracked())));
    view! {
        <p>{t!(spoken::WHICH_BID)}</p>
        {bid_form(position, heard)}
        <div class="actions">{ghost::verdict_buttons(true.into(), None.into(), settled(|| ()), guess)}</div>
    }
    .into_any()
}

/// A question, with a button for each of `seats`.
pub(super) fn who(view: &TableView, question: String, seats: Vec<Seat>, pick: Callback<Seat>) -> AnyView {
    let settled = settled(|| ());
    let button = |seat| {
        let (picture, name) = (avatar(view, seat, Mood::Calm), t!(common::name(&Who::at(view, seat))));
        view! { <Button class="card" settled on_press=move || pick.run(seat)>{picture}<b class="name">{name}</b></Button> }
    };
    view! { <h3 aria-live="polite">{question}</h3><div class="who">{seats.into_iter().map(button).collect_view()}</div> }.into_any()
}
