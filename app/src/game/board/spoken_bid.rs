//! Entering a bid that was made out loud.

use engine::{Bid, Call, Face, Position, Seat};
use leptos::prelude::*;
use table::{Command, Heard, TableView, Verdict};

use super::{Board, ghost};
use crate::{
    game::rounds::avatar,
    platform::browser,
    text::{Who, t},
    ui::{
        art::{Mood, die, icon},
        button::Button,
        choice::{Switch, choice},
        guard::settled,
        keyed::keyed,
    },
};

/// The middle of a table that bids out loud.
pub(crate) fn out_loud(board: Board, cup: AnyView) -> AnyView {
    let view = board.view.read();
    let opener = view.game.position().turn().map(|seat| t!(play::opens(&Who::at(&view, seat))));
    view! {
        <div class="hand-over">
            <h2>
                <span class="muted">{t!(spoken::OUT_LOUD)}</span>
                " "
                <span>{opener}</span>
            </h2>
            {cup}
        </div>
    }
    .into_any()
}

/// `heard` stays `None` until a face is picked, so that no hasty tap settles a bid that nobody made.
pub(crate) fn bid_form(position: &Position, heard: RwSignal<Option<Heard>>) -> AnyView {
    let (most, wild_at_first, wild_after_ones) =
        (position.dice_in_play(), position.ones_wild_given(false), position.ones_wild_given(true));
    let given = heard.get_untracked();
    let typical_count = (most / if wild_at_first { 3 } else { 6 }).max(1);
    let count = RwSignal::new(given.map_or(typical_count, |heard| heard.bid.count()));
    let picked = RwSignal::new(given.map(|heard| heard.bid.face()));
    let ones_bid = RwSignal::new(given.is_some_and(|heard| heard.ones_bid));
    Effect::new(move || {
        let (count, ones_bid) = (count.get(), ones_bid.get());
        heard.set(picked.get().and_then(|face| Some(Heard { bid: Bid::new(count, face).ok()?, ones_bid })));
    });
    let wild = move || if ones_bid.get() { wild_after_ones } else { wild_at_first };
    let face_button = |face| {
        view! {
            <Button
                class="key"
                label=t!(play::face(face))
                on_press=move || picked.set(Some(face))
                attr:aria-pressed=move || (picked.get() == Some(face)).to_string()
            >
                {move || die(face, wild())}
            </Button>
        }
    };
    let step_button = |label: &'static str, picture, by: i8| {
        let stepped = move || count.get().saturating_add_signed(by);
        let enabled = Signal::derive(move || (1..=most).contains(&stepped()));
        view! {
            <Button class="key" label enabled on_press=move || count.set(stepped())>
                {icon(picture)}
            </Button>
        }
    };
    let (name, line) = t!(spoken::ONES_BID);
    let ones_switch = (wild_at_first != wild_after_ones).then(|| {
        view! { <Switch name line on=ones_bid on_change=move |on| ones_bid.set(on) /> }
    });
    view! {
        <div class="faces" role="group" aria-label=t!(play::FACE)>
            {Face::ALL.map(face_button)}
        </div>
        <div class="count">
            {step_button(t!(play::FEWER), "minus", -1)} <p>
                <b aria-hidden="true">{move || count.get().to_string()}</b>
                <span class="spoken" aria-live="polite">
                    {move || heard.get().map_or(count.get().to_string(), |heard| t!(common::bid(heard.bid)))}
                </span>
            </p> {step_button(t!(play::MORE), "plus", 1)}
        </div>
        {ones_switch}
    }
    .into_any()
}

