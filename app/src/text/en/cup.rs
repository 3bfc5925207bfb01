//! The lone cup.

pub(crate) const ROLL: &str = "Roll";
pub(crate) const LIFT: &str = "Lift the cup";
pub(crate) const TAP_TO_ROLL: &str = "Tap the cup to roll";
pub(crate) const OR_SHAKE: &str = "or shake the phone";
pub(crate) const ALLOW_SHAKE: &str = "Allow shake to roll";
pub(crate) const SHAKE_REFUSED: &str = "Motion is blocked, so shaking will not roll.";
pub(crate) const NO_DICE: &str = "You are out. Add dice for a new game.";
pub(crate) const ROLLED: &str = "Rolled. Your dice are under the cup.";
pub(crate) const AFTER_THE_COUNT: &str = "When the count is done, remove a die if you lost one.";
pub(crate) const ADD_DIE: &str = "Add a die";
pub(crate) const REMOVE_DIE: &str = "Remove a die";
pub(crate) const REROLL_TITLE: &str = "Roll again?";
pub(crate) const REROLL_WARNING: &str = "The table has not seen these dice yet. Rolling again replaces them.";
pub(crate) const REROLL: &str = "Roll again";
pub(crate) const KEEP: &str = "Keep my dice";
