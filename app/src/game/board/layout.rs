//! Where each part of the board goes.

use engine::Face;
use leptos::{ev::MouseEvent, prelude::*};
use table::Bidding;

use super::{
    Board, Menu, Phase, announcer, bidding, fanfare, hurry, log, results, reveal, seats, showdown, talk,
};
use crate::{
    game::{
        rulebook::{key_list, rulebook},
        share,
    },
    platform::{
        browser,
        keys::{Key, on_key},
    },
    prefs::SettingsSheet,
    text::t,
    ui::{
        art::{die, heart},
        controls::{opener, top_bar},
        keyed::keyed,
        sheet::Sheet,
    },
};

/// Where `wide.css` shows the log beside the table.
const WIDE: &str = "(width >= 56.25em) and (height >= 38.75em)";

pub(super) fn screen(board: Board) -> AnyView {
    let slots = board.slots();
    let [log_open, menu_open, settings_open, keys_open, rules_open] = [(); 5].map(|()| RwSignal::new(false));
    on_key(move |key| (key == Key::Help).then(|| keys_open.set(true)).is_some());
    on_key(move |key| (key == Key::Letter('r')).then(|| rules_open.set(true)).is_some());
    on_key(move |key| match key {
        Key::Help | Key::Letter('r' | 'e') => false,
        Key::Enter | Key::Space => hurry::hurry(board) || finish_count(board),
        _ => finish_count(board),
    });
    let (menu_icon, menu_title) = slots.menu_label();
    let share_open = RwSignal::new(false);
    let may_share = move || {
        board.phase.get() == Phase::Results
            && board.view.read().bidding == Bidding::Tapped
            && !board.traits.scripted
    };
    let buttons = view! {
        {keyed(
            may_share,
            move |may| may.then(|| opener("round", "share", t!(share::GAME), share_open)).into_any(),
        )}
        {slots
            .bar_button()
            .unwrap_or_else(|| opener("round narrow-only", "history", t!(play::HISTORY), log_open))}
        {opener("round wide-only", "book", t!(rules::TITLE), rules_open)}
        {opener("round wide-only", "keys", t!(play::KEYS), keys_open)}
        {opener("round", menu_icon, menu_title, menu_open)}
    };
    let wide = browser::media_matches(WIDE);
    let menu = Menu { open: menu_open, rules_open, settings_open };
    // On a shared phone the cup in hand is that of whoever the table waits for.
    let own_cup = board.part(move |view| {
        let seat = view.owner().or(board.slots().awaited_seat()).or(view.game.position().turn())?;
        view.looks.get(seat).map(|look| look.cup.to_string())
    });
    view! {
        <main
            class="screen board"
            class:guided=board.traits.scripted
            class:game-over=move || board.phase.get() == Phase::Results
            class:dimmed=move || board.count.showdown.read().is_some()
            class:cup-and-buttons=move || board.slots().seats_are_elsewhere()
            data-cup=move || own_cup.get()
            on:click=move |click| tap_on_the_table(board, &click)
        >
            <h1 class="spoken">{t!(home::TITLE)}</h1>
            {slots.header(board)}
            {top_bar(slots.way_back(), facts(board), buttons.into_any())}
            {table(board)}
            <aside class="side" aria-label=t!(play::HISTORY) tabindex="0">
                {keyed(move || wide.get(), move |wide| wide.then(|| log::log(board)).into_any())}
            </aside>
            {announcer::announcer(board)}
            {talk::for_screen_readers(board)}
            <Sheet title=t!(play::HISTORY) open=log_open>
                {log::log(board)}
            </Sheet>
            <Sheet title=t!(play::KEYS) open=keys_open>
                {key_list()}
            </Sheet>
            <Sheet title=menu_title open=menu_open>
                {untrack(|| board.slots().menu(menu))}
            </Sheet>
            <Sheet title=t!(share::GAME) open=share_open>
                {share::own_game(board.view.get_untracked())}
            </Sheet>
            <SettingsSheet open=settings_open />
            <Sheet title=t!(rules::TITLE) open=rules_open>
                {rulebook(Some(board.rules()))}
            </Sheet>
        </main>
    }
    .into_any()
}

