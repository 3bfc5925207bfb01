//! How long a person waits for the AI. `--nocapture` prints the figures.

use std::time::Duration;

use ai::{Character, Level};
use engine::{Move, Preset};
use table::{Command, Pace, Player, Table, Verdict};

const YOU: usize = 0;
const GAMES: u8 = 40;

fn six_seats(level: Level, seed: u8) -> Table {
    let rivals = Character::ALL.map(|character| Player::Ai { character, level });
    let seats = [Player::You].into_iter().chain(rivals).map(|player| (player, 5));
    Table::new(seats.collect(), Preset::Dudo.rules(), [seed; 32].into()).unwrap()
}

/// The pauses before the AI's turns in a whole game, for a person who plays as Balanced does, never
/// hurries, and once out guesses at once.
fn waiting(mut table: Table) -> Duration {
    let mut waited = Duration::ZERO;
    while table.position().winner().is_none() {
        let (at, view) = (table.moment(), table.view(Some(YOU)));
        let (seat, command) = if !table.position().in_round() {
            (YOU, Command::NextRound(at))
        } else if view.on_turn() {
            let policy = ai::policy(&view.game, Level::Balanced, None).unwrap();
            (YOU, Command::Play(at, policy.pick((at.round * 100 + at.after) as u64).unwrap()))
        } else if !table.yet_to_guess().is_empty() {
            (YOU, Command::Guess(at, Verdict::Legit))
        } else {
            waited += table.ai_pause(Pace::default()).unwrap();
            table.ai_move().unwrap()
        };
        table.apply(seat, command).unwrap();
    }
    waited
}

#[test]
fn a_six_seat_game_of_dudo_has_under_160_seconds_of_waiting() {
    let mean =
        (0..GAMES).map(|seed| waiting(six_seats(Level::Balanced, seed))).sum::<Duration>() / GAMES.into();
    println!("Waiting in a game: {mean:.0?}");
    assert!(mean < Duration::from_secs(160), "{mean:?}");
}

#[test]
fn the_easier_levels_open_near_the_expected_count() {
    for level in [Level::Relaxed, Level::Balanced] {
        let opening = |seed| match six_seats(level, seed).ai_move()? {
            (_, Command::Play(_, Move::Bid(bid))) => Some(f64::from(bid.count())),
            _ => None,
        };
        let counts: Vec<f64> = (0..=255).filter_map(opening).collect();
        let (mean, lowest) =
            (counts.iter().sum::<f64>() / counts.len() as f64, counts.iter().copied().fold(30.0, f64::min));
        println!("{level:?} opens at {mean:.1} where 10 are expected, and at {lowest} at the least");
        assert!((8.0..=10.0).contains(&mean) && lowest >= 4.0);
    }
}
