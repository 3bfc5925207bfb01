//! The table on screen. Every way to play draws it from a [`TableView`] and answers with commands.

mod announcer;
mod bidding;
mod composer;
mod log;
mod results;
mod reveal;
mod seats;
mod sheets;
mod story;

use engine::Face;
use leptos::prelude::*;
pub(crate) use sheets::SettingsSheet;
use table::{Command, Moment, TableView};

use crate::{
    art::die,
    browser::keys::{Key, on_key},
    controls::{opener, settled, top_bar},
    device::device,
    sheet::Sheet,
    text::t,
};

/// The ways out of a game, which differ by the way of playing.
#[derive(Clone, Copy)]
pub(crate) struct Exits {
    pub(crate) play_again: Callback<()>,
    /// The address of the set-up screen.
    pub(crate) setup: &'static str,
    pub(crate) skip_to_end: Callback<()>,
}

/// What the parts of the board share.
#[derive(Clone, Copy)]
struct BoardState {
    view: Memo<TableView>,
    commands: Callback<Command>,
    exits: Exits,
    /// False just after a change, when a tap is likely a double or aimed at the bid before.
    settled: Signal<bool>,
    /// False while a reveal is still counting, so that nothing gives the result away.
    counted: RwSignal<bool>,
    results_open: RwSignal<bool>,
}

impl BoardState {
    fn send(self, command: impl FnOnce(Moment) -> Command) {
        self.commands.run(command(self.view.with_untracked(TableView::moment)));
    }

    /// A part of the view, which notifies only when that part changes.
    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&TableView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&of))
    }
}

/// A change of phase redraws the table, and so starts its animations.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Bidding { round: usize },
    Reveal { round: usize },
    Results,
}

#[component]
pub(crate) fn Board(view: Memo<TableView>, send: Callback<Command>, exits: Exits) -> impl IntoView {
    device().games_shown.count_this_component();
    let results_open = RwSignal::new(false);
    let phase = Memo::new(move |_| {
        let view = view.read();
        let (position, round) = (view.game.position(), view.game.rounds().len());
        match position.winner() {
            Some(_) if results_open.get() => Phase::Results,
            _ if position.in_round() => Phase::Bidding { round },
            _ => Phase::Reveal { round },
        }
    });
    let board = BoardState {
        view,
        commands: send,
        exits,
        settled: settled(move || (phase.get(), view.read().moment())),
        counted: RwSignal::new(true),
        results_open,
    };
    Effect::new(move || {
        if matches!(phase.get(), Phase::Bidding { .. }) {
            results_open.set(false);
        }
    });
    // Another tab can put a different game in the same phase.
    let players = board.part(|view| (view.players.clone(), view.game.position().rules()));

    let [log_open, settings_open, keys_open] = [(); 3].map(|()| RwSignal::new(false));
    on_key(move |key| (key == Key::Help).then(|| keys_open.set(true)).is_some());
    let buttons = view! {
        {opener("round narrow-only", "history", t!(play::HISTORY), log_open)}
        {opener("round keyboard-only", "keys", t!(play::KEYS), keys_open)}
        {opener("round", "settings", t!(common::SETTINGS), settings_open)}
    };
    let table = move || {
        players.track();
        let phase = phase.get();
        untrack(|| match phase {
            Phase::Bidding { .. } => bidding::bidding(board),
            Phase::Reveal { .. } => reveal::reveal(board),
            Phase::Results => results::results(board),
        })
    };
    view! {
        <main class="screen board">
            <h1 class="spoken">{t!(home::TITLE)}</h1>
            {top_bar(facts(board, phase), buttons.into_any())}
            {table}
            <aside class="side" aria-label=t!(play::HISTORY) tabindex="0">{log::log(board)}</aside>
            {announcer::announcer(board)}
            <Sheet title=t!(play::HISTORY) open=log_open>{log::log(board)}</Sheet>
            <Sheet title=t!(play::KEYS) open=keys_open>{sheets::key_list()}</Sheet>
            <SettingsSheet open=settings_open extra=move || sheets::this_table(board) />
        </main>
    }
    .into_any()
}

/// The dice in play and whether 1s are wild. During a reveal they speak of the round on show.
fn facts(board: BoardState, phase: Memo<Phase>) -> AnyView {
    let facts = board.part(|view| {
        let ended = view.ended_round();
        let position = ended.map_or(view.game.position(), |round| &round.position);
        let wild =
            ended.and_then(|round| round.reveal()).map_or(position.ones_wild(), |reveal| reveal.ones_wild);
        (position.dice_in_play(), wild)
    });
    let chips = move || {
        if phase.get() == Phase::Results {
            return view! { <b>{t!(reveal::GAME_OVER)}</b> }.into_any();
        }
        let (dice, wild) = facts.get();
        view! {
            <span class="chip">{t!(common::dice(dice))}</span>
            <span class="chip" class:plain-ones=!wild>{die(Face::ONE, wild)}{t!(play::ones(wild))}</span>
        }
        .into_any()
    };
    chips.into_any()
}
