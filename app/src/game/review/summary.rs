//! What a game adds up to: the accuracy and the luck, the bluffs that got past, and the habits.

use ai::coach::{Report, bluffs_past};
use engine::Loss;
use leptos::prelude::*;

use super::Reviewed;
use crate::{
    game::rounds::avatar,
    text::{Who, t},
    ui::{art::Mood, button::Button, keyed::keyed},
};

pub(super) fn score(game: &Reviewed) -> AnyView {
    let loss = game.view.game.position().rules().loss;
    let (judging, recent, hinted) = (game.judging, game.recent, game.view.hinted);
    let progress = move || (100 * judging.report.read().0.len() / judging.rounds.max(1)).to_string();
    let accuracy = move || judging.is_done().then(|| judging.report.read().accuracy());
    let dial = keyed(accuracy, move |accuracy| match accuracy {
        None => view! { <p class="ring waiting" style=("--filled", progress)></p> }.into_any(),
        Some(accuracy) => accuracy.map(ring).into_any(),
    });
    let lines = keyed(accuracy, move |accuracy| match accuracy {
        None => view! { <p class="muted">{t!(review::JUDGING)}</p> }.into_any(),
        Some(None) => view! { <p>{t!(review::NO_MOVES)}</p> }.into_any(),
        Some(Some(_)) => figures(&judging.report.read(), loss, recent),
    });
    view! {
        <section class="panel score">
            {dial} <div class="grow">
                <h2>
                    {t!(review::ACCURACY)}" "
                    {hinted.then(|| view! { <small class="chip">{t!(review::WITH_HINTS)}</small> })}
                </h2>
                {lines}
            </div>
        </section>
    }
    .into_any()
}

fn ring(accuracy: u8) -> AnyView {
    let class = match accuracy {
        75.. => "ring good",
        50.. => "ring fair",
        _ => "ring mistake",
    };
    view! {
        <p
            class=class
            style=("--filled", accuracy.to_string())
            role="img"
            aria-label=t!(review::out_of_100(accuracy))
        >
            {accuracy.to_string()}
        </p>
    }
    .into_any()
}

fn figures(report: &Report, loss: Loss, recent: Signal<Option<(usize, u8)>>) -> AnyView {
    let mistakes = report.decisions().filter(|decision| decision.verdict().is_mistake()).count();
    let (luck, workings) =
        t!(review::luck((10.0 * report.luck()).round() as i32, report.showdowns().1, loss));
    let recent = move || recent.get().map(|(games, mean)| t!(review::recent(games, mean)));
    view! {
        <p class="muted">{t!(review::tally(report.decisions().count(), mistakes))}</p>
        <p class="muted">{recent}</p>
        <p class="luck">
            <b>{luck}</b>
        </p>
        <p class="muted workings">{workings}</p>
    }
    .into_any()
}

pub(super) fn bluffers(game: &Reviewed) -> AnyView {
    let (view, step) = (&game.view, game.step);
    let card = |bluffer: usize| {
        let mut rounds = Vec::new();
        for (number, round) in view.game.rounds().iter().enumerate() {
            let own =
                |&(after, by): &(usize, usize)| by == bluffer && !view.stand_in_moved(number, after + 1);
            rounds.extend(bluffs_past(round, game.seat).filter(own).map(|_| number));
        }
        let headline = t!(review::bluffs_past(&Who::at(view, bluffer), rounds.len() as u8));
        rounds.dedup();
        let link = |&round: &usize| {
            view! {
                <Button class="tool link" on_press=move || step.go_to_round(round)>
                    {t!(play::round(round + 1))}
                </Button>
            }
        };
        (!rounds.is_empty()).then(|| {
            view! {
                <section class="panel bluffer">
                    {avatar(view, bluffer, Mood::Sly)} <div class="grow">
                        <b>{headline}</b>
                        <p>{rounds.iter().map(link).collect_view()}</p>
                    </div>
                </section>
            }
        })
    };
    (0..view.players.len()).map(card).collect_view().into_any()
}

pub(super) fn habits(report: &Report) -> AnyView {
    let habits = report.habits();
    let line = |&(habit, times): &(_, usize)| {
        let (name, line) = t!(review::habit(habit, times));
        view! {
            <p>
                <b>{name}"."</b>
                " "
                {line}
            </p>
        }
    };
    let lines = habits.iter().map(line).collect_view();
    (!habits.is_empty())
        .then(|| {
            view! {
                <section class="panel habits">
                    <h2>{t!(review::HABITS)}</h2>
                    {lines}
                </section>
            }
        })
        .into_any()
}
