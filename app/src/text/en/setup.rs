use ai::Level;
use engine::{Ones, Preset};

use super::grammar::plural;
use crate::text::nouns::{HouseRule, Labels};

pub(crate) const MORE_OPTIONS: &str = "More options";
pub(crate) const START: &str = "Start";
pub(crate) const OPPONENTS: &str = "Opponents";
pub(crate) const LEVEL: &str = "Level";
pub(crate) const RULES: &str = "Rules";
pub(crate) const ONES: &str = "Are 1s wild?";
pub(crate) const HOUSE_RULES: &str = "House rules";
pub(crate) const OWN_DICE: &str = "Your dice";
pub(crate) const THEIR_DICE: &str = "Each opponent’s dice";
pub(crate) const DICE_EACH: &str = "Dice each";
pub(crate) const OWN_MIX: &str = "Your own mix of the rules below.";
pub(crate) const GIVES_UP_GAME: &str = "This replaces your unfinished game. Your rating takes it as a loss.";
pub(crate) const REPLACES_GAME: &str = "This replaces your unfinished game.";

pub(crate) const CALZA: (&str, &str) = (
    "Calza",
    "Out of turn, claim that the bid is exact. Right wins a lost die back; wrong costs one. Takes three players.",
);
pub(crate) const SPOT_ON: (&str, &str) =
    ("Spot on", "On your turn, claim that the bid is exact. Right wins a lost die back; wrong costs one.");
pub(crate) const PALIFICO: (&str, &str) = (
    "Palifico",
    "When someone drops to one die, the next round has no wilds and keeps to the face that opens it.",
);

pub(crate) fn opponents(count: usize) -> String {
    let hint = if count == 1 { "You need at least one." } else { "Tap a face to add or remove it." };
    format!("{count} opponent{}. {hint}", plural(count))
}

pub(crate) fn level(level: Level) -> Labels {
    let (name, line) = match level {
        Level::Relaxed => ("Relaxed", "Plays on hunches, and makes some odd bids."),
        Level::Balanced => ("Balanced", "Works out the odds, and mixes in a bluff."),
        Level::Ruthless => ("Ruthless", "Reads your bids, learns your habits, and bluffs."),
    };
    (name.into(), line)
}

pub(crate) fn preset(preset: Preset) -> Labels {
    let (name, line) = match preset {
        Preset::Classic => ("Classic", "Raise or call liar. The best one to begin with."),
        Preset::Dudo => ("Dudo", "As played in the Andes: aces, calza and palifico."),
        Preset::SpotOn => ("Spot on", "Aces, and an exact call on your turn."),
        Preset::Pirate => ("Pirate", "Raise or call liar, with 1s wild all the time."),
    };
    (name.into(), line)
}

pub(crate) fn ones(ones: Ones) -> Labels {
    let (name, line) = match ones {
        Ones::Classic => ("Until bid", "1s count as any face, until someone bids 1s that round."),
        Ones::Aces => {
            ("Aces", "Always wild. Halve the count to bid 1s; double it and add one to leave them.")
        }
        Ones::Always => ("Always", "1s count as any face, whatever is bid."),
        Ones::Off => ("Never", "A 1 is just a 1."),
    };
    (name.into(), line)
}

/// Said at the table, the first time that the rule comes up.
pub(crate) fn tip(rule: HouseRule) -> (&'static str, &'static str) {
    match rule {
        HouseRule::Aces => ("Aces:", "1s stay wild. Halve the count to bid them; double plus one to leave."),
        HouseRule::AlwaysWild => ("Always wild:", "1s count as any face, even after a bid on 1s."),
        HouseRule::NeverWild => ("No wilds:", "at this table a 1 is just a 1."),
        HouseRule::Calza => ("Calza:", "off turn, claim the bid is exact. Win a die back, or lose one."),
        HouseRule::SpotOn => {
            ("Spot on:", "on your turn, claim the bid is exact. Win a die back, or lose one.")
        }
        HouseRule::Palifico => ("Palifico:", "a player just fell to one die, so no wilds and one face only."),
    }
}
