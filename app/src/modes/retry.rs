//! One moment of a reviewed game, played again to its showdown. Nothing of it is saved.

use ai::coach::Decision;
use leptos::prelude::*;
use table::{Retry, Table};

use crate::{
    game::{
        board::{Board, Link, Menu, Slots, bidding, board, composer::composer, seats},
        reasons,
        review::card::{tone, verdict_pill},
        thinking,
    },
    platform::{browser, stored::Stored},
    prefs::settings_form,
    text::t,
    ui::{
        controls::loading,
        keyed::{keyed, translated},
    },
};

/// `back` is the address of the review.
pub(crate) fn page(retry: Retry, back: String) -> AnyView {
    let (retry, dealt) = (StoredValue::new(retry), RwSignal::new(None::<Table>));
    let deal = Callback::new(move |()| {
        thinking::ask_to_deal(retry.get_value(), browser::fresh_seed(), move |table| {
            _ = dealt.try_set(Some(table))
        });
    });
    deal.run(());
    let game = move |table: Table| {
        let (start, link) = (table.moment().after, Stored::unsaved(table).run());
        board(link, Again { start, verdict: first_verdict(link, start), back: back.clone(), deal })
    };
    keyed(move || dealt.get(), move |table| table.map_or_else(|| translated(loading), &game))
}

/// On the first move that the player made this time, once the round is over.
fn first_verdict(link: Link, start: usize) -> RwSignal<Option<Decision>> {
    let verdict = RwSignal::new(None);
    Effect::new(move || {
        let view = link.view.read();
        if let Some(seat) = view.owner().filter(|_| view.ended_round().is_some()) {
            thinking::ask_to_judge(&view, view.game.rounds().len() - 1, seat, move |round| {
                verdict.try_set(round.decisions.into_iter().find(|decision| decision.after >= start));
            });
        }
    });
    verdict
}

struct Again {
    /// The bids that were made before the moment.
    start: usize,
    verdict: RwSignal<Option<Decision>>,
    back: String,
    deal: Callback<()>,
}

impl Slots for Again {
    fn dock(&self, board: Board) -> AnyView {
        (bidding::status(board, seats::own_last_bid(board), ().into_any()), composer(board)).into_any()
    }

    fn banner(&self, board: Board) -> AnyView {
        let start = self.start;
        let fresh = board.part(move |view| view.game.position().in_round() && view.moment().after == start);
        let tip = || view! { <p class="tip hint">{t!(review::FRESH_DICE)}</p> };
        view! { <div class="tips">{move || fresh.get().then(tip)}</div> }.into_any()
    }

    fn outcome(&self, board: Board) -> AnyView {
        let verdict = self.verdict;
        let told = move |decision: Decision| {
            let view = board.view.read_untracked();
            let reason = view.owner().map(|seat| reasons::for_verdict(&view, seat, &decision));
            // The dock has room for one of the two.
            let reason = reason.map(|reason| reason.lesson.unwrap_or(reason.facts));
            view! { <p class=format!("story {}", tone(&decision))>{verdict_pill(&decision)}" "{reason}</p> }
        };
        view! { <div aria-live="polite">{move || verdict.get().map(told)}</div> }.into_any()
    }

    fn after_reveal(&self, board: Board) -> AnyView {
        let deal = self.deal;
        view! {
            <div class="actions">
                <a class="btn" href=self.back.clone()>
                    {t!(review::BACK_TO_REVIEW)}
                </a>
                {board.main_button(t!(review::AGAIN), move || deal.run(()))}
            </div>
        }
        .into_any()
    }

    fn after_game(&self, board: Board) -> AnyView {
        self.after_reveal(board)
    }

    fn menu(&self, menu: Menu) -> AnyView {
        (menu.rules_button(), settings_form()).into_any()
    }

    fn way_back(&self) -> (String, &'static str) {
        (self.back.clone(), t!(review::BACK_TO_REVIEW))
    }
}
