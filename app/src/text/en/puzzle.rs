//! A position put as a question.

use engine::Move;
use table::Theme;

use super::{common, play};
use crate::text::capitals::capitalised;

pub(crate) const QUESTION: &str = "Your move?";
pub(crate) const ONE_TRY: &str = "one try";
pub(crate) const PRIZE: &str = "+1: a right spot on wins a die back, so it can beat a safer move.";
pub(crate) const SOLUTION: &str = "The solution";
pub(crate) const JUDGING: &str = "Playing it through…";
pub(crate) const CUPS: &str = "What was in the cups";
pub(crate) const HOW_JUDGED: &str = "Judged by what you could know, the bids included, and not by how the dice fell. Each bar plays the round out to its end.";
pub(crate) const MORE_OPTIONS: &str = "More options";
pub(crate) const FEWER_OPTIONS: &str = "Fewer options";

pub(crate) fn verdict(answer: Move, right: bool) -> String {
    let answer = match answer {
        Move::Bid(bid) => capitalised(common::bid(bid)),
        Move::Call(call) => play::call(call).into(),
    };
    if right { format!("{answer} is right") } else { "There was a better move".into() }
}

pub(crate) fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Call => "This one was about knowing when to call.",
        Theme::Raise => "This one was about picking the raise.",
        Theme::Bluff => "This one called for a bluff.",
        Theme::Read => "This one was about reading the bids.",
        Theme::ExactCall => "This one was an exact call.",
        Theme::Endgame => "This one was an endgame.",
    }
}
