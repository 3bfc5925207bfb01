//! The opponents: a seat's view in, a chance for each move out.

mod balanced;
mod cast;
mod policy;
mod relaxed;
mod situation;

pub use cast::{Character, Level};
use engine::View;
pub use policy::Policy;
use situation::Situation;

/// How the AI plays the seat of `view`. It depends on its arguments alone.
///
/// `None` where that seat has nothing to decide: a watcher, a seat that is out, or between rounds.
pub fn policy(view: &View, level: Level) -> Option<Policy> {
    let situation = Situation::of(view)?;
    Some(match (level, situation.on_turn()) {
        (Level::Relaxed, true) => relaxed::on_turn(&situation),
        (Level::Relaxed, false) => situation.calza_or_pass(relaxed::calza_chance),
        (Level::Balanced, true) => balanced::on_turn(&situation),
        (Level::Balanced, false) => situation.calza_or_pass(balanced::calza_chance),
    })
}
