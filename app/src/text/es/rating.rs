//! The rating.

use ai::Level;
use table::career::Rating;

use super::{grammar::plural, setup};

pub(crate) const TITLE: &str = "Puntaje";
pub(crate) const NONE_YET: &str = "Aún no tienes puntaje.";
pub(crate) const PROVISIONAL: &str = "Provisional: se asienta con unas partidas más.";
pub(crate) const COUNTS: &str = "Cuentan las partidas contra la IA sin pistas, si todos empiezan con los mismos dados, tres o más. Abandonar es perder, y una pista cuando vas detrás no borra la derrota.";

pub(crate) fn told(Rating { points, change, provisional, .. }: Rating) -> String {
    let kind = if provisional { "Puntaje provisional" } else { "Puntaje" };
    format!("{kind} {points}, {} {}", if change < 0 { "baja" } else { "sube" }, change.abs())
}

pub(crate) fn even_match(level: Level) -> String {
    format!("A tu altura: {}", setup::level(level).0)
}

pub(crate) fn chart_told(games: usize, first: i32, last: i32) -> String {
    format!("De {first} a {last} en {games} partida{}.", plural(games))
}
