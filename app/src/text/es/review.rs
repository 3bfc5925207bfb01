//! The review of a game, and hints.

use ai::review::{Habit, Verdict, Weighed};
use engine::{Bid, Call, Move};

use super::{
    common,
    grammar::{does, one_or_many, plural},
};
use crate::text::{Who, percent::percent};

pub(crate) const TITLE: &str = "Repaso";
pub(crate) const OPEN: &str = "Repasar la partida";
pub(crate) const WHOSE: &str = "¿La partida de quién?";
pub(crate) const HIGHLIGHTS: &str = "Lo más destacado";
pub(crate) const PREVIOUS: &str = "Anterior";
pub(crate) const NEXT: &str = "Siguiente";
pub(crate) const EVERY_ROUND: &str = "Ver ronda por ronda";
pub(crate) const KEY_MOMENTS: &str = "Los momentos clave";
pub(crate) const HOW_JUDGED: &str =
    "Cada jugada se juzga por lo que podías saber, no por cómo cayeron los dados.";
pub(crate) const NO_MOVES: &str = "No llegaste a hacer ninguna jugada.";
pub(crate) const NO_READ: &str = "Apostaste muy poco para que pudiera leerte.";
pub(crate) const HINT: &str = "Pista";
pub(crate) const WITH_HINTS: &str = "Con pistas";
pub(crate) const SAME_CHOICE: &str = "Es también la primera opción de Implacable.";
pub(crate) const TIMID: &str = "La tuya era más segura, pero puede revelar más o dejar una subida fácil.";
pub(crate) const KEEP_QUIET: &str = "Implacable no diría nada.";

pub(crate) fn round_of(round: usize, rounds: usize) -> String {
    format!("Ronda {round} de {rounds}")
}

pub(crate) fn see_round(round: usize) -> String {
    format!("Ver ronda {round}")
}

pub(crate) fn tally(moves: usize, mistakes: usize) -> String {
    let mistakes = if mistakes == 0 {
        "ningún error".into()
    } else {
        format!("{mistakes} {}", one_or_many(mistakes, "error", "errores"))
    };
    format!("{moves} jugada{}, {mistakes}", plural(moves))
}

pub(crate) fn had_bid(who: &Who, bid: Bid) -> String {
    format!("{} {}.", does(who, "habías apostado", "había apostado"), common::bid(bid))
}

pub(crate) fn verdict(verdict: Verdict, action: Move) -> &'static str {
    match verdict {
        Verdict::SoundBid => "Buena apuesta",
        Verdict::GoodBluff => "Buen farol",
        Verdict::GoodCall if action == Move::Call(Call::Liar) => "Bien dudado",
        Verdict::GoodCall => "Bien calzado",
        Verdict::Playable => "Aceptable",
        Verdict::Unlucky => "Mala suerte",
        Verdict::HastyCall => "Te apresuraste",
        Verdict::Overbid => "Te pasaste",
        Verdict::MissedCall => "Debiste dudar",
    }
}

pub(crate) fn chances(played: &Weighed) -> String {
    let kind =
        if matches!(played.action, Move::Bid(_) | Move::Call(Call::Liar)) { "cierta" } else { "exacta" };
    let (own, read) = (percent(played.chance), percent(played.read_chance));
    let read = if own == read { String::new() } else { format!(", y un {read} leyendo las apuestas") };
    format!("Según tus dados, la apuesta tenía un {own} de probabilidad de ser {kind}{read}.")
}

pub(crate) fn advice(advised: &Weighed) -> String {
    let chance = percent(advised.read_chance);
    match advised.action {
        Move::Bid(bid) => {
            format!("Implacable apostaría {}: leyendo la mesa, le da un {chance}.", common::bid(bid))
        }
        Move::Call(Call::Liar) => format!("Implacable dudaría: le da un {chance} a la última apuesta."),
        Move::Call(Call::SpotOn) => format!("Implacable cantaría exacto: le da un {chance}."),
        Move::Call(Call::Calza) => format!("Implacable calzaría: le da un {chance}."),
    }
}

pub(crate) fn also_played(rate: f64) -> String {
    format!("Juega lo mismo que tú el {} de las veces.", percent(rate))
}

pub(crate) fn outcome(lost_a_die: bool) -> &'static str {
    if lost_a_die { "Te costó un dado." } else { "Te salvaste." }
}

pub(crate) fn habits_title(ruthless_played: bool) -> &'static str {
    if ruthless_played { "Lo que la IA aprendió de ti" } else { "Lo que Implacable habría aprendido de ti" }
}

pub(crate) fn habit(habit: Habit) -> (&'static str, &'static str) {
    match habit {
        Habit::Candid => {
            ("Un libro abierto", "Apuestas lo que tienes, y eso delata tu cacho. Ve de farol alguna vez.")
        }
        Habit::Guarded => ("Difícil de leer", "Tus apuestas dan pistas, pero no son de fiar."),
        Habit::Unreadable => {
            ("Puro farol", "Tus apuestas no dicen nada de tus dados, así que te van a dudar.")
        }
        Habit::QuickToCall => ("Dudas pronto", "Dudas de apuestas probables. Decir la verdad lo castiga."),
        Habit::SlowToCall => ("Dudas tarde", "Dejas pasar apuestas muy altas, y eso invita al farol."),
        Habit::Jumps => ("Das saltos", "Subes más de lo necesario."),
        Habit::Follows => ("Sigues la corriente", "Sueles quedarte en la pinta que acaban de apostar."),
        Habit::Switches => ("Cambias de pinta", "Casi nunca sigues con la que te llega."),
    }
}
