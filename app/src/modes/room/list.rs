//! The device's rooms on the home screen, those that wait for the player first, and their count on the app's icon.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use table::room::{Code, Rival, Stage, Summary};

use super::{
    InRoom,
    api::{self, MOST_ROOMS_AT_ONCE, Pass},
    memory::{self, Place},
    slow::hours_left,
};
use crate::{
    platform::{browser, push},
    text::t,
    ui::{
        activity::activity,
        art::{Mood, Portrait, cup, face, icon},
        fold::fold,
        keyed::keyed,
    },
};

const BETWEEN_LOOKS: Duration = Duration::from_secs(30);
/// The rest are folded away, unless they wait for the player.
const SHOWN_AT_FIRST: usize = 2;

#[derive(Clone, PartialEq)]
struct Entry {
    code: Code,
    summary: Option<Summary>,
    /// The game is over, and this device has yet to show how.
    unseen_ending: bool,
    closes_in_hours: Option<u64>,
}

impl Entry {
    fn of(place: &Place) -> Self {
        let unseen = |summary: &Summary| {
            let over = matches!(summary.stage, Stage::YouWon | Stage::WonBy(_));
            over && summary.left.is_some() && place.seen < Some(summary.progress)
        };
        let unseen_ending = place.summary.as_ref().is_some_and(unseen);
        let closes_in_hours = place
            .summary
            .as_ref()
            .filter(|summary| summary.slow)
            .and_then(|summary| hours_left(summary.expires_at));
        Self { code: place.admission.code, summary: place.summary.clone(), unseen_ending, closes_in_hours }
    }

    fn is_own_turn(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.stage == Stage::YourTurn)
    }

    /// The lowest comes first.
    fn rank(&self) -> u8 {
        match self.summary.as_ref().map(|summary| &summary.stage) {
            Some(Stage::YourTurn) => 0,
            _ if self.unseen_ending => 1,
            Some(Stage::CanStart) => 1,
            Some(Stage::YouWon | Stage::WonBy(_)) => 3,
            _ => 2,
        }
    }
}

/// Among equals, the latest visited comes first.
fn entries() -> Vec<Entry> {
    let listed = |memory: &memory::RoomMemory| {
        memory.places.iter().rev().filter(|place| place.is_listed()).map(Entry::of).collect()
    };
    let entries: Vec<Entry> = memory::stored().read(listed);
    (0..=3).flat_map(|rank| entries.iter().filter(move |entry| entry.rank() == rank).cloned()).collect()
}

pub(crate) fn list() -> AnyView {
    let refresh = || refresh(|_| true);
    Effect::new(move |earlier: Option<()>| match (activity().is_visible(), earlier) {
        (true, _) => {
            refresh();
            browser::every(BETWEEN_LOOKS, refresh);
        }
        (false, None) => refresh(),
        (false, Some(())) => {}
    });
    browser::on_window("online", move |_| refresh());
    show_count_on_the_icon();
    // The clock has moved on when the page is seen again.
    keyed(
        || (activity().is_visible(), entries()).1,
        |mut entries| {
            let shown = entries.iter().filter(|entry| entry.is_own_turn()).count().max(SHOWN_AT_FIRST);
            let rest = if entries.len() > shown + 1 { entries.split_off(shown) } else { Vec::new() };
            let more = (!rest.is_empty()).then(|| {
                let label = view! { <span>{t!(slow::more_rooms(rest.len()))}</span> };
                fold(label.into_any(), move || rest.iter().map(card).collect_view().into_any())
            });
            let rooms = || {
                view! {
                    <div class="rooms" role="group" aria-label=t!(slow::YOUR_ROOMS)>
                        {entries.iter().map(card).collect_view()}
                        {more}
                    </div>
                }
            };
            (!entries.is_empty()).then(rooms).into_any()
        },
    )
}

