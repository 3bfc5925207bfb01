//! The table during a round.

use engine::{Bid, Call, Face};

use super::{
    common,
    grammar::{all_of, does, one_or_many},
};
use crate::text::{Who, capitals::capitalised, percent::percent};

pub(crate) const BID: &str = "Apostar";
pub(crate) const UNDO: &str = "Deshacer";
pub(crate) const HURRY: &str = "Acelerar";
pub(crate) const MORE: &str = "Uno más";
pub(crate) const FEWER: &str = "Uno menos";
pub(crate) const FACE: &str = "Pinta";
pub(crate) const NOTHING_TO_WIN: &str = "sin premio";
pub(crate) const PLAYERS: &str = "Jugadores";
pub(crate) const OUT: &str = "Fuera";
pub(crate) const SKIP_TO_END: &str = "Saltar al final";
pub(crate) const HISTORY: &str = "Jugadas";
pub(crate) const NO_BIDS: &str = "Aún no hay apuestas.";
pub(crate) const EARLIER: &str = "Antes";
pub(crate) const TAKEN_BACK: &str = "Apuesta retirada.";
pub(crate) const ONES_END: &str = "Los ases ya no son comodines.";
pub(crate) const ONLY_CALLS: &str = "No se puede subir más";
pub(crate) const KEYS: &str = "Teclas";

pub(crate) const KEY_LIST: &[(&str, &str)] = &[
    ("1–6", "Elegir la pinta"),
    ("↑ ↓", "Cambiar la cantidad"),
    ("Enter", "Apostar, acelerar a la IA o seguir"),
    ("L", "Dudar"),
    ("S", "Cantar exacto"),
    ("C", "Calzar"),
    ("U", "Deshacer tu apuesta"),
    ("H", "Pedir una pista, contra la IA"),
    ("B / T", "Como fantasma, decir mentira o verdad"),
    ("P", "Mirar bajo un cacho tapado"),
    ("E", "Reaccionar, en una sala"),
    ("R", "Ver las reglas"),
    ("?", "Ver estas teclas"),
];

pub(crate) fn call(call: Call) -> &'static str {
    match call {
        Call::Liar => "¡Dudo!",
        Call::SpotOn => "Exacto",
        Call::Calza => "Calzo",
    }
}

pub(crate) fn face(face: Face) -> String {
    capitalised(all_of(face).into())
}

pub(crate) fn ones(wild: bool) -> &'static str {
    if wild { "Comodín" } else { "Sin comodín" }
}

pub(crate) fn palifico(locked: Option<Face>) -> String {
    match locked {
        Some(face) => format!("Palifico: solo {}", all_of(face)),
        None => "Palifico: quien abre fija la pinta".into(),
    }
}

pub(crate) fn round(number: usize) -> String {
    format!("Ronda {number}")
}

pub(crate) fn turn(who: &Who) -> String {
    match who {
        Who::You => "Te toca".into(),
        Who::Named(name) => format!("Le toca a {name}"),
    }
}

pub(crate) fn opens(who: &Who) -> String {
    match who {
        Who::You => "Abres tú".into(),
        Who::Named(name) => format!("Abre {name}"),
    }
}

pub(crate) fn opening_hint(dice: u8) -> String {
    format!("¿Cuántos de una pinta hay entre los {dice} dados?")
}

pub(crate) fn bids(who: &Who) -> String {
    does(who, "tu apuesta", "apuesta")
}

pub(crate) fn bid_made(who: &Who, bid: Bid) -> String {
    format!("{} {}.", does(who, "apostaste", "apostó"), common::bid(bid))
}

pub(crate) fn last_bid(bid: Bid) -> String {
    format!("Última apuesta: {}", common::bid(bid))
}

pub(crate) fn dice_left(count: u8) -> String {
    format!("{} {}", one_or_many(count, "Queda", "Quedan"), common::dice(count))
}

pub(crate) fn lives_left(count: u8) -> String {
    format!("{} {}", one_or_many(count, "Queda", "Quedan"), common::lives(count))
}

pub(crate) fn own_dice(faces: &[Face]) -> String {
    format!("Tus dados: {}", common::faces(faces))
}

pub(crate) fn round_begins(number: usize, dice: u8) -> String {
    format!("Ronda {number}, con {dice} dados en juego.")
}

pub(crate) fn standing_odds(chance: f64) -> String {
    format!("{} probable, solo según tus dados", percent(chance))
}

pub(crate) fn draft_odds(chance: f64) -> String {
    format!("{} prob.", percent(chance))
}
