//! The five characters, and the faces and cups that people pick from.

use ai::Character;
use table::{Avatar, CupStyle};

pub(crate) const YOUR_LOOK: &str = "Tu cara y tu cacho";
pub(crate) const AVATAR: &str = "Cara";
pub(crate) const CUP: &str = "Cacho";

pub(crate) fn profile(character: Character) -> &'static str {
    match character {
        Character::Nori => "Prudente, y casi siempre dice la verdad.",
        Character::Mochi => "Va de farol, y apuesta fuerte con poco.",
        Character::Yuzu => "No se fía: duda pronto y le gusta calzar.",
        Character::Taro => "Paciente: sigue tu pinta y esconde la suya.",
        Character::Miso => "Cambia de pinta, y adora los ases.",
    }
}

pub(crate) fn look_of(name: &str) -> String {
    format!("Cara y cacho de {name}")
}

pub(crate) fn avatar(avatar: Avatar) -> &'static str {
    match avatar {
        Avatar::Fox => "Zorro",
        Avatar::Frog => "Rana",
        Avatar::Penguin => "Pingüino",
        Avatar::Llama => "Llamita",
        Avatar::Bear => "Oso",
        Avatar::Cat => "Gato",
        Avatar::Octopus => "Pulpo",
        Avatar::Panda => "Oso panda",
        Avatar::Owl => "Búho",
        Avatar::Pig => "Cerdo",
        Avatar::Rabbit => "Conejo",
        Avatar::Tiger => "Tigre",
    }
}

pub(crate) fn cup(cup: CupStyle) -> &'static str {
    match cup {
        CupStyle::Chili => "Ají",
        CupStyle::Ocean => "Océano",
        CupStyle::Jade => "Verde jade",
        CupStyle::Plum => "Ciruela",
        CupStyle::Ivory => "Marfil",
        CupStyle::Copper => "Cobre",
        CupStyle::Midnight => "Medianoche",
        CupStyle::Silver => "Plata",
        CupStyle::Gold => "Oro",
        CupStyle::Leather => "Cuero",
    }
}
