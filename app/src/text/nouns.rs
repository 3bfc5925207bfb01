//! The kinds of thing that messages are about, or are made of.

use engine::Ones;
use serde::{Deserialize, Serialize};

/// One of a set of options: its name, and a line on it where the name needs one.
pub(crate) type Labels = (String, &'static str);

/// A rule that the guided game leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HouseRule {
    Aces,
    AlwaysWild,
    NeverWild,
    Calza,
    SpotOn,
    Palifico,
    StrictPalifico,
    Difference,
    Lives,
}

/// A part of the rulebook.
pub(crate) struct Section {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) blocks: Vec<Block>,
}

pub(crate) enum Block {
    Text(String),
    Steps(&'static [&'static str]),
    /// Lines that each begin with a name.
    Terms(Vec<(&'static str, &'static str)>),
    /// Whether each of the bids may follow the first, under a setting of the 1s.
    Raises(Ones, &'static str, &'static [&'static str]),
    /// One hand, with the dice lit that count as this face.
    Hand {
        face: u8,
        ones_wild: bool,
    },
    /// The worked example's cups.
    Example,
    Keys,
}
