//! The table on screen. Every way to play draws it from a [`TableView`] and answers with commands.

mod announcer;
mod bidding;
mod coach;
mod composer;
mod cues;
mod ghost;
mod heard;
mod hint;
mod in_room;
mod log;
mod one_phone;
mod results;
mod reveal;
mod seats;
mod sheets;
pub(crate) mod story;
mod talk;
mod tips;

use std::time::Duration;

use ai::review::Weighed;
pub(crate) use coach::Guide;
use engine::{Face, Seat};
use leptos::prelude::*;
pub(crate) use log::{bid_row, open_cups};
pub(crate) use one_phone::{Handling, SharedPhone};
pub(crate) use seats::avatar;
pub(crate) use sheets::key_list;
use table::{Command, GameId, Moment, TableView, career::Played};
pub(crate) use talk::Occasion;

use crate::{
    afresh::afresh,
    art::die,
    browser::{
        self,
        keys::{Key, on_key},
    },
    controls::{MainButton, opener, settled, top_bar},
    device::device,
    room::InRoom,
    rulebook::rulebook,
    settings::SettingsSheet,
    sheet::Sheet,
    text::t,
};

/// Lets the screen be drawn first, as a long record takes a moment to write.
const BEFORE_RECORDING: Duration = Duration::from_millis(150);

/// The board's link to a game, wherever that runs.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) mode: Mode,
    pub(crate) id: Callback<(), GameId>,
    pub(crate) view: Memo<TableView>,
    pub(crate) send: Callback<(Seat, Command)>,
    /// In words, what the player has sent for this moment, until it is answered.
    pub(crate) sending: Signal<Option<String>>,
    /// The wait before an AI moves, counted from the last change of the view.
    pub(crate) pause: Signal<Option<Duration>>,
    pub(crate) play_again: Callback<()>,
    /// The address of the set-up screen.
    pub(crate) setup: &'static str,
    pub(crate) skip_to_end: Callback<()>,
}

/// What a way of playing adds to the table.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Solo,
    Guided(Guide),
    OnePhone(SharedPhone),
    Room(InRoom),
}

/// What the parts of the board share.
#[derive(Clone, Copy)]
struct BoardState {
    link: Link,
    view: Memo<TableView>,
    /// False just after a change, when a tap is likely a double or aimed at the bid before.
    settled: Signal<bool>,
    /// False while a reveal is still counting, so that nothing gives the result away.
    counted: RwSignal<bool>,
    results_open: RwSignal<bool>,
    /// For the move that the player is about to make.
    hint: RwSignal<Option<Weighed>>,
}

impl BoardState {
    /// For the seat that this screen plays. Going on to the next round needs none.
    fn send(self, command: impl FnOnce(Moment) -> Command) {
        self.send_as(self.view.with_untracked(TableView::seat).unwrap_or(0), command);
    }

    fn send_as(self, seat: Seat, command: impl FnOnce(Moment) -> Command) {
        self.link.send.run((seat, command(self.view.with_untracked(TableView::moment))));
    }

    fn is_sending(self) -> bool {
        self.link.sending.with(Option::is_some)
    }

    /// A part of the view, which notifies only when that part changes.
    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&TableView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&of))
    }

    fn guide(self) -> Option<Guide> {
        if let Mode::Guided(guide) = self.link.mode { Some(guide) } else { None }
    }

    /// Whether a coach has more to say before anything happens.
    fn listening(self) -> bool {
        self.guide().is_some_and(|guide| guide.cue.get().waits)
    }

    fn shared_phone(self) -> Option<SharedPhone> {
        if let Mode::OnePhone(phone) = self.link.mode { Some(phone) } else { None }
    }

    fn room(self) -> Option<InRoom> {
        if let Mode::Room(room) = self.link.mode { Some(room) } else { None }
    }

    /// Whether others can see or hear this screen, so that nothing on it may depend on the cup.
    fn overlooked(self) -> bool {
        self.room().is_some_and(|room| room.view.read_untracked().settings.in_person)
    }

    fn main_button(
        self,
        label: impl Into<Signal<String>>,
        press: impl Fn() + Send + Sync + 'static,
    ) -> AnyView {
        view! { <MainButton label=label.into() settled=self.settled on_press=press /> }.into_any()
    }
}

