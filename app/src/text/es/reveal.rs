//! The end of a round and of a game.

use std::cmp::Ordering;

use engine::{Bid, Call, Face, Loss};
use table::{Headline, Tally};

use super::{
    common,
    grammar::{does, number, of_face, one_or_many, one_stake, ordinal, so_many, stake},
};
use crate::text::{Who, capitals::capitalised};

pub(crate) const NEXT_ROUND: &str = "Siguiente ronda";
pub(crate) const FINISH_COUNT: &str = "Terminar de contar";
pub(crate) const COUNTED_ELSEWHERE: &str = "Mira la pantalla grande";
pub(crate) const FOR_THE_GAME: &str = "Por la partida";
pub(crate) const LAST_TWO: &str = "Mano a mano";
pub(crate) const PALIFICO: &str = "¡Palifico!";
pub(crate) const MISSED: &str = "Mientras no estabas";
pub(crate) const BACK_TO_GAME: &str = "Volver a la partida";
pub(crate) const SEE_RESULTS: &str = "Ver resultados";
pub(crate) const PLAY_AGAIN: &str = "Otra partida";
pub(crate) const CHANGE_SETUP: &str = "Cambiar mesa";
pub(crate) const VOID: &str = "Los cachos no se destapan";
pub(crate) const GAME_OVER: &str = "Fin de la partida";
pub(crate) const ONES_NOT_WILD: &str = "Los ases no eran comodines.";
pub(crate) const PALIFICO_NEXT: &str = "Será palifico.";

fn called(caller: &Who, call: Call) -> String {
    match call {
        Call::Liar => does(caller, "dudaste de", "dudó de"),
        Call::SpotOn => does(caller, "cantaste exacto con", "cantó exacto con"),
        Call::Calza => does(caller, "calzaste con", "calzó con"),
    }
}

pub(crate) fn called_on(caller: &Who, call: Call, bid: Bid) -> String {
    format!("{} {}.", called(caller, call), common::bid(bid))
}

pub(crate) fn had_bid(bidder: &Who) -> String {
    does(bidder, "apostaste", "apostó")
}

pub(crate) fn tally(tally: Tally) -> String {
    match tally {
        Tally::Needs(missing) => format!("{} {}", one_or_many(missing, "Falta", "Faltan"), number(missing)),
        Tally::NoMore => "Ni uno más".into(),
        Tally::Met => "Ya están todos".into(),
        Tally::OutOfReach => "No alcanza".into(),
        Tally::TooMany => "Demasiados".into(),
    }
}

pub(crate) fn last_cup(who: &Who) -> String {
    match who {
        Who::You => "Solo queda tu cacho".into(),
        Who::Named(name) => format!("Solo queda el cacho de {name}"),
    }
}

pub(crate) fn headline(headline: Headline) -> String {
    capitalised(match headline {
        Headline::PureBluff => "puro farol".into(),
        Headline::Lucky => "pura suerte".into(),
        Headline::Exactly => "justo".into(),
        Headline::Short(gap) => format!("{} {}", one_or_many(gap, "faltó", "faltaron"), number(gap)),
        Headline::ToSpare(gap) => format!("{} {}", one_or_many(gap, "sobró", "sobraron"), number(gap)),
        Headline::Over(gap) => format!("{} de más", number(gap)),
        Headline::ByAMile => "por mucho".into(),
        Headline::SpotOn => "clavado".into(),
    })
}

/// "Mochi apostó seis cincos sin tener ninguno."
pub(crate) fn holding(bidder: &Who, bid: Bid, held: u8) -> String {
    let held = if held == 0 { "sin tener ninguno".into() } else { format!("teniendo {}", number(held)) };
    format!("{} {} {held}.", had_bid(bidder), common::bid(bid))
}

pub(crate) fn facing_off(one: &Who, other: &Who) -> String {
    format!("{} contra {}", common::name(one), common::name(other))
}

pub(crate) fn on_last_die(who: &Who) -> String {
    does(who, "te quedas con un dado", "se queda con un dado")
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

pub(crate) fn loses(who: &Who, count: u8, loss: Loss) -> String {
    let lost = if count == 1 { one_stake(loss).into() } else { so_many(count, "dado", "dados") };
    format!("{} {lost}.", does(who, "pierdes", "pierde"))
}

pub(crate) fn goes_out(who: &Who, count: u8, loss: Loss) -> String {
    let last = match (count, loss) {
        (_, Loss::Life) => " última vida".into(),
        (1, _) => " último dado".into(),
        _ => format!("s últimos {}", so_many(count, "dado", "dados")),
    };
    does(who, &format!("pierdes tu{last} y quedas fuera."), &format!("pierde su{last} y queda fuera."))
}

pub(crate) fn all_lose_but(bidder: &Who) -> String {
    match bidder {
        Who::You => "Todos pierden un dado, menos tú.".into(),
        Who::Named(name) => format!("Todos pierden un dado, menos {name}."),
    }
}

pub(crate) fn is_out(who: &Who) -> String {
    does(who, "quedas fuera.", "queda fuera.")
}

pub(crate) fn regains(who: &Who, loss: Loss) -> String {
    format!("{} {}.", does(who, "recuperas", "recupera"), one_stake(loss))
}

pub(crate) fn nothing_to_regain(who: &Who, loss: Loss) -> String {
    format!("{} {} que recuperar.", does(who, "no tienes", "no tiene"), stake(loss))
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
