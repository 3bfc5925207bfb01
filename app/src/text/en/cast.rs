//! The five characters, and the faces and cups that people pick from.

use ai::Character;
use table::{Avatar, CupStyle};

pub(crate) const YOUR_LOOK: &str = "Your face and cup";
pub(crate) const AVATAR: &str = "Face";
pub(crate) const CUP: &str = "Cup";

pub(crate) fn profile(character: Character) -> &'static str {
    match character {
        Character::Nori => "Careful, and mostly honest.",
        Character::Mochi => "Bluffs, and bids big when the dice are thin.",
        Character::Yuzu => "Suspicious: quick to call, and fond of exact calls.",
        Character::Taro => "Patient: follows your face and hides its own.",
        Character::Miso => "Switches faces, and loves a bid on 1s.",
    }
}

pub(crate) fn look_of(name: &str) -> String {
    format!("Face and cup of {name}")
}

pub(crate) fn avatar(avatar: Avatar) -> &'static str {
    match avatar {
        Avatar::Fox => "Fox",
        Avatar::Frog => "Frog",
        Avatar::Penguin => "Penguin",
        Avatar::Llama => "Llama",
        Avatar::Bear => "Bear",
        Avatar::Cat => "Cat",
        Avatar::Octopus => "Octopus",
        Avatar::Panda => "Panda",
        Avatar::Owl => "Owl",
        Avatar::Pig => "Pig",
        Avatar::Rabbit => "Rabbit",
        Avatar::Tiger => "Tiger",
    }
}

pub(crate) fn cup(cup: CupStyle) -> &'static str {
    match cup {
        CupStyle::Chili => "Chili",
        CupStyle::Ocean => "Ocean",
        CupStyle::Jade => "Jade",
        CupStyle::Plum => "Plum",
        CupStyle::Ivory => "Ivory",
        CupStyle::Copper => "Copper",
        CupStyle::Midnight => "Midnight",
        CupStyle::Silver => "Silver",
        CupStyle::Gold => "Gold",
        CupStyle::Leather => "Leather",
    }
}
