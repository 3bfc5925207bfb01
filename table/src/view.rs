use engine::{Move, Round, Seat, View};

use crate::{Moment, Player};

/// All that a screen may know about a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableView {
    pub players: Vec<Player>,
    pub game: View,
}

impl TableView {
    /// The seat that this screen plays.
    pub fn seat(&self) -> Option<Seat> {
        self.game.seat()
    }

    pub fn moment(&self) -> Moment {
        Moment::of(self.game.rounds(), self.game.position())
    }

    pub fn may(&self, action: Move) -> bool {
        self.seat().is_some_and(|seat| self.game.position().check(seat, action).is_ok())
    }

    pub fn may_undo(&self) -> bool {
        self.seat().is_some_and(|seat| self.game.position().can_undo(seat))
    }

    pub fn on_turn(&self) -> bool {
        let position = self.game.position();
        position.in_round() && position.turn() == self.seat()
    }

    /// The round whose end is on show, until the next is rolled.
    pub fn ended_round(&self) -> Option<&Round> {
        self.game.rounds().last().filter(|_| !self.game.position().in_round())
    }
}
