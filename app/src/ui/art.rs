//! Pictures, drawn from the sprite in `public/art.svg`. Their owners name them, but for an open cup.

use ai::Character;
use engine::{Bid, Face};
use leptos::prelude::*;
use table::room::Emote;

use crate::text::{Who, t};

/// One symbol of the sprite.
pub(crate) fn symbol(class: &'static str, id: &str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{id}") />
        </svg>
    }
    .into_any()
}

pub(crate) fn icon(name: &str) -> AnyView {
    symbol("icon", &format!("icon-{name}"))
}

pub(crate) fn cup() -> AnyView {
    symbol("cup", "cup")
}

/// A wild 1 shows a star.
pub(crate) fn die(face: Face, ones_wild: bool) -> AnyView {
    if ones_wild && face == Face::ONE {
        symbol("die", "face-wild")
    } else {
        symbol("die", &format!("face-{face}"))
    }
}

/// "4 ×" and a die.
pub(crate) fn bid_tag(bid: Bid, ones_wild: bool) -> AnyView {
    view! {
        <span class="bid-tag" aria-hidden="true">
            <b>{bid.count().to_string()}</b>
            <small>"×"</small>
            {die(bid.face(), ones_wild)}
        </span>
    }
    .into_any()
}

/// One player's dice, with those lit that count as `wanted`.
pub(crate) fn open_cup(who: &Who, faces: &[Face], wanted: Face, ones_wild: bool) -> AnyView {
    let slot = |&face: &Face| {
        view! {
            <span class=if face.counts_as(wanted, ones_wild) {
                "slot hit"
            } else {
                "slot"
            }>{die(face, ones_wild)}</span>
        }
    };
    view! {
        <p class="old-cup" role="img" aria-label=t!(reveal::cup(who, faces))>
            <span class="name grow">{t!(common::name(who))}</span>
            {faces.iter().map(slot).collect_view()}
        </p>
    }
    .into_any()
}

/// A person's picture: their initial, on one of six colours.
pub(crate) fn initial(name: &str, colour: usize) -> AnyView {
    let initial: String = name.chars().take(1).collect();
    view! {
        <span class="avatar person" data-colour=(colour % 6).to_string() aria-hidden="true">
            <b>{initial}</b>
        </span>
    }
    .into_any()
}

pub(crate) fn emote_face(emote: Emote) -> AnyView {
    let mood = match emote {
        Emote::Hmm => Mood::Sly,
        Emote::Ha => Mood::Glad,
        Emote::Wow => Mood::Worried,
        Emote::Oops => Mood::Caught,
        Emote::Nice => Mood::Calm,
        Emote::Hurry => Mood::Asleep,
    };
    view! {
        <svg class="avatar emote" aria-hidden="true">
            <use href="#smiley" />
            <use href=format!("#mood-{}", mood.name()) />
        </svg>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Worried,
    Sly,
    Glad,
    Caught,
    Asleep,
}

impl Mood {
    fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Thinking => "thinking",
            Self::Worried => "worried",
            Self::Sly => "sly",
            Self::Glad => "glad",
            Self::Caught => "caught",
            Self::Asleep => "asleep",
        }
    }
}

#[component]
pub(crate) fn Portrait(character: Character, #[prop(into)] mood: Signal<Mood>) -> impl IntoView {
    view! {
        <svg class="avatar" aria-hidden="true" data-mood=move || mood.get().name()>
            <use href=format!("#{}", character.name()) />
            <use href="#cheeks" />
            <use href=move || format!("#mood-{}", mood.get().name()) />
        </svg>
    }
    .into_any()
}
