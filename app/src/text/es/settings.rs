use table::Pace;

use crate::text::nouns::Labels;

pub(crate) const TITLE: &str = "Ajustes";
pub(crate) const LANGUAGE: &str = "Idioma";
pub(crate) const AUTOMATIC: &str = "Automático";
pub(crate) const PACE: &str = "Ritmo de la IA";
pub(crate) const SOUND: (&str, &str) = ("Sonido", "Los dados, el cacho, tu turno y el destape.");
pub(crate) const VIBRATION: (&str, &str) = ("Vibración", "Un zumbido en los mismos momentos.");
pub(crate) const TALK: (&str, &str) = ("Charla de mesa", "Los personajes dicen lo que piensan.");
pub(crate) const ODDS_METER: (&str, &str) =
    ("Probabilidades", "Muestra lo probable que es una apuesta, solo según tus dados.");

pub(crate) fn pace(pace: Pace) -> Labels {
    let (name, line) = match pace {
        Pace::Slow => ("Lento", "Tiempo de sobra para leer cada apuesta, deshacer o calzar."),
        Pace::Normal => ("Normal", "Piensa un momento antes de cada jugada."),
        Pace::Fast => ("Rápido", "Turnos ágiles, con el tiempo justo para deshacer."),
    };
    (name.into(), line)
}
