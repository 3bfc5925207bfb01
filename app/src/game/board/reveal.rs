//! The end of a round: the cups lift, the count ticks up die by die, and then the verdict falls.

use std::time::Duration;

use engine::{Change, Ending, Reveal, Round, Seat};
use leptos::prelude::*;
use table::{Command, TableView};

use super::{Board, ghost, seats, sounds, talk, tips};
use crate::{
    game::{rounds::avatar, story},
    platform::{browser, sound::Sound},
    prefs::play_sound,
    text::{Who, t},
    ui::art::{Mood, bid_tag, cup, die, icon},
};

/// Matches the `lift` animation in the style sheet.
const CUPS_LIFT: Duration = Duration::from_millis(1200);
const SLOWEST_TICK: Duration = Duration::from_millis(330);
const WHOLE_COUNT: Duration = Duration::from_millis(1900);
const SUSPENSE: Duration = Duration::from_millis(500);

pub(super) fn lifted_cups(board: Board) -> AnyView {
    let view = board.view.get();
    let round = view.ended_round().expect("between rounds there is one behind");
    let tally = start_count(board, round.reveal().map_or(0, |reveal| reveal.found));
    round.reveal().map_or_else(void_round, |reveal| {
        (heading(&view, round, reveal, tally), cups(board, &view, reveal, tally)).into_any()
    })
}

pub(super) fn dock(board: Board) -> AnyView {
    let slots = board.slots();
    view! {
        <div class="dock" class:counted=move || board.counted.get()>
            <div class="outcome after-count">
                {slots.banner(board)} {tips::tip(board)} {slots.outcome(board)}
                {ghost::round_scores(&board.view.read())}
            </div>
            {slots.after_reveal(board)}
        </div>
    }
    .into_any()
}

/// What the call cost, with a word from a character.
pub(super) fn outcome(board: Board) -> AnyView {
    let view = board.view.get();
    let round = view.ended_round().expect("between rounds there is one behind");
    let affected = match round.ending {
        Ending::Forfeit(seat) => seat,
        Ending::Reveal(Reveal {
            change: Change::Lost(seat) | Change::Regained(seat) | Change::Kept(seat),
            ..
        }) => seat,
    };
    let (speaker, remark) = talk::on_reveal(&view.players, round).unzip();
    let speaker = speaker.unwrap_or(affected);
    let mood = round.reveal().map_or(Mood::Calm, |reveal| mood_after(reveal, speaker));
    view! {
        <p class="card speech">
            {avatar(&view, speaker, mood)}
            <span>
                {remark.map(|remark| view! { <q class="talk">{remark}</q> })}
                <b>{story::consequence(&view, round)}</b>" "{story::what_next(&view)}
            </span>
        </p>
    }
    .into_any()
}

/// To the next round, or to the results.
pub(crate) fn go_on_button(board: Board) -> AnyView {
    match board.view.read().game.position().winner() {
        Some(_) => board.main_button(t!(reveal::SEE_RESULTS), move || board.show_results()),
        None => board.main_button(t!(reveal::NEXT_ROUND), move || board.send(Command::NextRound)),
    }
}

fn void_round() -> AnyView {
    view! {
        <div class="stage void">
            <div class="hand-over">
                <h2>{t!(reveal::VOID)}</h2>
                {cup()}
            </div>
        </div>
    }
    .into_any()
}

/// The number of dice counted so far.
fn start_count(board: Board, found: u8) -> Signal<u8> {
    let at_once = browser::prefers_reduced_motion();
    let tally = RwSignal::new(0);
    board.counted.set(at_once);
    let verdict = sounds::verdict(board);
    Effect::new(move || {
        if let Some(sound) = verdict.filter(|_| board.counted.get()) {
            browser::after(if at_once { SUSPENSE } else { Duration::ZERO }, move || play_sound(sound));
        }
    });
    if !at_once {
        let tick = SLOWEST_TICK.min(WHOLE_COUNT / u32::from(found.max(1)));
        for die in 0..found {
            browser::after(CUPS_LIFT + tick * die.into(), move || {
                tally.set(die + 1);
                play_sound(Sound::Count);
            });
        }
        browser::after(CUPS_LIFT + tick * found.saturating_sub(1).into() + SUSPENSE, move || {
            board.counted.set(true)
        });
    }
    Signal::derive(move || if board.counted.get() { found } else { tally.get() })
}

