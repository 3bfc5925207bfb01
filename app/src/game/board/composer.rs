//! Where a player makes a bid or a call. What is greyed out comes from the engine's legality check.

use std::cmp::Ordering;

use engine::{Bid, Call, Face, Move, Position};
use leptos::prelude::*;
use table::{Command, Draft};

use super::{Board, hurry};
use crate::{
    platform::{
        browser,
        keys::{Key, on_key},
    },
    text::t,
    ui::{
        art::{bid_tag, die, icon},
        button::Button,
        keyed::keyed,
    },
};

#[derive(Clone, Copy)]
struct Composer {
    board: Board,
    position: Memo<Position>,
    on_turn: Memo<bool>,
    draft: Memo<Option<Draft>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Face(Face),
    Step(i8),
}

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Edit(Edit),
    Bid,
    Call(Call),
}

impl Composer {
    /// The draft after an edit, if that edit is open to the player now.
    fn after(self, edit: Edit) -> Option<Draft> {
        let draft = self.draft.get().filter(|_| self.on_turn.get())?;
        match edit {
            Edit::Face(face) => draft.with_face(&self.position.read(), face),
            Edit::Step(by) => draft.step(&self.position.read(), by),
        }
    }

    fn edit(self, edit: Edit) {
        if let Some(draft) = untrack(|| self.after(edit)) {
            self.board.edited.set(Some((self.position.get_untracked(), draft)));
            self.board.picked.set(Some(draft.bid().face()));
        }
    }

    fn play(self, action: Move) {
        if self.board.view.with_untracked(|view| view.may(action)) {
            self.board.send(|at| Command::Play(at, action));
        }
    }

    fn bid(self) {
        if let Some(draft) = self.draft.get_untracked() {
            self.play(Move::Bid(draft.bid()));
        }
    }

    /// The control that leads towards a hint, or a coach's advice.
    fn advised(self) -> Option<Control> {
        let advised = match self.board.slots().advice()? {
            Move::Bid(bid) => bid,
            Move::Call(call) => return Some(Control::Call(call)),
        };
        let draft = self.draft.get()?.bid();
        Some(match advised.count().cmp(&draft.count()) {
            _ if advised.face() != draft.face() => Control::Edit(Edit::Face(advised.face())),
            Ordering::Equal => Control::Bid,
            higher_or_lower => Control::Edit(Edit::Step(higher_or_lower as i8)),
        })
    }

    /// Enter stands for an advised call, until the player starts on a bid after all.
    fn call_on_enter(self) -> Option<Call> {
        match self.board.slots().advice()? {
            Move::Call(call) if self.board.picked.get().is_none() => Some(call),
            _ => None,
        }
    }

    fn take_key(self, key: Key) -> bool {
        match key {
            Key::Face(face) => self.edit(Edit::Face(face)),
            Key::Step(by) => self.edit(Edit::Step(by)),
            _ => return false,
        }
        browser::focus_main_button();
        true
    }
}

pub(crate) fn composer(board: Board) -> AnyView {
    composer_or(board, false.into(), Callback::new(|_| ().into_any()))
}

