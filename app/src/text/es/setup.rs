use ai::Level;
use engine::{Ones, Preset};

use crate::text::nouns::{HouseRule, Labels};

pub(crate) const MORE_OPTIONS: &str = "Más opciones";
pub(crate) const START: &str = "Empezar";
pub(crate) const OPPONENTS: &str = "Rivales";
pub(crate) const LEVEL: &str = "Nivel";
pub(crate) const RULES: &str = "Reglas";
pub(crate) const ONES: &str = "¿Los ases son comodines?";
pub(crate) const HOUSE_RULES: &str = "Reglas de la casa";
pub(crate) const OWN_DICE: &str = "Tus dados";
pub(crate) const THEIR_DICE: &str = "Dados de cada rival";
pub(crate) const DICE_EACH: &str = "Dados por cabeza";
pub(crate) const OWN_MIX: &str = "Tu propia mezcla de las reglas de abajo.";
pub(crate) const GIVES_UP_GAME: &str = "Reemplaza tu partida a medias, y te resta puntaje.";
pub(crate) const REPLACES_GAME: &str = "Reemplaza tu partida a medias.";

pub(crate) const CALZA: (&str, &str) = (
    "Calzo",
    "Fuera de turno, di que la apuesta es exacta. Si aciertas, recuperas un dado; si no, pierdes uno. Hacen falta tres jugadores.",
);
pub(crate) const SPOT_ON: (&str, &str) = (
    "Exacto",
    "En tu turno, di que la apuesta es exacta. Si aciertas, recuperas un dado; si no, pierdes uno.",
);
pub(crate) const PALIFICO: (&str, &str) = (
    "Palifico",
    "Cuando alguien baja a un dado, la ronda siguiente no tiene comodines y mantiene la pinta con que se abre.",
);

pub(crate) fn opponents(count: usize) -> String {
    match count {
        1 => "1 rival. Necesitas al menos uno.".into(),
        _ => format!("{count} rivales. Toca una cara para ponerla o quitarla."),
    }
}

pub(crate) fn level(level: Level) -> Labels {
    let (name, line) = match level {
        Level::Relaxed => ("Suave", "Juega por corazonadas, y hace apuestas raras."),
        Level::Balanced => ("Medio", "Calcula las probabilidades, y cuela algún farol."),
        Level::Ruthless => ("Implacable", "Lee tus apuestas, aprende tus mañas y va de farol."),
    };
    (name.into(), line)
}

pub(crate) fn preset(preset: Preset) -> Labels {
    let (name, line) = match preset {
        Preset::Classic => ("Clásico", "Sube o duda. Lo mejor para empezar."),
        Preset::Dudo => ("Dudo", "Como en los Andes: ases andinos, calzo y palifico."),
        Preset::SpotOn => ("Exacto", "Ases andinos, y cantar exacto en tu turno."),
        Preset::Pirate => ("Pirata", "Sube o duda, con los ases siempre de comodín."),
    };
    (name.into(), line)
}

pub(crate) fn ones(ones: Ones) -> Labels {
    let (name, line) = match ones {
        Ones::Classic => {
            ("Clásicos", "Valen por cualquier pinta, hasta que alguien apuesta ases en esa ronda.")
        }
        Ones::Aces => {
            ("Andinos", "Siempre comodines. Se entra a ases con la mitad, y se sale con el doble más uno.")
        }
        Ones::Always => ("Siempre", "Valen por cualquier pinta, se apueste lo que se apueste."),
        Ones::Off => ("Nunca", "Un as es solo un as."),
    };
    (name.into(), line)
}

pub(crate) fn tip(rule: HouseRule) -> (&'static str, &'static str) {
    match rule {
        HouseRule::Aces => ("Ases:", "se entra con la mitad y se sale con el doble más uno."),
        HouseRule::AlwaysWild => ("Comodín fijo:", "los ases valen por todo, aunque se apuesten."),
        HouseRule::NeverWild => ("Sin comodín:", "en esta mesa un as es solo un as."),
        HouseRule::Calza => ("Calzo:", "fuera de turno, di que es exacta. Ganas o pierdes un dado."),
        HouseRule::SpotOn => ("Exacto:", "en tu turno, di que es exacta. Ganas o pierdes un dado."),
        HouseRule::Palifico => ("Palifico:", "alguien bajó a un dado: sin comodín y una sola pinta."),
    }
}
