//! The night as a picture to share. `public/picture.js` draws it.

use leptos::prelude::*;
use serde::Serialize;
use table::night::{Night, Standing};

use super::{figure, headline, mood, name};
use crate::{
    platform::{browser, files},
    text::t,
    ui::{
        art::{Mood, icon},
        button::Button,
        guard::settled,
    },
};

#[derive(Serialize)]
struct Poster {
    title: String,
    caption: String,
    standings: Vec<Entry>,
    awards: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    /// A place, or an award.
    label: String,
    name: String,
    /// The symbols of the sprite that make its face.
    face: [String; 2],
    line: String,
}

impl Entry {
    fn new(label: String, standing: &Standing, mood: Mood, line: String) -> Self {
        let head = standing
            .player
            .character()
            .map_or(standing.avatar.to_string(), |character| character.name().into());
        Self { label, name: name(standing).into(), face: [head, format!("mood-{}", mood.name())], line }
    }
}

fn poster(night: &Night) -> Poster {
    let standings = night.standings().into_iter().map(|(place, standing)| {
        let wins = if standing.wins > 0 { t!(room::wins(standing.wins)) + " · " } else { String::new() };
        Entry::new(t!(reveal::place(place)), standing, Mood::Glad, wins + &figure(standing))
    });
    let awards = night.awards().into_iter().map(|(award, by, moment)| {
        Entry::new(t!(night::award(award)).into(), by, mood(award), t!(night::story(award, by, moment)))
    });
    Poster {
        title: headline(night, true),
        caption: format!("{} · {} · {}", t!(home::TITLE), t!(night::games(night.games())), browser::host()),
        standings: standings.collect(),
        awards: awards.collect(),
    }
}

pub(crate) fn share_button(night: &Night) -> AnyView {
    let (poster, failed) = (serde_json::to_string(&poster(night)).unwrap_or_default(), RwSignal::new(false));
    let share =
        move || files::share_picture("liars-dice-night.png", &poster, move || _ = failed.try_set(true));
    view! {
        <Button settled=settled(|| ()) on_press=share>
            {icon("share")}
            {t!(night::SHARE)}
        </Button>
        {move || {
            failed
                .get()
                .then(|| {
                    view! {
                        <p class="error" role="alert">
                            {t!(night::NO_PICTURE)}
                        </p>
                    }
                })
        }}
    }
    .into_any()
}
