//! The player's stored choices.

use ai::{Character, Level};
use engine::{MAX_DICE, Rules, SetupError};
use serde::{Deserialize, Serialize};
use table::{Pace, Player, Seed, Table, Version};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    format: Version<1>,
    pub(crate) pace: Pace,
    pub(crate) odds_meter: bool,
    pub(crate) solo: SoloSetup,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Version,
            pace: Pace::default(),
            odds_meter: true,
            solo: SoloSetup {
                opponents: Opponents(vec![Character::Nori, Character::Mochi]),
                level: Level::Balanced,
                rules: Rules::default(),
                own_dice: StartingDice::FULL,
                their_dice: StartingDice::FULL,
            },
        }
    }
}

/// The last set-up of a game against the AI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SoloSetup {
    pub(crate) opponents: Opponents,
    pub(crate) level: Level,
    pub(crate) rules: Rules,
    pub(crate) own_dice: StartingDice,
    pub(crate) their_dice: StartingDice,
}

impl SoloSetup {
    /// The person takes the first seat.
    pub(crate) fn deal(&self, seed: Seed) -> Table {
        let rival = |&character| (Player::Ai { character, level: self.level }, self.their_dice.get());
        let seats =
            [(Player::You, self.own_dice.get())].into_iter().chain(self.opponents.0.iter().map(rival));
        Table::new(seats.collect(), self.rules, seed).expect("a set-up is valid by construction")
    }
}

/// One to five characters, each once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Character>")]
pub(crate) struct Opponents(Vec<Character>);

impl Opponents {
    pub(crate) fn seated(&self) -> &[Character] {
        &self.0
    }

    /// Seats or unseats a character. The last one stays.
    pub(crate) fn toggle(&mut self, toggled: Character) {
        let seated = Character::ALL.into_iter().filter(|each| self.0.contains(each) != (*each == toggled));
        if let Ok(changed) = seated.collect::<Vec<_>>().try_into() {
            *self = changed;
        }
    }
}

impl TryFrom<Vec<Character>> for Opponents {
    type Error = SetupError;

    fn try_from(listed: Vec<Character>) -> Result<Self, SetupError> {
        let seated: Vec<_> = Character::ALL.into_iter().filter(|each| listed.contains(each)).collect();
        if seated.is_empty() { Err(SetupError::Seats) } else { Ok(Self(seated)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct StartingDice(u8);

impl StartingDice {
    pub(crate) const FULL: Self = Self(MAX_DICE);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_DICE).map(Self)
    }

    pub(crate) fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for StartingDice {
    type Error = SetupError;

    fn try_from(count: u8) -> Result<Self, SetupError> {
        Self::all().find(|dice| dice.0 == count).ok_or(SetupError::Dice)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn format_1() -> Value {
        serde_json::from_str(include_str!("../tests/data/settings-1.json")).unwrap()
    }

    #[test]
    fn format_1_opens_whole() {
        let settings: Settings = serde_json::from_value(format_1()).unwrap();
        assert_eq!(settings.pace, Pace::Fast);
        assert_eq!(settings.solo.deal([0; 32].into()).position().dice(), [4, 2, 2]);
        assert_eq!(json!(settings), format_1());
    }

    #[test]
    fn a_set_up_that_cannot_be_played_is_unreadable() {
        for (pointer, value) in
            [("/solo/opponents", json!([])), ("/solo/own_dice", json!(0)), ("/solo/their_dice", json!(6))]
        {
            let mut settings = format_1();
            *settings.pointer_mut(pointer).unwrap() = value;
            assert!(serde_json::from_value::<Settings>(settings).is_err(), "{pointer}");
        }
    }

    #[test]
    fn the_last_opponent_stays() {
        let mut opponents = Settings::default().solo.opponents;
        opponents.toggle(Character::Nori);
        opponents.toggle(Character::Mochi);
        assert_eq!(opponents.seated(), [Character::Mochi]);
    }
}
