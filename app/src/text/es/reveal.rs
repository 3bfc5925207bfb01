//! The end of a round and of a game.

use std::cmp::Ordering;

use engine::{Bid, Call, Face};

use super::{
    common,
    grammar::{does, number, of_face, one_or_many, ordinal, so_many},
};
use crate::text::{Who, capitals::capitalised};

pub(crate) const NEXT_ROUND: &str = "Siguiente ronda";
pub(crate) const SEE_RESULTS: &str = "Ver resultados";
pub(crate) const PLAY_AGAIN: &str = "Otra partida";
pub(crate) const CHANGE_SETUP: &str = "Cambiar mesa";
pub(crate) const VOID: &str = "Los cachos no se destapan";
pub(crate) const GAME_OVER: &str = "Fin de la partida";
pub(crate) const ONES_NOT_WILD: &str = "Los ases no eran comodines.";
pub(crate) const PALIFICO_NEXT: &str = "Será palifico.";

pub(crate) fn called(caller: &Who, call: Call) -> String {
    match call {
        Call::Liar => does(caller, "dudaste de", "dudó de"),
        Call::SpotOn => does(caller, "cantaste exacto con", "cantó exacto con"),
        Call::Calza => does(caller, "calzaste con", "calzó con"),
    }
}

pub(crate) fn called_on(caller: &Who, call: Call, bid: Bid) -> String {
    format!("{} {}.", called(caller, call), common::bid(bid))
}

pub(crate) fn target(call: Call, count: u8, counted: u8) -> String {
    match (call, counted > count) {
        (Call::Liar, false) => format!("de {count}"),
        (Call::Liar, true) => format!("bastaba con {count}"),
        (_, false) => format!("de exactamente {count}"),
        (_, true) => format!("y no {count}"),
    }
}

pub(crate) fn verdict(bidder: &Who, call: Call, caller_right: bool) -> String {
    match (call, caller_right, bidder) {
        (Call::Liar, true, Who::You) => "Te pillaron".into(),
        (Call::Liar, true, Who::Named(name)) => format!("Pillaron a {name}"),
        (Call::Liar, false, Who::You) => "Tenías razón".into(),
        (Call::Liar, false, Who::Named(name)) => format!("{name} tenía razón"),
        (_, true, _) => "¡Ni más ni menos!".into(),
        (_, false, _) => "No era exacto".into(),
    }
}

/// "Dos seises y un comodín suman tres: falta uno."
pub(crate) fn count(bid: Bid, call: Call, plain: u8, wild: u8) -> String {
    let (found, wilds) = (plain + wild, so_many(wild, "comodín", "comodines"));
    let mut dice = of_face(plain, bid.face());
    if wild > 0 && plain == 0 {
        dice = format!("{dice}, pero {wilds}");
    } else if wild > 0 {
        dice = format!("{dice} y {wilds} suman {}", number(found));
    }
    let gap = found.abs_diff(bid.count());
    let margin = match (found.cmp(&bid.count()), call) {
        (Ordering::Less, _) => format!("{} {}", one_or_many(gap, "falta", "faltan"), number(gap)),
        (Ordering::Equal, Call::Liar) => "lo justo".into(),
        (Ordering::Equal, _) => "exactamente lo apostado".into(),
        (Ordering::Greater, Call::Liar) => format!("{} {}", one_or_many(gap, "sobra", "sobran"), number(gap)),
        (Ordering::Greater, _) => format!("{} de más", number(gap)),
    };
    capitalised(format!("{dice}: {margin}."))
}

pub(crate) fn cup(who: &Who, faces: &[Face]) -> String {
    format!("{}: {}", common::name(who), common::faces(faces))
}

pub(crate) fn loses_die(who: &Who) -> String {
    does(who, "pierdes un dado.", "pierde un dado.")
}

pub(crate) fn goes_out(who: &Who) -> String {
    does(who, "pierdes tu último dado y quedas fuera.", "pierde su último dado y queda fuera.")
}

pub(crate) fn regains_die(who: &Who) -> String {
    does(who, "recuperas un dado.", "recupera un dado.")
}

pub(crate) fn keeps_dice(who: &Who) -> String {
    does(who, "no tienes dado que recuperar.", "no tiene dado que recuperar.")
}

pub(crate) fn left(who: &Who) -> String {
    format!("{} la partida, así que la ronda se anula.", does(who, "dejaste", "dejó"))
}

pub(crate) fn opens_next(who: &Who) -> String {
    does(who, "abres la siguiente.", "abre la siguiente.")
}

pub(crate) fn wins(who: &Who) -> String {
    match who {
        Who::You => "¡Ganaste!".into(),
        Who::Named(name) => format!("¡Gana {name}!"),
    }
}

pub(crate) fn own_place(place: usize) -> String {
    format!("Tu puesto: {}", ordinal(place))
}

pub(crate) fn place(place: usize) -> String {
    ordinal(place)
}

pub(crate) fn out_in(round: usize) -> String {
    format!("Fuera en la ronda {round}")
}
