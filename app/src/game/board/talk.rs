//! Table talk. It is chosen from what everyone can see, so it is never a tell.

use engine::{Change, Cup, Odds, Position, Round, Seat};
use table::Player;

use crate::text::{nouns::Occasion, t};

/// Whether the standing bid looks unlikely to someone who has seen no dice.
pub(super) fn is_steep(position: &Position) -> bool {
    position.standing_bid().is_some_and(|(_, bid)| Odds::new(position, &Cup::default(), bid).at_least < 0.4)
}

/// What the bidder says with the standing bid. Most modest bids pass without a word.
pub(super) fn on_bid(players: &[Player], position: &Position) -> Option<&'static str> {
    let (bidder, bid) = position.standing_bid()?;
    let variety = usize::from(position.dice_in_play() + bid.count() + bid.face().pips());
    match is_steep(position) {
        true => line(&players[bidder], Occasion::SteepBid, variety),
        false => line(&players[bidder], Occasion::ModestBid, variety / 2).filter(|_| variety % 2 == 0),
    }
}

/// From the character who lost the die, or else the one who won the call.
pub(super) fn on_reveal(players: &[Player], round: &Round) -> Option<(Seat, &'static str)> {
    let reveal = round.reveal()?;
    let mut sides =
        [reveal.claim.caller, reveal.claim.bidder].map(|seat| (seat, reveal.change == Change::Lost(seat)));
    sides.sort_by_key(|&(_, lost)| !lost);
    sides.into_iter().find_map(|(seat, lost)| {
        let occasion = if lost { Occasion::Lost } else { Occasion::Won };
        Some((seat, line(&players[seat], occasion, round.position.dice_in_play().into())?))
    })
}

fn line(player: &Player, occasion: Occasion, variety: usize) -> Option<&'static str> {
    let lines = t!(cast::talk(player.character()?, occasion));
    Some(lines[variety % lines.len()])
}
