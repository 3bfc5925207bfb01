//! The player's rating, by Glicko-2. It is worked out afresh from the record, so imported games count.

use ai::Level;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{Career, Played};

const FIRST: Glicko2Rating = Glicko2Rating { rating: 1000.0, ..Glicko2Rating::new() };
/// A rating is provisional until its deviation is this small and it has so many games behind it.
const SETTLED_DEVIATION: f64 = 110.0;
const SETTLED_GAMES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    pub points: i32,
    /// What the latest game did to it.
    pub change: i32,
    pub provisional: bool,
}

impl Rating {
    /// The gaps are those that the levels' shares of two-seat games in the arena give.
    pub fn of_level(level: Level) -> i32 {
        match level {
            Level::Relaxed => 800,
            Level::Balanced => 1280,
            Level::Ruthless => 1520,
        }
    }

    pub fn even_match(self) -> Level {
        let nearest = Level::ALL.iter().min_by_key(|&&level| Self::of_level(level).abs_diff(self.points));
        *nearest.expect("there are levels")
    }
}

impl Career {
    /// After each rated game, the oldest first.
    pub fn ratings(&self) -> Vec<(&Played, Rating)> {
        let (mut current, mut ratings) = (FIRST, Vec::new());
        for game in &self.games {
            let Some(next) = after(current, game) else { continue };
            let [before, points] = [current, next].map(|one| one.rating.round() as i32);
            let provisional = next.deviation > SETTLED_DEVIATION || ratings.len() + 1 < SETTLED_GAMES;
            ratings.push((game, Rating { points, change: points - before, provisional }));
            current = next;
        }
        ratings
    }
}

/// A game is a win against each rival who placed lower, and a loss to each of the rest.
fn after(current: Glicko2Rating, game: &Played) -> Option<Glicko2Rating> {
    let (level, place) = game.level.zip(game.place).filter(|_| game.is_rated())?;
    let rival = Glicko2Rating { rating: Rating::of_level(level).into(), deviation: 0.0, ..FIRST };
    let outcome = |other| if other < place { Outcomes::LOSS } else { Outcomes::WIN };
    let results: Vec<_> = (1..game.seats).map(|other| (rival, outcome(other))).collect();
    let next = glicko2_rating_period(&current, &results, &Glicko2Config::new());
    // Otherwise a hint would be a way out of a game that is going badly.
    (!game.hinted || next.rating < current.rating).then_some(next)
}
