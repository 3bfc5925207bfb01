//! How long a game takes, from the rounds and the moves that `dice-lab lengths` has counted in the arena.

use engine::{MAX_DICE, MAX_SEATS, MIN_SEATS, Preset};

/// A [`Length`] for each set-up, in the order of [`Length::set_ups`].
const MEASURED: &[u8] = include_bytes!("../data/lengths.bin");

// A guess at people's pace, with the AI's normal pauses.
pub const SECONDS_FOR_A_PERSON: f32 = 8.0;
pub const SECONDS_FOR_AN_AI: f32 = 2.0;
pub const SECONDS_FOR_A_SHOWDOWN: f32 = 8.0;

/// The means of many games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub rounds: f32,
    pub moves_a_round: f32,
}

impl Length {
    /// Each preset, with each number of seats and of dice for a seat.
    pub fn set_ups() -> impl Iterator<Item = (Preset, usize, u8)> {
        let sizes =
            || (MIN_SEATS..=MAX_SEATS).flat_map(|seats| (1..=MAX_DICE).map(move |dice| (seats, dice)));
        Preset::ALL
            .into_iter()
            .flat_map(move |preset| sizes().map(move |(seats, dice)| (preset, seats, dice)))
    }

    pub fn of(preset: Preset, seats: usize, dice: u8) -> Option<Self> {
        let index = Self::set_ups().position(|set_up| set_up == (preset, seats, dice))?;
        let &[rounds, moves] = MEASURED.as_chunks().0.get(index)?;
        Some(Self { rounds: f32::from(rounds) / 4.0, moves_a_round: f32::from(moves) / 8.0 })
    }

    pub fn to_bytes(self) -> [u8; 2] {
        [(self.rounds * 4.0).round() as u8, (self.moves_a_round * 8.0).round() as u8]
    }

    /// At a table of so many people and AI players.
    pub fn minutes(self, people: usize, ai: usize) -> u8 {
        let a_move =
            (people as f32 * SECONDS_FOR_A_PERSON + ai as f32 * SECONDS_FOR_AN_AI) / (people + ai) as f32;
        (self.rounds * (self.moves_a_round * a_move + SECONDS_FOR_A_SHOWDOWN) / 60.0).round().max(1.0) as u8
    }
}
