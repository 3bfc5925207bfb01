//! Slow games, the list of rooms, and notifications.

use engine::Bid;
use table::room::{Occasion, Stage};

use super::{common, grammar::plural};

pub(crate) const SWITCH: (&str, &str) =
    ("Partida sin prisa", "Juega cuando quieras, durante horas o días. Sin calzo.");
pub(crate) const CHIP: &str = "Sin prisa";
pub(crate) const MAKE_IT_SLOW: &str = "Seguir sin prisa";
pub(crate) const NO_NEED_TO_WAIT: &str = "Puedes cerrar la app. Quien entre podrá empezar la partida.";
pub(crate) const NOT_HERE: &str = "Ahora no está";
pub(crate) const LAST_GAME: &str = "Así terminó la partida anterior";
pub(crate) const KEEP: &str = "Conservarla";
pub(crate) const YOUR_ROOMS: &str = "Tus salas";
pub(crate) const SEE_THE_END: &str = "Mira cómo terminó";

pub(crate) const ALERTS: (&str, &str) = ("Avisos", "Cuando te toque, en todas tus partidas sin prisa.");
pub(crate) const OFFER: &str = "¿Quieres un aviso cuando te toque?";
pub(crate) const TURN_ON: &str = "Activar";
pub(crate) const NOT_NOW: &str = "No, gracias";
pub(crate) const NEEDS_INSTALL: &str = "En un iPhone o iPad, los avisos necesitan la app instalada: toca Compartir y «Añadir a pantalla de inicio». Tu código de recuperación lleva allí tu asiento.";
pub(crate) const BLOCKED: &str = "Este navegador tiene bloqueados los avisos de este sitio.";
pub(crate) const NOT_SUBSCRIBED: &str =
    "No se pudieron activar los avisos. En el inicio verás a quién le toca.";

fn company(rivals: &[&str]) -> String {
    match rivals {
        [] => "nadie".into(),
        [one] => (*one).into(),
        [one, others @ ..] => format!("{one} y {} más", others.len()),
    }
}

pub(crate) fn title(stage: &Stage, rivals: &[&str]) -> String {
    let company = company(rivals);
    match stage {
        Stage::Gathering if rivals.is_empty() => "Esperando a alguien".into(),
        Stage::Gathering => format!("En la sala con {company}"),
        Stage::CanStart => format!("Puedes empezar con {company}"),
        Stage::YourTurn => format!("Te toca contra {company}"),
        Stage::TurnOf(name) => format!("Le toca a {name}"),
        Stage::Playing => format!("Jugando con {company}"),
        Stage::YouWon => format!("Le ganaste a {company}"),
        Stage::WonBy(name) => format!("Ganó {name}"),
    }
}

pub(crate) fn game_over(rivals: &[&str]) -> String {
    format!("Terminó la partida con {}", company(rivals))
}

pub(crate) fn stands(bid: Bid) -> String {
    format!("Apuesta: {}", common::bid(bid))
}

pub(crate) fn score(own: &str, rivals: &str) -> String {
    format!("{own} contra {rivals}")
}

pub(crate) fn room(code: &str) -> String {
    format!("Sala {code}")
}

pub(crate) fn more_rooms(count: usize) -> String {
    format!("{count} sala{} más", plural(count))
}

pub(crate) fn closes_in(hours: u64) -> String {
    format!("Se cierra en {hours} hora{}", plural(hours as usize))
}

pub(crate) fn about_to_close(hours: u64) -> String {
    format!("{} si nadie juega.", closes_in(hours))
}

pub(crate) fn notification(occasion: Occasion, rivals: &[&str], code: &str) -> (String, String) {
    let company = company(rivals);
    match occasion {
        Occasion::YourTurn => (title(&Stage::YourTurn, rivals), room(code)),
        Occasion::Started => (format!("Empezó tu partida con {company}"), room(code)),
        Occasion::Over => (game_over(rivals), SEE_THE_END.into()),
        Occasion::Expiring => {
            (format!("La sala {code} está por cerrarse"), "Ábrela para seguir, o para conservarla.".into())
        }
    }
}
