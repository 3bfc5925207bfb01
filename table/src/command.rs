use engine::{Illegal, Move, Position, Round};

/// What a player asks of the table. Each quotes the moment it answers, so a late or doubled one
/// is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Play(Moment, Move),
    Undo(Moment),
    NextRound(Moment),
}

/// A point in a game: the round, counted from 0, and the bids made in it so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub round: usize,
    pub after: usize,
}

impl Moment {
    pub(crate) fn of(finished: &[Round], position: &Position) -> Self {
        Self { round: finished.len(), after: position.bids().len() }
    }
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the game has moved on")]
    Stale,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}