/// Keeps the list's line for a room up to date while the player is in it.
pub(super) fn follow(room: InRoom) {
    let summary = Memo::new(move |_| room.view.read().summary(room.connection.table.read().as_ref()));
    Effect::new(move || {
        let summary = summary.get();
        untrack(|| memory::change_place(room.code, |place| place.summary = Some(summary)));
    });
    // The icon counts the other slow rooms too, and they may have moved on.
    Effect::new(move || {
        if activity().is_visible() {
            refresh(|place| place.admission.code != room.code && place.is_slow());
        }
    });
    show_count_on_the_icon();
}

fn show_count_on_the_icon() {
    let waiting = Memo::new(|_| {
        let addresses =
            entries().into_iter().filter(Entry::is_own_turn).map(|entry| format!("/r/{} ", entry.code));
        addresses.collect::<String>()
    });
    Effect::new(move || {
        if activity().is_visible() {
            push::show_turns(&waiting.read());
        }
    });
}

/// If there is no answer, the list stays as it was last known.
fn refresh(wanted: impl Fn(&Place) -> bool) {
    let asked: Vec<Place> = untrack(|| {
        memory::stored().read(|memory| {
            let places = memory.places.iter().rev().filter(|place| wanted(place));
            places.take(MOST_ROOMS_AT_ONCE).cloned().collect()
        })
    });
    if asked.is_empty() {
        return;
    }
    let pass = |place: &Place| Pass { code: place.admission.code, token: place.admission.token.clone() };
    spawn_local(async move {
        let Ok(summaries) = api::summaries(asked.iter().map(pass).collect()).await else { return };
        memory::remember(|memory| {
            for (asked, summary) in asked.iter().zip(summaries) {
                // A slow answer must not replace what the player has seen in the room since.
                let unchanged =
                    |place: &&mut Place| place.admission == asked.admission && place.summary == asked.summary;
                if let Some(place) = memory.places.iter_mut().find(unchanged) {
                    (place.shut_out, place.summary) = (summary.is_none(), summary);
                }
            }
        });
    });
}

fn card(entry: &Entry) -> AnyView {
    let room = t!(slow::room(entry.code.as_str()));
    let rivals = entry.summary.as_ref().map_or(&[][..], |summary| &summary.rivals);
    let names: Vec<&str> = rivals.iter().map(|rival| rival.name.as_str()).collect();
    let (title, line) = match &entry.summary {
        None => (room, None),
        Some(_) if entry.unseen_ending => (t!(slow::game_over(&names)), Some(t!(slow::SEE_THE_END).into())),
        Some(summary) => {
            (t!(slow::title(&summary.stage, &names)), Some(state_of_play(summary).unwrap_or(room)))
        }
    };
    let closing = entry.closes_in_hours.filter(|_| entry.rank() < 3).map(|hours| t!(slow::closes_in(hours)));
    let mood = if entry.is_own_turn() { Mood::Sly } else { Mood::Calm };
    view! {
        <a class="card way" class:waits={entry.rank() < 2} href=format!("/r/{}", entry.code)>
            <span class="picture">{rivals.first().map_or_else(cup, |rival| picture(rival, mood))}</span>
            <span class="grow">
                <b>{title}</b>
                " "
                <span class="muted">{line}</span>
                " "
                <span class="error">{closing}</span>
            </span>
            {icon("next")}
        </a>
    }
    .into_any()
}

fn state_of_play(summary: &Summary) -> Option<String> {
    let own = summary.left.filter(|_| summary.is_unfinished())?;
    let own = if summary.for_lives { t!(common::lives(own)) } else { t!(common::dice(own)) };
    let rivals: Vec<String> =
        summary.rivals.iter().filter_map(|rival| Some(rival.left?.to_string())).collect();
    let score = t!(slow::score(&own, &rivals.join(", ")));
    Some(summary.bid.map_or(score.clone(), |bid| format!("{} · {score}", t!(slow::stands(bid)))))
}

fn picture(rival: &Rival, mood: Mood) -> AnyView {
    match rival.character {
        Some(character) => view! { <Portrait character mood /> }.into_any(),
        None => face(rival.avatar, mood),
    }
}
