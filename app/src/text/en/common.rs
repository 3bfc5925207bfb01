use engine::{Bid, Face};
use table::Pace;

use super::grammar::of_face;
use crate::{controls::Labels, text::Who};

pub(crate) const HOME: &str = "Home";
pub(crate) const GO_HOME: &str = "Go to the home screen";
pub(crate) const CLOSE: &str = "Close";
pub(crate) const OK: &str = "OK";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const CHANGE: &str = "Change";
pub(crate) const DONE: &str = "Done";
pub(crate) const GOT_IT: &str = "Got it";
pub(crate) const LOADING: &str = "Shaking the cup…";
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const PACE: &str = "Pace of the AI";
pub(crate) const ODDS_METER: (&str, &str) =
    ("Odds meter", "Shows how likely a bid is, going by your dice alone.");

pub(crate) fn pace(pace: Pace) -> Labels {
    let (name, line) = match pace {
        Pace::Slow => ("Slow", "Plenty of time to read each bid, undo or call calza."),
        Pace::Normal => ("Normal", "A short think before each move."),
        Pace::Fast => ("Fast", "Quick turns, with just enough time to undo."),
    };
    (name.into(), line)
}

pub(crate) fn name(who: &Who) -> String {
    match who {
        Who::You => "You".into(),
        Who::Named(name) => name.clone(),
    }
}

pub(crate) fn bid(bid: Bid) -> String {
    of_face(bid.count(), bid.face())
}

pub(crate) fn dice(count: u8) -> String {
    if count == 1 { "1 die".into() } else { format!("{count} dice") }
}

pub(crate) fn faces(faces: &[Face]) -> String {
    faces.iter().map(Face::to_string).collect::<Vec<_>>().join(", ")
}
