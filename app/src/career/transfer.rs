//! Exporting, importing and erasing.

use leptos::prelude::*;
use table::{
    GameId,
    career::{Career, ImportError},
};

use crate::{
    career::career,
    game::story,
    platform::{browser, files, install, stored::Stored},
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
        career.update(|career| career.get_or_insert_default().erase());
        super::accuracy::accuracies().remove();
        erased();
        outcome.set(Ok(String::new()));
        browser::focus_heading();
    });
    let has_games = move || career.with(|career| career.is_some_and(|career| !career.games().is_empty()));
    view! {
        <section class="transfer">
            <p class="muted">{t!(record::STAYS_HERE)}</p>
            {install::storage_is_erased_when_idle()
                .then(|| view! { <p class="card">{t!(record::SAFARI_ERASES)}</p> })}
            <div class="actions">
                {keyed(has_games, |has_games| has_games.then(|| export_button(None)).into_any())}
                <Button on_press=pick>{icon("up")}{t!(record::IMPORT)}</Button>
            </div>
            <p role="status" class:error=move || outcome.read().is_err()>
                {move || outcome.get().unwrap_or_else(|cause| cause)}
            </p>
            {keyed(
                has_games,
                move |has_games| {
                    has_games
                        .then(|| asking_first(t!(record::ERASE), t!(record::ERASE_SURE), erase))
                        .into_any()
                },
            )}
        </section>
    }
    .into_any()
}

/// For one game, or with `None` for them all.
pub(crate) fn export_button(only: Option<GameId>) -> AnyView {
    let (career, label) =
        (career(), if only.is_some() { t!(record::EXPORT_GAME) } else { t!(record::EXPORT) });
    let export = move || {
        let name =
            only.as_ref().map_or("liars-dice-record.json".into(), |id| format!("liars-dice-game-{id}.json"));
        career.with(|career| career.map(|career| files::save_json(&name, &career.export(only.as_ref()))));
    };
    view! { <Button on_press=export>{icon("install")}{label}</Button> }.into_any()
}

/// Gives what to tell the player, either way.
fn import(stored: Stored<Career>, text: Result<String, ImportError>) -> Result<String, String> {
    let file = text.and_then(|text| Career::import(&text)).map_err(|error| t!(record::refused(error)))?;
    stored.refresh();
    let (mut career, in_file) =
        (stored.with(|career| career.cloned().unwrap_or_default()), file.games().len());
    let held = career.games().len();
    let changed = career.merge(file);
    let added = career.games().len() - held;
    if changed > 0 {
        stored.replace(career).map_err(|_| t!(record::NO_SPACE))?;
        install::keep_storage();
    }
    let (completed, already) = (changed - added, in_file - changed);
    let added = (added > 0 || completed == 0).then(|| t!(record::imported(added, already)));
    Ok(story::paragraph([added, (completed > 0).then(|| t!(record::completed(completed)))]))
}
