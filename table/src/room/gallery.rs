//! The gallery: whoever has no seat in the game may guess on its bids, as a ghost does.

use engine::{Bid, Illegal, Round};
use serde::{Deserialize, Serialize};

use super::{Cause, Context, Match, MemberId, Room, RoomError};
use crate::{Bidding, Guess, Heard, Look, Moment, Player, Refusal, Verdict};

/// In one round, for one member. Where bids are spoken nothing else would bound them.
const MOST_GUESSES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GalleryGuess {
    pub member: MemberId,
    pub round: usize,
    pub bid: Bid,
    /// Whether anyone had bid 1s by then.
    pub ones_bid: bool,
    pub verdict: Verdict,
}

impl GalleryGuess {
    /// `None` until its cups are lifted.
    pub fn right(self, finished: &[Round]) -> Option<bool> {
        self.as_a_ghosts().right(finished)
    }

    fn as_a_ghosts(self) -> Guess {
        let Self { round, bid, ones_bid, verdict, .. } = self;
        Guess { round, seat: 0, bid, ones_bid, verdict }
    }
}

impl Match {
    /// A member's own guesses in this round, and everyone's once it has been called.
    pub(super) fn gallery_seen_by(&self, you: MemberId) -> Vec<GalleryGuess> {
        let seen = |guess: &&GalleryGuess| match self.round_on_show() {
            Some(round) => guess.round == round,
            None => guess.round == self.table.moment().round && guess.member == you,
        };
        self.gallery.iter().filter(seen).copied().collect()
    }

    /// Whether someone who has been guessing lately has yet to do so on the standing bid.
    pub(super) fn gallery_is_thinking(&self, context: Context) -> bool {
        let Some((_, bid)) = self.table.position().standing_bid() else { return false };
        let at = (self.table.moment().round, bid);
        let has_guessed =
            |id| self.gallery.iter().any(|guess| guess.member == id && (guess.round, guess.bid) == at);
        self.gallery.iter().any(|guess| context.here(guess.member) && !has_guessed(guess.member))
    }
}

impl Room {
    pub(super) fn guess_from_the_gallery(
        &mut self,
        member: MemberId,
        at: Moment,
        verdict: Verdict,
        heard: Option<Heard>,
    ) -> Result<(), RoomError> {
        Cause::NotAllowed.unless(self.is_member(member))?;
        let game = self.game.as_mut().filter(|game| game.table.moment() == at).ok_or(Cause::Stale)?;
        let position = game.table.position();
        let standing = position.standing_bid().map(|(_, bid)| Heard { bid, ones_bid: position.ones_bid() });
        let heard = match (game.table.bidding, heard) {
            (Bidding::Tapped, None) => standing,
            (Bidding::Spoken, Some(heard)) => Some(heard).filter(|_| position.in_round()),
            (Bidding::Tapped, Some(_)) => return Err(Refusal::BidsAreTapped.into()),
            (Bidding::Spoken, None) => return Err(Refusal::BidsAreSpoken.into()),
        };
        let Heard { bid, ones_bid } = heard.ok_or(Refusal::NothingToGuess)?;
        if bid.count() > position.dice_in_play() {
            return Err(Illegal::AboveDiceInPlay.into());
        }
        let own = |guess: &GalleryGuess| (guess.member, guess.round) == (member, at.round);
        game.gallery.retain(|guess| !(own(guess) && guess.bid == bid));
        Cause::TooMany.unless(game.gallery.iter().filter(|guess| own(guess)).count() < MOST_GUESSES)?;
        game.gallery.push(GalleryGuess { member, round: at.round, bid, ones_bid, verdict });
        Ok(())
    }

    /// As a round ends. Its guesses stay through the next, to show who is taking part.
    pub(super) fn score_the_gallery(&mut self) {
        let Some((game, round)) =
            self.game.as_mut().and_then(|game| game.round_on_show().map(|round| (game, round)))
        else {
            return;
        };
        game.gallery.retain(|guess| guess.round == round);
        for guess in &game.gallery {
            if let Some(member) = self.members.iter().find(|member| member.has_browser(guess.member)) {
                let (player, look) =
                    (Player::Person { name: member.name.clone() }, member.look.unwrap_or(Look::dealt(0)));
                self.night.note_guess(&player, look.avatar, &guess.as_a_ghosts(), game.table.game.rounds());
            }
        }
    }
}
