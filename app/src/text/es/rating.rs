//! The rating.

use ai::Level;
use table::career::Rating;

use super::{grammar::plural, setup};

pub(crate) const TITLE: &str = "Puntaje";
pub(crate) const PROVISIONAL_TITLE: &str = "Puntaje provisional";
pub(crate) const NONE_YET: &str = "Aún no tienes puntaje.";
pub(crate) const PROVISIONAL: &str = "Provisional: se ajusta con unas partidas más.";
pub(crate) const COUNTS: &str = "Cuentan las partidas contra la IA sin pistas, si perder cuesta un dado y todos empiezan con los mismos dados, tres o más. Para el puntaje, abandonar es perder. Si pides la primera pista cuando vas perdiendo, la derrota cuenta igual.";

pub(crate) fn told(Rating { points, change, provisional, .. }: Rating) -> String {
    match provisional {
        true => format!("Puntaje provisional {points}"),
        false => format!("Puntaje {points}, {} {}", if change < 0 { "baja" } else { "sube" }, change.abs()),
    }
}

pub(crate) fn even_match(level: Level) -> String {
    format!("A tu altura: {}", setup::level(level).0)
}

pub(crate) fn chart_told(games: usize, first: i32, last: i32) -> String {
    format!("De {first} a {last} en {games} partida{}.", plural(games))
}
