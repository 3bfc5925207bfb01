use engine::{Position, Round, Seat};

/// A round that the table announces as it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialRound {
    /// The first since a larger table came down to these two.
    LastTwo(Seat, Seat),
    Palifico(Seat),
}

impl SpecialRound {
    /// `None` once the round has had a bid.
    pub fn beginning(rounds: &[Round], position: &Position) -> Option<Self> {
        let just_out = rounds.last().filter(|_| position.bids().is_empty())?.knocked_out().is_some();
        match position.living().collect::<Vec<_>>()[..] {
            [one, other] if just_out => Some(Self::LastTwo(one, other)),
            _ => position.turn().filter(|_| position.palifico()).map(Self::Palifico),
        }
    }
}
