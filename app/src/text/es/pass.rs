//! One phone, passed around.

use engine::{Bid, Loss};
use table::Bidding;

use super::{
    common,
    grammar::{one_stake, stake},
};
use crate::text::nouns::Labels;

pub(crate) const PLAYERS: &str = "Jugadores, en orden de asiento";
pub(crate) const ADD_PERSON: &str = "Otra persona";
pub(crate) const ADD_AI: &str = "Añadir una IA";
pub(crate) const BIDS: &str = "Apuestas";
pub(crate) const PASS_TO: &str = "Pasa el teléfono a";
pub(crate) const ROLL_FOR_ALL: &str = "Tirar por todos y mirar en tu turno";
pub(crate) const PEEK: &str = "Mirar";
pub(crate) const OTHERS: &str = "Otro cacho";
pub(crate) const WHO_PEEKS: &str = "¿Quién tiene el teléfono?";

pub(crate) fn bidding(bidding: Bidding) -> Labels {
    let (name, line) = match bidding {
        Bidding::Tapped => ("En pantalla", "El teléfono va pasando, y cada cual marca su apuesta."),
        Bidding::Spoken => {
            ("En voz alta", "Todos miran y apuestan hablando. El teléfono solo resuelve la duda.")
        }
    };
    (name.into(), line)
}

pub(crate) fn numbered(place: usize) -> String {
    format!("Jugador {place}")
}

pub(crate) fn name_of(place: usize) -> String {
    format!("Nombre del jugador {place}")
}

pub(crate) fn move_up(place: usize) -> String {
    format!("Subir al jugador {place}")
}

pub(crate) fn remove(place: usize) -> String {
    format!("Quitar al jugador {place}")
}

pub(crate) fn too_long(limit: usize) -> String {
    format!("Usa {limit} caracteres como máximo.")
}

pub(crate) fn ai_note(sits_out: bool) -> &'static str {
    if sits_out { "No oye, así que no juega" } else { "IA" }
}

pub(crate) fn cup_of(name: &str) -> String {
    format!("Cacho de {name}")
}

pub(crate) fn take_to_roll(name: &str) -> String {
    format!("Soy {name}: tirar")
}

pub(crate) fn take_turn(name: &str) -> String {
    format!("Soy {name}: me toca")
}

pub(crate) fn hand_on(next: Option<&str>) -> String {
    next.map_or("Listo: a apostar".into(), |name| format!("Listo: pasar a {name}"))
}

pub(crate) fn who_calls_calza(bid: Bid) -> String {
    format!("¿Quién dice que hay exactamente {}?", common::bid(bid))
}

pub(crate) fn calza_stakes(loss: Loss) -> String {
    format!("Si la apuesta es exacta, quien calza recupera {0}. Si no, pierde {0}.", one_stake(loss))
}

pub(crate) fn nothing_to_win(names: &[String], loss: Loss) -> String {
    format!("Sin {} que recuperar: {}.", stake(loss), names.join(", "))
}

pub(crate) fn cups_opened(names: &[String]) -> String {
    format!("Visto fuera de turno: {}", names.join(", "))
}

pub(crate) fn undo_as(name: &str) -> String {
    format!("Soy {name}: deshacer")
}

pub(crate) fn only_bidder_may_undo(name: &str) -> String {
    format!("Solo {name} puede deshacer esa apuesta, porque el teléfono abre entonces su turno.")
}
