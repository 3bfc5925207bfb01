use std::ops::RangeInclusive;

use ai::Level;
use engine::{MAX_DICE, Rules, SetupError};
use serde::{Deserialize, Serialize};

use super::{Cause, RoomError};
use crate::Bidding;

const TURN_SECONDS: RangeInclusive<u16> = 5..=600;

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomSettings {
    pub rules: Rules,
    /// What each seat starts with.
    pub dice: u8,
    pub level: Level,
    pub bidding: Bidding,
    /// Everyone is at one table, so cups are covered and nothing is timed.
    pub in_person: bool,
    pub turn_seconds: Option<u16>,
    /// Whether someone who leaves forfeits, rather than being replaced by an AI.
    pub forfeit: bool,
    /// Whether those who went out first give their chairs to the queue after each game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rotate: bool,
    /// Whether players may use the odds meter. [`RoomView::allows_odds`](super::RoomView::allows_odds) has the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds_meter: Option<bool>,
    /// A move whenever you like: nobody is away, nothing is timed, and the room is kept for longer.
    pub slow: bool,
}

impl Default for RoomSettings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            dice: MAX_DICE,
            level: Level::Balanced,
            bidding: Bidding::Tapped,
            in_person: false,
            turn_seconds: None,
            forfeit: false,
            rotate: false,
            odds_meter: None,
            slow: false,
        }
    }
}

impl RoomSettings {
    /// The host of a slow room may be asleep, so any of its players can start a game.
    pub(super) fn let_start(self, is_host: bool, is_seated: bool) -> bool {
        is_host || (self.slow && is_seated)
    }

    pub fn spoken(self) -> bool {
        self.bidding == Bidding::Spoken
    }

    /// With the choices that follow from others filled in.
    pub(super) fn checked(mut self) -> Result<Self, RoomError> {
        if !(1..=MAX_DICE).contains(&self.dice) {
            return Err(Cause::BadRequest.because(SetupError::Dice));
        }
        if self.turn_seconds.is_some_and(|seconds| !TURN_SECONDS.contains(&seconds)) {
            return Err(Cause::BadRequest.because("a turn timer is 5 to 600 seconds"));
        }
        self.rules = self.rules.checked().map_err(|why| Cause::BadRequest.because(why))?;
        if self.slow {
            if self.spoken() {
                return Err(Cause::BadRequest.because("a slow room taps its bids"));
            }
            // Calza is a race.
            (self.in_person, self.rules.calza) = (false, false);
        }
        if self.in_person || self.spoken() || self.slow {
            self.turn_seconds = None;
        }
        Ok(self)
    }
}
