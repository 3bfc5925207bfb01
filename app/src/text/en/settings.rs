use table::Pace;

use crate::text::nouns::Labels;

pub(crate) const TITLE: &str = "Settings";
pub(crate) const LANGUAGE: &str = "Language";
pub(crate) const AUTOMATIC: &str = "Automatic";
pub(crate) const PACE: &str = "Pace of the AI";
pub(crate) const SOUND: (&str, &str) = ("Sound", "Dice, cups, your turn and the reveal.");
pub(crate) const VIBRATION: (&str, &str) = ("Vibration", "A buzz at the same moments.");
pub(crate) const TALK: (&str, &str) = ("Table talk", "The characters say what they think.");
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
