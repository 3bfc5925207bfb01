//! Whole games at the app's own table, with a model of a person in the first seat.

use ai::{Level, Policy, Situation};
use engine::{Seat, View};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use table::{Command, Table};

use crate::styles::Style;

/// Stands in for a person.
#[derive(Clone, Copy)]
pub(crate) enum Model {
    Level(Level),
    Style(Style),
}

pub(crate) const SEAT: Seat = 0;

impl Model {
    /// `None` where the seat has nothing to decide.
    pub(crate) fn policy(self, view: &View) -> Option<Policy> {
        match self {
            Self::Level(level) => ai::policy(view, level, None),
            Self::Style(style) => Some(style.typical().policy(&Situation::of(view)?)),
        }
    }

    /// Plays on until a round has ended.
    pub(crate) fn play_round(self, table: &mut Table, rng: &mut impl Rng) {
        if !table.position().in_round() {
            table.apply(SEAT, Command::NextRound(table.moment())).expect("the game is not over");
        }
        while table.position().in_round() {
            let on_turn = table.position().turn() == Some(SEAT);
            let own = self.policy(&table.view(Some(SEAT)).game).and_then(|policy| policy.sample(rng));
            let own = own.map(|action| (SEAT, Command::Play(table.moment(), action)));
            // A calza comes before the move of whoever is on turn.
            let chosen = if on_turn { table.ai_move().or(own) } else { own.or_else(|| table.ai_move()) };
            let (seat, command) = chosen.expect("nobody passes on turn");
            table.apply(seat, command).expect("every model makes legal moves");
        }
    }
}

/// The luck of one of many games, whichever thread plays it.
pub(crate) fn luck(seed: u64, game: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game);
    rng
}
