use engine::{Bid, Face, Move, Position};

/// The bid that a player is putting together. It is always legal for the seat on turn, and it is
/// made from the position alone, so it gives no dice away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    bid: Bid,
    /// A count that outlasts a change of face. Without one, each face starts at its lowest raise.
    kept_count: Option<u8>,
}

impl Draft {
    /// The smallest sensible raise, or `None` when only calls remain.
    pub fn start(position: &Position) -> Option<Self> {
        // Bidding wild 1s changes the round, so it is never the default while anything else is legal.
        let ordinary = |bid: &Bid| bid.face() != Face::ONE || !position.ones_wild();
        let lowest = raises(position).find(ordinary).or_else(|| raises(position).next())?;
        if position.standing_bid().is_some() {
            return Some(Self { bid: lowest, kept_count: None });
        }
        // An opening of one among thirty dice says nothing: start at about two thirds of the mean.
        let dice_per_count = if position.ones_wild() { 5 } else { 9 };
        let count = (position.dice_in_play() / dice_per_count).max(1);
        Self { bid: lowest, kept_count: Some(count) }.with_face(position, lowest.face())
    }

    /// `None` where that bid is not legal.
    pub fn at(position: &Position, bid: Bid) -> Option<Self> {
        raises(position).any(|raise| raise == bid).then_some(Self { bid, kept_count: None })
    }

    pub fn bid(self) -> Bid {
        self.bid
    }

    /// `None` where no bid on that face is legal.
    pub fn with_face(self, position: &Position, face: Face) -> Option<Self> {
        let wanted = self.kept_count.unwrap_or(0);
        let bid = raises(position).find(|bid| bid.face() == face && bid.count() >= wanted)?;
        Some(Self { bid, ..self })
    }

    /// One more or one fewer; `None` where that is not legal.
    pub fn step(self, position: &Position, by: i8) -> Option<Self> {
        let bid = Bid::new(self.bid.count().checked_add_signed(by)?, self.bid.face()).ok()?;
        position.check(position.turn()?, Move::Bid(bid)).ok()?;
        Some(Self { bid, kept_count: Some(bid.count()) })
    }
}

fn raises(position: &Position) -> impl Iterator<Item = Bid> {
    position.turn().into_iter().flat_map(|seat| position.legal_bids(seat))
}