/// While `instead` is true, `button` stands in place of the bid and the calls.
pub(crate) fn composer_or(board: Board, instead: Signal<bool>, button: Callback<Board, AnyView>) -> AnyView {
    let position = board.part(|view| view.game.position().clone());
    let draft = Memo::new(move |_| match &*board.edited.read() {
        Some((made_in, draft)) if *made_in == *position.read() => Some(*draft),
        _ => board.slots().first_draft(&position.read()).or_else(|| Draft::start(&position.read())),
    });
    // With no bid to look at yet, a live composer would only distract from that button.
    let on_turn = board.part(move |view| {
        view.on_turn() && !board.is_sending() && !(instead.get() && view.moment().after == 0)
    });
    let composer = Composer { board, position, on_turn, draft };
    on_key(move |key| composer.take_key(key));
    Effect::new(move || {
        position.track();
        board.picked.set(None);
    });

    // Off turn the draft is someone else's raise, so it is not shown.
    let bid = Memo::new(move |_| draft.get().filter(|_| composer.on_turn.get()).map(Draft::bid));
    let wild = board.part(|view| view.game.position().ones_wild());
    let edit_button = move |class, label: String, edit, content: AnyView| {
        let enabled = Signal::derive(move || composer.after(edit).is_some());
        let pressed = move || match edit {
            Edit::Face(face) => Some(bid.get().is_some_and(|bid| bid.face() == face).to_string()),
            Edit::Step(_) => None,
        };
        view! {
            <Button
                class
                label
                enabled
                on_press=move || composer.edit(edit)
                attr:aria-pressed=pressed
                attr:data-advised=move || composer.advised() == Some(Control::Edit(edit))
            >
                {content}
            </Button>
        }
    };
    let face_button = |face| {
        edit_button("key", t!(play::face(face)), Edit::Face(face), (move || die(face, wild.get())).into_any())
    };
    let odds = move || {
        let view = board.view.read();
        let bid = bid.get().filter(|_| board.shows_odds() && view.game.cup().is_some())?;
        Some(t!(play::draft_odds(view.game.odds(bid).at_least)))
    };
    let actions = keyed(
        move || (instead.get(), composer.call_on_enter()),
        move |(instead, _)| if instead { button.run(board) } else { moves(composer, bid, wild) },
    );
    view! {
        <div class="faces" role="group" aria-label=t!(play::FACE)>
            {Face::ALL.map(face_button)}
        </div>
        <div class="count">
            {edit_button("key", t!(play::FEWER).into(), Edit::Step(-1), icon("minus"))} <p>
                <b aria-hidden="true">{move || bid.get().map(|bid| bid.count().to_string())}</b>
                <span id="draft" class="spoken" aria-live="polite">
                    {move || bid.get().map(|bid| t!(common::bid(bid)))}
                </span>
                <span class="muted">{odds}</span>
                {hurry::button(board, "tool hurry")}
            </p> {edit_button("key", t!(play::MORE).into(), Edit::Step(1), icon("plus"))}
        </div>
        <div class="actions">{actions}</div>
    }
    .into_any()
}

fn moves(composer: Composer, bid: Memo<Option<Bid>>, wild: Memo<bool>) -> AnyView {
    let (enabled, settled) = (Signal::derive(move || bid.get().is_some()), composer.board.settled);
    let advised = move || composer.advised() == Some(Control::Bid);
    let main = composer.call_on_enter().is_none();
    view! {
        {call_button(composer, Call::Liar)}
        {exact_call(composer)}
        <Button
            class="btn go"
            main
            shortcut=if main { "Enter" } else { "" }
            enabled
            settled
            on_press=move || composer.bid()
            attr:aria-describedby="draft"
            attr:data-advised=advised
        >
            {t!(play::BID)}
            {move || bid.get().map(|bid| bid_tag(bid, wild.get()))}
        </Button>
    }
    .into_any()
}

/// Spot on is for the player on turn and calza for the others, so they share one place.
fn exact_call(composer: Composer) -> AnyView {
    // On a shared phone the composer is only ever the player's on turn.
    let out_of_turn = !composer.board.traits.shared_screen && !composer.board.traits.no_calza;
    let call = composer.board.part(move |view| {
        let position = view.game.position();
        let calza = out_of_turn && position.allows(Call::Calza);
        match (position.allows(Call::SpotOn), calza) {
            (true, true) if view.on_turn() => Some(Call::SpotOn),
            (_, true) => Some(Call::Calza),
            (true, false) => Some(Call::SpotOn),
            (false, false) => None,
        }
    });
    keyed(move || call.get(), move |call| call.map(|call| call_button(composer, call)).into_any())
}

fn call_button(composer: Composer, call: Call) -> AnyView {
    let board = composer.board;
    let enabled = board.part(move |view| view.may(Move::Call(call)) && !board.is_sending());
    let nothing_to_win = call != Call::Liar
        && board.view.with_untracked(|view| {
            view.seat().is_some_and(|seat| !view.game.position().can_regain_die(seat))
        });
    let exact = if nothing_to_win { "btn exact no-prize" } else { "btn exact" };
    let (class, shortcut) = match call {
        Call::Liar => ("btn liar", "L"),
        Call::SpotOn => (exact, "S"),
        Call::Calza => (exact, "C"),
    };
    let name = t!(play::call(call));
    view! {
        <Button
            class
            main=composer.call_on_enter() == Some(call)
            shortcut
            label=name
            enabled
            settled=board.settled
            on_press=move || composer.play(Move::Call(call))
            attr:aria-describedby=nothing_to_win.then_some("no-prize")
            attr:data-advised=move || composer.advised() == Some(Control::Call(call))
        >
            <span>
                {name}
                {nothing_to_win.then(|| view! { <small id="no-prize">{t!(play::NOTHING_TO_WIN)}</small> })}
            </span>
        </Button>
    }
    .into_any()
}
