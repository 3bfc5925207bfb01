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
    Undo,
    CallCalza,
    Guess,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub(crate) fn allow(self, time_to: TimeTo) -> Duration {
        let [slow, normal, fast] = match time_to {
            TimeTo::ReadTheBid => [2600, 1500, 650],
            TimeTo::SeeTheRoll => [3400, 2300, 1400],
            TimeTo::Undo => [4000, 2400, 1500],
            TimeTo::CallCalza => [5000, 3200, 2000],
            TimeTo::Guess => [9000, 6000, 4000],
        };
        Duration::from_millis(match self {
            Self::Slow => slow,
            Self::Normal => normal,
            Self::Fast => fast,
        })
    }
}
