//! The daily five. `/daily` is today's, `?day=DATE` an earlier day's, `&see=N` the solution of one that has
//! been answered, and `?practice` goes on from there.

mod marks;
mod practice;
mod summary;

use engine::Move;
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
pub(crate) use marks::tile;
use table::daily::{Answer, Bank, Day, PER_DAY};

use crate::{
    career::daily,
    game::puzzle::{Frame, Solution, question, solution},
    platform::{calendar, install},
    text::t,
    ui::{
        controls::way_home,
        keyed::{keyed, translated},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Question(usize),
    Solution(usize, Move),
    Summary,
}

pub(crate) fn page() -> AnyView {
    let query = use_query_map();
    keyed(
        move || query.with(|query| (query.get("practice").is_some(), query.get("day"), query.get("see"))),
        |(practice, date, see)| {
            if practice {
                return practice::page();
            }
            let now = calendar::now();
            // A friend further east may already be in tomorrow.
            let asked = date.and_then(|date| calendar::from_iso(&date)).filter(|&day| day <= now.day + 1);
            let day = asked.unwrap_or_else(|| daily().read(|daily| daily.day_to_play(now)));
            of_day(day, see.and_then(|see| see.parse::<usize>().ok()?.checked_sub(1)))
        },
    )
}

fn address(day: Day) -> String {
    if day == calendar::now().day { "/daily".into() } else { dated(day) }
}

fn dated(day: Day) -> String {
    format!("/daily?day={}", calendar::to_iso(day))
}

fn address_of_solution(day: Day, number: usize) -> String {
    format!("{}&see={}", dated(day), number + 1)
}

/// The day stays the same for as long as it is on screen, past midnight too.
fn of_day(day: Day, see: Option<usize>) -> AnyView {
    let navigate = use_navigate();
    let go = Callback::new(move |to: String| {
        navigate(&to, NavigateOptions { replace: true, ..Default::default() })
    });
    // The address changes a moment after the answer, and the next puzzle must not show in between.
    let answering = RwSignal::new(false);
    let screen = Memo::new(move |before: Option<&Screen>| {
        let answers = daily().read(|daily| daily.answers(day).to_vec());
        match (before, see.and_then(|number| Some((number, answers.get(number)?.action)))) {
            (Some(&before), _) if answering.get() => before,
            (_, Some((number, action))) => Screen::Solution(number, action),
            _ if answers.len() < PER_DAY => Screen::Question(answers.len()),
            _ => Screen::Summary,
        }
    });
    let frame = Frame {
        title: || t!(daily::TITLE),
        day: Some(day).filter(|&day| day != calendar::now().day),
        way_back: way_home,
        badge: Callback::new(move |()| marks::of_day(day)),
    };
    keyed(
        move || screen.get(),
        move |screen| match screen {
            Screen::Question(number) => {
                let puzzle = Bank::shipped().daily(day, number);
                let right = puzzle.right_answers().to_vec();
                question(&puzzle, frame, move |action| {
                    answering.set(true);
                    let answer = Answer { action, right: right.contains(&action) };
                    daily().change(|daily| daily.answer(day, number, answer, calendar::now()));
                    install::keep_storage();
                    go.run(address_of_solution(day, number));
                })
            }
            Screen::Solution(number, answer) => {
                let puzzle = Bank::shipped().daily(day, number);
                // An imported answer may have been given to another bank.
                let answer = if puzzle.view().may(answer) { answer } else { puzzle.right_answers()[0] };
                let done = daily().read(|daily| daily.answers(day).len() == PER_DAY);
                let label: fn() -> _ = if done { || t!(daily::TO_SUMMARY) } else { || t!(daily::NEXT) };
                let next = (label, Callback::new(move |()| go.run(address(day))));
                solution(Solution { puzzle, answer, frame, next, shows_cups: true })
            }
            Screen::Summary => translated(move || summary::screen(day)),
        },
    )
}
