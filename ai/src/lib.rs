//! The opponents: a seat's view in, a chance for each move out.

mod balanced;
mod cast;
pub mod coach;
mod manner;
mod moves;
mod policy;
mod relaxed;
pub mod review;
#[doc(hidden)]
pub mod ruthless;
mod situation;
mod winning;

pub use cast::{Character, Level};
use engine::View;
pub use moves::{is_bluff, lost_a_die};
pub use policy::Policy;
use ruthless::Reads;
pub use situation::Situation;
pub use winning::chance_of_winning;

/// How the AI plays the seat of `view`: as a character, or with `None` the level's plain game.
/// It depends on its arguments alone.
///
/// `None` where that seat has nothing to decide: a watcher, a seat that is out, or between rounds.
pub fn policy(view: &View, level: Level, character: Option<Character>) -> Option<Policy> {
    let situation = Situation::of(view)?;
    let reads = if level == Level::Ruthless { Reads::of(view.rounds()) } else { Reads::default() };
    Some(policy_in(&situation, &reads, level, character))
}

/// As [`policy`], for a caller that keeps `reads` up to date round by round.
pub fn policy_in(situation: &Situation, reads: &Reads, level: Level, character: Option<Character>) -> Policy {
    if level == Level::Ruthless
        && let Some(solved) = ruthless::endgame::policy(situation)
    {
        return solved;
    }
    let plain = match (level, situation.on_turn()) {
        (Level::Relaxed, true) => relaxed::on_turn(situation),
        (Level::Relaxed, false) => situation.calza_or_pass(relaxed::calza_chance),
        (Level::Balanced, true) => balanced::on_turn(situation),
        (Level::Balanced, false) => situation.calza_or_pass(balanced::calza_chance),
        (Level::Ruthless, true) => ruthless::on_turn(situation, reads),
        (Level::Ruthless, false) => {
            situation.calza_or_pass(|_, bid| ruthless::calza_chance(situation, reads, bid))
        }
    };
    match character {
        Some(character) => manner::lean(plain, situation, character, level),
        None => plain,
    }
}
