//! Steps through a finished game on the board, showdowns and all.

use std::time::Duration;

use engine::Seat;
use leptos::prelude::*;
use table::{GameId, Moment, TableView};

use super::bookmark;
use crate::{
    game::board::{Board, Link, Menu, Slots, bidding, board, reveal},
    platform::{
        browser,
        keys::{Key, on_key},
    },
    text::{Who, t},
    ui::{
        activity::activity,
        art::{icon, open_cup},
        button::Button,
    },
};

const BETWEEN_MOVES: Duration = Duration::from_millis(1800);

/// Each round has a step before each move, and one for its end.
fn steps(game: &TableView) -> Vec<Moment> {
    let of_round = |(round, played): (usize, &engine::Round)| {
        let end = played.position.bids().len() + 1;
        (if played.reveal().is_some() { 0 } else { end }..=end).map(move |after| Moment { round, after })
    };
    game.game.rounds().iter().enumerate().flat_map(of_round).collect()
}

pub(super) fn replay(id: GameId, game: TableView, sender: Option<Seat>, start: Option<Moment>) -> AnyView {
    let steps = steps(&game);
    let reached = bookmark::step(&id).filter(|&step| step < steps.len());
    let step = RwSignal::new(reached.or(steps.iter().position(|&at| Some(at) == start)).unwrap_or(0));
    let watched = id.clone();
    Effect::new(move || bookmark::keep(&watched, step.get()));
    let replay = Replay {
        game: StoredValue::new(game),
        steps: StoredValue::new(steps),
        step,
        playing: RwSignal::new(true),
        sender,
    };
    let view = Memo::new(move |_| {
        let (game, at) = (replay.game.read_value(), replay.at());
        game.during(at, None).or_else(|| game.at_end_of(at.round)).expect("the link held a legal game")
    });
    Effect::new(move || {
        if view.read().game.position().in_round() && replay.playing.get() && activity().is_watching() {
            browser::after(BETWEEN_MOVES, move || replay.go(1));
        }
    });
    // The only command that a watcher sends is for the next round.
    board(Link::without_ai(id, view, Callback::new(move |_| replay.go(1))), replay)
}

#[derive(Clone, Copy)]
struct Replay {
    game: StoredValue<TableView>,
    steps: StoredValue<Vec<Moment>>,
    step: RwSignal<usize>,
    playing: RwSignal<bool>,
    sender: Option<Seat>,
}

impl Replay {
    fn at(self) -> Moment {
        self.steps.read_value()[self.step.get()]
    }

    fn go(self, by: isize) {
        let last = self.steps.read_value().len() - 1;
        self.step.update(|step| *step = step.saturating_add_signed(by).min(last));
    }

    fn step_by_hand(self, by: isize) {
        self.playing.set(false);
        self.go(by);
    }

    fn go_to_round(self, round: usize) {
        self.step.set(self.steps.read_value().iter().position(|at| at.round == round).unwrap_or(0));
        self.playing.set(true);
    }

    fn back_button(self) -> AnyView {
        view! {
            <Button
                class="btn square"
                label=t!(review::PREVIOUS)
                enabled=Signal::derive(move || self.step.get() > 0)
                on_press=move || self.step_by_hand(-1)
            >
                {icon("back")}
            </Button>
        }
        .into_any()
    }
}

impl Slots for Replay {
    fn dock(&self, board: Board) -> AnyView {
        let replay = *self;
        on_key(move |key| {
            if let Key::Step(by) = key {
                replay.step_by_hand(by.into());
                true
            } else {
                false
            }
        });
        let rounds = self.game.read_value().game.rounds().len();
        let label = move || if replay.playing.get() { t!(share::PAUSE) } else { t!(share::PLAY) }.to_owned();
        let round = view! { <span class="muted">{t!(review::round_of(self.at().round + 1, rounds))}</span> };
        view! {
            {bidding::status(board, round.into_any(), ().into_any())}
            <div class="actions">
                {replay.back_button()}
                {board
                    .main_button(
                        Signal::derive(label),
                        move || replay.playing.update(|playing| *playing = !*playing),
                    )}
                <Button class="btn square" label=t!(review::NEXT) on_press=move || replay.step_by_hand(1)>
                    {icon("next")}
                </Button>
            </div>
        }
        .into_any()
    }

    /// The sender's cup, or once they are out that of whoever is on turn.
    fn hand(&self, board: Board) -> AnyView {
        let replay = *self;
        let cup = move || {
            let (view, game) = (board.view.read(), replay.game.read_value());
            let (position, reveal) =
                (view.game.position(), game.game.rounds().get(view.moment().round)?.reveal()?);
            let seat = replay.sender.filter(|&seat| position.dice()[seat] > 0).or(position.turn())?;
            let wanted = position.standing_bid().map(|(_, bid)| bid.face());
            Some(open_cup(&Who::at(&view, seat), reveal.cups[seat].faces(), wanted, position.ones_wild()))
        };
        view! { <div class="watched-cup">{cup}</div> }.into_any()
    }

    fn after_reveal(&self, board: Board) -> AnyView {
        let last = self.step.get() + 1 == self.steps.read_value().len();
        if last && board.view.read().game.position().winner().is_none() {
            return view! {
                <p class="muted">{t!(share::ENDS_HERE)}</p>
                {self.after_game(board)}
            }
            .into_any();
        }
        view! { <div class="actions">{self.back_button()}{reveal::go_on_button(board)}</div> }.into_any()
    }

    fn after_game(&self, board: Board) -> AnyView {
        let replay = *self;
        view! {
            <div class="actions">
                <Button settled=board.settled on_press=move || replay.go_to_round(0)>
                    {t!(share::WATCH_AGAIN)}
                </Button>
                <a class="btn go" href="/">
                    {t!(share::PLAY_YOURSELF)}
                </a>
            </div>
        }
        .into_any()
    }

    fn menu(&self, menu: Menu) -> AnyView {
        let (replay, game) = (*self, self.game.read_value());
        let round = |(number, round): (usize, &engine::Round)| {
            let go = move || {
                menu.open.set(false);
                replay.go_to_round(number);
            };
            let dice = t!(common::dice(round.position.dice_in_play()));
            view! {
                <Button class="card" on_press=go>
                    <b class="grow">{t!(play::round(number + 1))}</b>
                    " "
                    <span class="muted">{dice}</span>
                </Button>
            }
        };
        view! {
            <div class="actions">{menu.rules_button()}{menu.settings_button()}</div>
            <div class="list">{game.game.rounds().iter().enumerate().map(round).collect_view()}</div>
        }
        .into_any()
    }

    fn menu_label(&self) -> (&'static str, &'static str) {
        ("more", t!(share::ROUNDS))
    }
}
