//! Has the worker judge a game round by round, and keeps the reports for as long as the page is open.

use ai::coach::Report;
use engine::Seat;
use leptos::prelude::*;
use table::{GameId, TableView};

use crate::{game::thinking, platform::shared::shared};

#[derive(Clone, Copy, Default)]
struct Reports(RwSignal<Vec<((GameId, Seat), Report)>>);

#[derive(Clone, Copy)]
pub(crate) struct Judging {
    /// Of the rounds judged so far.
    pub(crate) report: Memo<Report>,
    /// Those in which the seat had dice.
    pub(crate) rounds: usize,
}

impl Judging {
    /// It goes on for as long as the calling component lives. An AI's move waits for one round at most.
    pub(crate) fn start(id: GameId, view: TableView, seat: Seat) -> Self {
        let (Reports(reports), key) = (shared(Reports::default), (id, seat));
        let place = reports.read_untracked().iter().position(|(known, _)| *known == key);
        let place = place.unwrap_or_else(|| {
            reports.write().push((key, Report::default()));
            reports.read_untracked().len() - 1
        });
        let rounds = view.game.rounds().iter().filter(|round| round.position.dice()[seat] > 0).count();
        let report = Memo::new(move |_| reports.read()[place].1.clone());
        Effect::new(move || {
            let round = report.read().0.len();
            if round < rounds {
                thinking::ask_to_judge(&view, round, seat, move |judged| {
                    let Report(report) = &mut reports.write()[place].1;
                    // Two screens may be waiting for the same round.
                    if report.len() == round {
                        report.push(judged);
                    }
                });
            }
        });
        Self { report, rounds }
    }

    pub(crate) fn is_done(self) -> bool {
        self.report.read().0.len() >= self.rounds
    }
}
