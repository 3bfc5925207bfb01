use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How long the AI takes over a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// What a pause leaves people time for.
#[derive(Clone, Copy)]
pub(crate) enum TimeTo {
    ReadTheBid,
    SeeTheRoll,
    /// That the round is palifico, or that two are left.
    SeeTheNews,
    Undo,
    CallCalza,
    /// Take their own turn, before an AI cuts it short with a calza.
    Move,
    Guess,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub(crate) fn allow(self, time_to: TimeTo) -> Duration {
        let [slow, normal, fast] = match time_to {
            TimeTo::ReadTheBid => [2400, 780, 550],
            TimeTo::SeeTheRoll => [3200, 1400, 1200],
            TimeTo::SeeTheNews => [3400, 2000, 1900],
            TimeTo::Undo => [3600, 1450, 1200],
            TimeTo::CallCalza => [4500, 1400, 1200],
            TimeTo::Move => [5000, 3200, 2000],
            TimeTo::Guess => [9000, 6000, 4000],
        };
        Duration::from_millis(match self {
            Self::Slow => slow,
            Self::Normal => normal,
            Self::Fast => fast,
        })
    }
}
