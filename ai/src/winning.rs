//! The chance of winning the game from the dice that each seat has left, among equal players.

use std::sync::LazyLock;

use engine::{MAX_DICE, MAX_SEATS, Seat};

const BASE: usize = MAX_DICE as usize + 1;

/// The first seat's chance. Each seat's dice are one digit of the index.
static FIRST_SEAT: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let digits: [usize; MAX_SEATS] = std::array::from_fn(|seat| BASE.pow(seat as u32));
    let mut chances = Vec::new();
    for table in 0..BASE.pow(MAX_SEATS as u32) {
        let dice = digits.map(|digit| table / digit % BASE);
        let all: usize = dice.iter().sum();
        // A seat loses the round in proportion to the dice that it cannot see.
        let (mut sum, mut weights) = (0.0, 0.0);
        for seat in (0..MAX_SEATS).filter(|&seat| dice[seat] > 0) {
            let hidden = (all - dice[seat]) as f32;
            sum += hidden * chances[table - digits[seat]];
            weights += hidden;
        }
        chances.push(if weights > 0.0 { sum / weights } else { f32::from(dice[0] > 0) });
    }
    chances
});

pub fn chance_of_winning(dice: &[u8], seat: Seat) -> f32 {
    let from_the_seat = dice[seat..].iter().chain(&dice[..seat]);
    FIRST_SEAT[from_the_seat.rev().fold(0, |table, &dice| table * BASE + usize::from(dice))]
}
