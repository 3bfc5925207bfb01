use std::sync::Arc;

use crate::{Claim, Cup, Ending, Illegal, Move, Position, Reveal, Round, Rules, Seat, SetupError};

/// The public part of a game. It holds no live cup, so a game and its views can share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub(crate) first_opener: Seat,
    /// Shared, so that a copy of a long game costs no more than one of a short game.
    pub(crate) rounds: Arc<Vec<Round>>,
    pub(crate) position: Position,
}

impl History {
    pub(crate) fn new(rules: Rules, dice: &[u8], opener: Seat) -> Result<Self, SetupError> {
        Ok(Self {
            first_opener: opener,
            rounds: Arc::default(),
            position: Position::new(rules, dice, opener)?,
        })
    }

    /// Makes a move. A call takes the round's cups from `lift`.
    pub(crate) fn play(
        &mut self,
        seat: Seat,
        action: Move,
        lift: impl FnOnce() -> Vec<Cup>,
    ) -> Result<(), Illegal> {
        self.position.check(seat, action)?;
        match action {
            Move::Bid(bid) => self.position.place_bid(seat, bid),
            Move::Call(call) => {
                let (bidder, bid) = self.position.standing_bid().ok_or(Illegal::NothingToCall)?;
                self.reveal(lift(), Claim { caller: seat, call, bidder, bid }, None);
            }
        }
        Ok(())
    }

    pub(crate) fn call_spoken(
        &mut self,
        claim: Claim,
        ones_bid: bool,
        cups: Vec<Cup>,
    ) -> Result<(), Illegal> {
        self.position.check_spoken(claim)?;
        self.reveal(cups, claim, Some(ones_bid));
        Ok(())
    }

    pub(crate) fn forfeit(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.position.check_playing(seat)?;
        self.close_round(Ending::Forfeit(seat));
        self.position.remove(seat);
        Ok(())
    }

    fn reveal(&mut self, cups: Vec<Cup>, claim: Claim, spoken_ones: Option<bool>) {
        let reveal = Reveal::judge(&self.position, cups, claim, spoken_ones);
        let (change, losses) = (reveal.change, reveal.losses);
        self.close_round(Ending::Reveal(reveal));
        self.position.settle(change, losses);
    }

    fn close_round(&mut self, ending: Ending) {
        Arc::make_mut(&mut self.rounds).push(Round { position: self.position.clone(), ending });
    }
}