pub(super) fn big_screen(board: Board) -> AnyView {
    view! {
        <main class="tv-table" class:dimmed=move || board.count.showdown.read().is_some()>
            <h1 class="spoken">{t!(home::TITLE)}</h1>
            {board.slots().header(board)}
            <p class="facts">{facts(board)}</p>
            {table(board)}
            {announcer::announcer(board)}
        </main>
    }
    .into_any()
}

/// Anywhere but on a control, it moves things along.
fn tap_on_the_table(board: Board, click: &MouseEvent) {
    if browser::is_within(click, "main") && !browser::is_within(click, "a, button, dialog, .side") {
        _ = hurry::hurry(board) || finish_count(board);
    }
}

/// Says whether there was one to finish.
fn finish_count(board: Board) -> bool {
    let meant = untrack(|| !board.counted.get() && board.settled.get() && !board.count.is_elsewhere());
    if meant {
        board.count.finish();
    }
    meant
}

/// The felt and its seats stay from the first roll to the results.
fn table(board: Board) -> AnyView {
    // Another tab, or the next scene, can put a different game in the same phase.
    let game = board.part(|view| {
        let position = view.game.position();
        (view.players.clone(), view.bidding, position.rules(), position.dice().to_vec())
    });
    let moment = move || (board.phase.get(), game.get());
    let shared = board.traits.shared_screen;
    let on_the_felt = keyed(moment, move |(phase, _)| match phase {
        Phase::Bidding { .. } => {
            (bidding::stage(board), board.slots().hand(board), fanfare::card(board)).into_any()
        }
        Phase::Reveal { .. } => showdown::stage(board),
        Phase::Results => ().into_any(),
    });
    let below = keyed(moment, move |(phase, _)| match phase {
        Phase::Bidding { .. } => view! {
            <div class="dock" class:shared=shared>
                {board.slots().dock(board)}
            </div>
        }
        .into_any(),
        Phase::Reveal { .. } if board.traits.big_screen => keyed(
            move || board.counted.get(),
            move |over| over.then(|| board.slots().after_reveal(board)).into_any(),
        ),
        Phase::Reveal { .. } => reveal::dock(board),
        Phase::Results => results::results(board),
    });
    let bidding = Signal::derive(move || matches!(board.phase.get(), Phase::Bidding { .. }));
    let across = board.part(|view| seats::others(view).len());
    view! {
        <div
            class="felt"
            class:crowded=move || { across.get() > 3 }
            class:six=move || across.get() == 6
            style=("--across", move || across.get().to_string())
            class:shared=move || shared && bidding.get()
            class:reveal=move || matches!(board.phase.get(), Phase::Reveal { .. })
            class:counted=move || !bidding.get() && board.counted.get()
            hidden=move || board.phase.get() == Phase::Results
        >
            <seats::Seats board />
            {on_the_felt}
        </div>
        {below}
    }
    .into_any()
}

/// The dice in play and whether 1s are wild. During a reveal they speak of the round on show.
fn facts(board: Board) -> AnyView {
    let facts = board.part(|view| {
        let ended = view.ended_round();
        let position = ended.map_or(view.game.position(), |round| &round.position);
        let wild =
            ended.and_then(|round| round.reveal()).map_or(position.ones_wild(), |reveal| reveal.ones_wild);
        (position.dice_in_play(), wild)
    });
    let own_lives = board.part(move |view| {
        view.game.position().lives().and(view.game.seat()).map(|seat| board.left_on_show(seat))
    });
    let lives = |left: u8| {
        view! {
            <b class="own-lives" role="img" aria-label=t!(play::lives_left(left))>
                {heart()}
                {left.to_string()}
            </b>
        }
    };
    let chips = move || {
        if board.phase.get() == Phase::Results {
            return view! { <b>{t!(reveal::GAME_OVER)}</b> }.into_any();
        }
        let (dice, wild) = facts.get();
        view! {
            <span class="chip">{t!(common::dice(dice))}{own_lives.get().map(lives)}</span>
            <span class="chip" class:plain-ones=!wild>
                {die(Face::ONE, wild)}
                {t!(play::ones(wild))}
            </span>
        }
        .into_any()
    };
    chips.into_any()
}
