use engine::{Bid, Call, Cup, Face, Move, Odds, Position, Seat, View};

use crate::Policy;

/// A view in which the seat has dice under its cup, with the common sense that all levels share.
pub(crate) struct Situation<'a> {
    pub(crate) position: &'a Position,
    pub(crate) seat: Seat,
    cup: &'a Cup,
}

impl<'a> Situation<'a> {
    pub(crate) fn of(view: &'a View) -> Option<Self> {
        let cup = view.cup().filter(|cup| !cup.faces().is_empty())?;
        Some(Self { position: view.position(), seat: view.seat()?, cup })
    }

    pub(crate) fn on_turn(&self) -> bool {
        self.position.turn() == Some(self.seat)
    }

    pub(crate) fn standing(&self) -> Option<Bid> {
        self.position.standing_bid().map(|(_, bid)| bid)
    }

    pub(crate) fn held(&self, face: Face) -> u8 {
        self.cup.matching(face, self.position.ones_wild())
    }

    pub(crate) fn odds(&self, bid: Bid) -> Odds {
        Odds::new(self.position, self.cup, bid)
    }

    /// The odds for someone who has seen no dice.
    pub(crate) fn public_odds(&self, bid: Bid) -> Odds {
        Odds::new(self.position, &Cup::default(), bid)
    }

    pub(crate) fn raises(&self) -> Vec<Bid> {
        self.position.legal_bids(self.seat).collect()
    }

    /// Whether the call is legal and, unless it is forced, not already disproved by the seat's own cup.
    pub(crate) fn worth_weighing(&self, call: Call) -> bool {
        let legal = self.position.check(self.seat, Move::Call(call)).is_ok();
        self.standing().filter(|_| legal).is_some_and(|bid| match call {
            Call::Liar => self.held(bid.face()) < bid.count() || self.raises().is_empty(),
            Call::SpotOn => self.odds(bid).exactly > 0.0,
            // Nothing forces a calza, so it needs a die to win.
            Call::Calza => self.odds(bid).exactly > 0.0 && self.position.can_regain_die(self.seat),
        })
    }

    pub(crate) fn calza_or_pass(&self, chance_of_calza: fn(&Self, Bid) -> f64) -> Policy {
        let standing = self.standing().filter(|_| self.worth_weighing(Call::Calza));
        let chance = standing.map_or(0.0, |bid| chance_of_calza(self, bid));
        Policy::from_weights([(Some(Move::Call(Call::Calza)), chance), (None, 1.0 - chance)])
    }
}