/// A change of phase redraws the table, and so starts its animations.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Bidding { round: usize },
    Reveal { round: usize },
    Results,
}

pub(crate) fn board(link: Link) -> AnyView {
    device().games_shown.count_this_component();
    let view = link.view;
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
    let step_of_mode = move || match link.mode {
        Mode::Solo => (None, None, None),
        Mode::Guided(guide) => (Some(guide.cue.get()), None, None),
        Mode::OnePhone(phone) => (None, Some(phone.stage.get()), None),
        Mode::Room(room) => (None, None, room.claim().map(|claim| claim.number)),
    };
    let board = BoardState {
        link,
        view,
        settled: settled(move || (phase.get(), view.read().moment(), step_of_mode())),
        counted: RwSignal::new(true),
        results_open,
        hint: RwSignal::new(None),
    };
    cues::follow(board, phase);
    keep_the_record(board);
    Effect::new(move || {
        if matches!(phase.get(), Phase::Bidding { .. }) {
            results_open.set(false);
        }
    });
    // Another tab, or the next scene, can put a different game in the same phase.
    let game = board.part(|view| {
        let position = view.game.position();
        (view.players.clone(), view.bidding, position.rules(), position.dice().to_vec())
    });

    let [log_open, menu_open, settings_open, keys_open, rules_open] = [(); 5].map(|()| RwSignal::new(false));
    on_key(move |key| (key == Key::Help).then(|| keys_open.set(true)).is_some());
    on_key(move |key| (key == Key::Letter('r')).then(|| rules_open.set(true)).is_some());
    let (menu_icon, menu_title) =
        if board.room().is_some() { ("people", t!(room::ROOM)) } else { ("settings", t!(settings::TITLE)) };
    let buttons = view! {
        {match board.guide() {
            Some(guide) => coach::skip_link(guide),
            None => opener("round narrow-only", "history", t!(play::HISTORY), log_open),
        }}
        {opener("round wide-only", "book", t!(rules::TITLE), rules_open)}
        {opener("round wide-only", "keys", t!(play::KEYS), keys_open)}
        {opener("round", menu_icon, menu_title, menu_open)}
    };
    let table = afresh(
        move || (phase.get(), game.get()),
        move |(phase, _)| match (phase, board.shared_phone()) {
            (Phase::Bidding { .. }, Some(phone)) => one_phone::round(board, phone),
            (Phase::Bidding { .. }, None) => match board.room() {
                Some(room) => in_room::round(board, room),
                None => bidding::bidding(board),
            },
            (Phase::Reveal { .. }, _) => reveal::reveal(board),
            (Phase::Results, _) => results::results(board),
        },
    );
    let rules = move || view.with_untracked(|view| view.game.position().rules());
    view! {
        <main class="screen board" class:guided=board.guide().is_some()>
            <h1 class="spoken">{t!(home::TITLE)}</h1>
            {board.guide().map(coach::progress)}
            {top_bar(facts(board, phase), buttons.into_any())}
            {table}
            <aside class="side" aria-label=t!(play::HISTORY) tabindex="0">{log::log(board)}</aside>
            {announcer::announcer(board)}
            <Sheet title=t!(play::HISTORY) open=log_open>{log::log(board)}</Sheet>
            <Sheet title=t!(play::KEYS) open=keys_open>{key_list()}</Sheet>
            <Sheet title=menu_title open=menu_open>{sheets::menu(board, menu_open, rules_open, settings_open)}</Sheet>
            <SettingsSheet open=settings_open />
            <Sheet title=t!(rules::TITLE) open=rules_open>{rulebook(Some(rules()))}</Sheet>
        </main>
    }
    .into_any()
}

/// The guided game is left out, as its dice are arranged.
fn keep_the_record(board: BoardState) {
    let (device, rounds) = (device(), board.part(|view| view.game.rounds().len()));
    Effect::new(move || {
        if rounds.get() == 0 || board.guide().is_some() {
            return;
        }
        let (id, shared) = (untrack(|| board.link.id.run(())), board.shared_phone().is_some());
        if let Some(game) = Played::of(&board.view.read_untracked(), id, browser::now(), shared) {
            browser::after(BEFORE_RECORDING, move || device.note_game(game));
        }
    });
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
