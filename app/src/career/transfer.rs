//! Exporting, importing and erasing.

use leptos::prelude::*;
use table::{
    GameId,
    career::{Career, ImportError, Memory, Progress},
};

use crate::{
    career::{career, daily},
    game::{memory::memory, story},
    platform::{browser, files, install, stored::Stored},
    prefs::stars,
    text::t,
    ui::{art::icon, button::Button, controls::asking_first, keyed::keyed},
};

pub(super) fn transfer(erased: fn()) -> AnyView {
    let career = career();
    let outcome = RwSignal::new(Ok(String::new()));
    let pick = move || {
        outcome.set(Ok(String::new()));
        files::open_text(move |text| _ = outcome.try_set(import(career, text)));
    };
    Effect::new(move || {
        if outcome.with(|outcome| *outcome != Ok(String::new())) {
            browser::scroll_down_when_shown(".transfer [role=status]");
        }
    });
    let erase = Callback::new(move |()| {
        career.change(Career::erase);
        super::accuracy::accuracies().remove();
        daily().set(Default::default());
        stars().set(Default::default());
        memory().change(Memory::wipe);
        erased();
        outcome.set(Ok(String::new()));
        browser::focus_heading();
    });
    let has_anything = move || {
        let Progress { daily, tour, .. } = progress();
        career.read(|career| !career.games().is_empty()) || daily != Default::default() || tour.total() > 0
    };
    view! {
        <section class="transfer">
            <p class="muted">{t!(record::STAYS_HERE)}</p>
            {install::storage_is_erased_when_idle()
                .then(|| view! { <p class="card">{t!(record::SAFARI_ERASES)}</p> })}
            <div class="actions">
                {keyed(has_anything, |has_anything| has_anything.then(|| export_button(None)).into_any())}
                <Button on_press=pick>{icon("up")}{t!(record::IMPORT)}</Button>
            </div>
            <p role="status" class:error=move || outcome.read().is_err()>
                {move || outcome.get().unwrap_or_else(|cause| cause)}
            </p>
            {keyed(
                has_anything,
                move |has_anything| {
                    has_anything
                        .then(|| asking_first(t!(record::ERASE), t!(record::ERASE_SURE), erase))
                        .into_any()
                },
            )}
        </section>
    }
    .into_any()
}

fn progress() -> Progress {
    Progress::new(daily().read(Clone::clone), stars().read(Clone::clone), memory().read(Clone::clone))
}

/// For one game, or with `None` for everything.
pub(crate) fn export_button(only: Option<GameId>) -> AnyView {
    let label = if only.is_some() { t!(record::EXPORT_GAME) } else { t!(record::EXPORT) };
    let export = move || {
        career().read(|career| match &only {
            Some(id) => files::save_json(&format!("liars-dice-game-{id}.json"), &career.export(Some(id))),
            None => files::save_json("liars-dice-record.json", &progress().export_with(career)),
        });
    };
    view! { <Button on_press=export>{icon("install")}{label}</Button> }.into_any()
}

/// Gives what to tell the player, either way.
fn import(stored: Stored<Career>, text: Result<String, ImportError>) -> Result<String, String> {
    let read = |text: String| Ok((Career::import(&text)?, Progress::import(&text)?));
    let (file, progress_in_file) = text.and_then(read).map_err(|error| t!(record::refused(error)))?;
    stored.refresh();
    let (mut career, in_file) = (stored.read(Career::clone), file.games().len());
    let held = career.games().len();
    let changed = career.merge(file);
    let added = career.games().len() - held;
    if changed > 0 {
        stored.replace(career).map_err(|_| t!(record::NO_SPACE))?;
        install::keep_storage();
    }
    let progressed = take_in(progress_in_file)?;
    let (completed, already) = (changed - added, in_file - changed);
    Ok(story::paragraph([
        (added > 0 || (completed == 0 && !progressed)).then(|| t!(record::imported(added, already))),
        (completed > 0).then(|| t!(record::completed(completed))),
        progressed.then(|| t!(record::PROGRESS_ADDED).into()),
    ]))
}

/// Says whether any of it was new.
fn take_in(from_file: Progress) -> Result<bool, String> {
    _ = (daily().refresh(), stars().refresh(), memory().refresh());
    let (before, mut merged) = (progress(), progress());
    merged.merge(from_file);
    if merged == before {
        return Ok(false);
    }
    let Progress { daily: days, tour, memory: known, .. } = merged;
    let stored =
        daily().replace(days).and_then(|()| stars().replace(tour)).and_then(|()| memory().replace(known));
    stored.map(|()| true).map_err(|_| t!(record::NO_SPACE_FOR_PROGRESS).into())
}