fn heading(view: &TableView, round: &Round, reveal: &Reveal, tally: Signal<u8>) -> AnyView {
    let claim = reveal.claim;
    view! {
        <div class="stage">
            <p class="chip">
                <span>{t!(reveal::called(&Who::at(view, claim.caller), claim.call))}</span>
                {bid_tag(claim.bid, reveal.ones_wild)}
                <span class="spoken">{t!(common::bid(claim.bid))}</span>
            </p>
            <p class="tally" class:odd=move || tally.get() % 2 == 1>
                <b>{move || tally.get().to_string()}</b>
                " "
                <small>{move || t!(reveal::target(claim.call, claim.bid.count(), tally.get()))}</small>
            </p>
            <h2 class="after-count">{story::verdict(view, reveal)}</h2>
            <p class="muted after-count">{story::count(round, reveal)}</p>
            <p class="shout" aria-hidden="true">
                {t!(play::call(claim.call))}
            </p>
        </div>
    }
    .into_any()
}

fn cups(board: Board, view: &TableView, reveal: &Reveal, tally: Signal<u8>) -> AnyView {
    let mut hits = 0;
    let row = |seat: Seat| {
        let who = Who::at(view, seat);
        let faces = reveal.cups[seat].faces();
        let slots = faces.iter().enumerate().map(|(index, &face)| {
            let counts = face.counts_as(reveal.claim.bid.face(), reveal.ones_wild);
            hits += u8::from(counts);
            let turn_in_count = counts.then_some(hits);
            let lost = reveal.change == Change::Lost(seat) && index + 1 == faces.len();
            let counted = move || turn_in_count.is_some_and(|turn| turn <= tally.get());
            view! {
                <span class="slot" class:miss=!counts class:hit=counted class:lost=lost>
                    {die(face, reveal.ones_wild)}
                    {lost.then(|| die(face, reveal.ones_wild))}
                </span>
            }
        });
        let slots = slots.collect_view();
        let badge = match reveal.change {
            Change::Lost(loser) if loser == seat => Some(("badge loss after-count", "minus")),
            Change::Regained(winner) if winner == seat => Some(("badge gain after-count", "plus")),
            _ => None,
        };
        let (before, after) = (mood_before(reveal, seat), mood_after(reveal, seat));
        let mood = Signal::derive(move || if board.counted.get() { after } else { before });
        view! {
            <li
                class="shown"
                class:own=view.game.seat() == Some(seat)
                style=("--side", seats::side(view, seat))
            >
                <span class="figure">
                    {avatar(view, seat, mood)}
                    {badge
                        .map(|(class, sign)| {
                            view! {
                                <span class=class aria-hidden="true">
                                    {icon(sign)}
                                    "1"
                                </span>
                            }
                        })}
                </span>
                {seats::short_name(&t!(common::name(&who))).attr("aria-hidden", "true")}
                <span class="dice" role="img" aria-label=t!(reveal::cup(&who, faces))>
                    {slots}
                    {cup()}
                </span>
            </li>
        }
    };
    let order = view.game.seat().into_iter().chain(seats::others(view));
    let rows = order.filter(|&seat| !reveal.cups[seat].faces().is_empty()).map(row).collect_view();
    view! { <ul class="cups">{rows}</ul> }.into_any()
}

fn mood_before(reveal: &Reveal, seat: Seat) -> Mood {
    match seat {
        _ if seat == reveal.claim.caller => Mood::Sly,
        _ if seat == reveal.claim.bidder => Mood::Worried,
        _ => Mood::Thinking,
    }
}

fn mood_after(reveal: &Reveal, seat: Seat) -> Mood {
    match seat {
        _ if reveal.change == Change::Lost(seat) => Mood::Caught,
        _ if seat == reveal.claim.caller || seat == reveal.claim.bidder => Mood::Glad,
        _ => Mood::Calm,
    }
}