/// The kind of call, where the table has more than one.
fn call_choice(position: &Position, call: RwSignal<Call>) -> Option<AnyView> {
    let rules = position.rules();
    let exact = [(Call::SpotOn, rules.spot_on), (Call::Calza, rules.calza && position.living().count() > 2)];
    let exact: Vec<Call> = exact.into_iter().filter_map(|(call, on)| on.then_some(call)).collect();
    (!exact.is_empty()).then(|| {
        let calls = [Call::Liar].into_iter().chain(exact);
        let labels = |call| (t!(play::call(call)).into(), "");
        choice(t!(spoken::THE_CALL), calls, labels, move || Some(call.get()), move |chosen| call.set(chosen))
    })
}

/// The bidder, the kind of call and the bid. `confirm` names the last button after the bidder.
pub(crate) fn call_form(board: Board, caller: Seat, confirm: fn(&Who) -> String) -> AnyView {
    let position = board.view.read_untracked().game.position().clone();
    let others: Vec<Seat> = position.living().filter(|&seat| seat != caller).collect();
    // Only a calza can be on any bid but that of the player before.
    let before = others.iter().rfind(|&&seat| seat < caller).or(others.last()).copied();
    let bidder = RwSignal::new(before.filter(|_| !position.rules().calza || others.len() == 1));
    let step = move |chosen| {
        let view = board.view.read();
        let calling = Who::at(&view, caller);
        let Some(seat) = chosen else {
            let pick = Callback::new(move |seat| bidder.set(Some(seat)));
            return who(&view, t!(spoken::whose_bid(&calling)), others.clone(), pick);
        };
        let (call, heard, bidding) =
            (RwSignal::new(Call::Liar), RwSignal::new(None::<Heard>), Who::at(&view, seat));
        focus_the_step();
        let label = confirm(&bidding);
        let words =
            move || t!(spoken::claim(&calling, call.get(), &bidding, heard.get().map(|heard| heard.bid)));
        let send = move || {
            _ = heard
                .get()
                .map(|heard| board.send_as(caller, |at| Command::CallHeard(at, call.get(), seat, heard)))
        };
        let change = view! {
            <Button class="tool" on_press=move || bidder.set(None)>
                {t!(spoken::OTHER_BIDDER)}
            </Button>
        };
        view! {
            <div class="claim">
                <h3 class="grow">{words}</h3>
                {(others.len() > 1).then_some(change)}
            </div>
            {call_choice(&position, call)}
            {bid_form(&position, heard)}
            <Button class="btn go" enabled=Signal::derive(move || heard.get().is_some()) on_press=send>
                <span>{label}</span>
            </Button>
        }
        .into_any()
    };
    keyed(move || bidder.get(), step)
}

/// A ghost's guess, with the bid that it is on.
pub(crate) fn guess_form(position: &Position, guess: Callback<(Verdict, Heard)>) -> AnyView {
    focus_the_step();
    let heard = RwSignal::new(None);
    let guess =
        Callback::new(move |verdict| _ = heard.get_untracked().map(|heard| guess.run((verdict, heard))));
    let complete = Signal::derive(move || heard.get().is_some());
    view! {
        <h3>{t!(spoken::WHICH_BID)}</h3>
        {bid_form(position, heard)}
        <div class="actions">{ghost::verdict_buttons(complete, None.into(), settled(|| ()), guess)}</div>
    }
    .into_any()
}

/// A question, with a button for each of `seats`.
pub(crate) fn who(view: &TableView, question: String, seats: Vec<Seat>, pick: Callback<Seat>) -> AnyView {
    focus_the_step();
    let settled = settled(|| ());
    let button = |seat| {
        let (picture, name) = (avatar(view, seat, Mood::Calm), t!(common::name(&Who::at(view, seat))));
        view! {
            <Button class="card" settled on_press=move || pick.run(seat)>
                {picture}
                <b class="name">{name}</b>
            </Button>
        }
    };
    view! {
        <h3>{question}</h3>
        <div class="who">{seats.into_iter().map(button).collect_view()}</div>
    }
    .into_any()
}

/// The button that led here is gone, and would take the keyboard's place with it.
fn focus_the_step() {
    browser::focus_when_shown(".sheet-body h3");
}
