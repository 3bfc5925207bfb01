//! A game in a room, and what its players do.

use engine::{Call, Illegal, Move, Seat};
use serde::{Deserialize, Serialize};

use super::{Cause, Context, GalleryGuess, MemberId, Room, RoomError, Shout, Sitter, SpokenClaim};
use crate::{Command, Heard, Moment, Table, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Match<T = Table> {
    pub(super) table: T,
    /// By seat.
    pub(super) sitters: Vec<Sitter>,
    /// When the last bid, spoken call, reveal or roll was. Every wait counts from it.
    pub(super) moved_at: u64,
    /// Whether the AI players have let this bid go by without a calza.
    pub(super) ai_passed: bool,
    /// Who has finished reading the reveal.
    pub(super) ready: Vec<Seat>,
    pub(super) claim: Option<SpokenClaim>,
    /// How many spoken calls and corrections there have been.
    pub(super) claims: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) shout: Option<Shout>,
    /// Those of this round, and of the last that has ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) gallery: Vec<GalleryGuess>,
    /// Whether a big screen has shown the verdict of the reveal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) shown: bool,
}

impl Match {
    pub(super) fn new(table: Table, sitters: Vec<Sitter>, now: u64) -> Self {
        Self {
            table,
            sitters,
            moved_at: now,
            ai_passed: false,
            ready: Vec::new(),
            claim: None,
            claims: 0,
            shout: None,
            gallery: Vec::new(),
            shown: false,
        }
    }

    /// The round that has ended, until the next is rolled.
    pub(super) fn round_on_show(&self) -> Option<usize> {
        self.table.moment().round.checked_sub(1).filter(|_| !self.table.position().in_round())
    }

    /// Time in which the server could not take a move does not count.
    pub(super) fn waiting_since(&self, context: Context) -> u64 {
        self.moved_at.max(context.up_since)
    }

    pub(super) fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.sitters.iter().position(|&sitter| sitter == Sitter::Member(member))
    }

    pub(super) fn member_at(&self, seat: Seat) -> Option<MemberId> {
        self.sitters.get(seat)?.member()
    }
}

impl Room {
    /// The game, and this member's seat in it.
    pub(super) fn seat_in_game(&mut self, member: MemberId) -> Result<(&mut Match, Seat), RoomError> {
        let game = self.game.as_mut().ok_or_else(|| Cause::Stale.because("no game is being played"))?;
        let seat =
            game.seat_of(member).ok_or_else(|| Cause::NotAllowed.because("you have no seat in this game"))?;
        Ok((game, seat))
    }

    /// After each bid, reveal or roll.
    pub(super) fn moved(&mut self, context: Context) {
        let Some(game) = &mut self.game else { return };
        (game.moved_at, game.ai_passed, game.claim) = (context.now, false, None);
        (game.shout, game.shown) = (None, false);
        game.ready.clear();
        let winner = game.table.position().winner().map(|seat| game.sitters[seat]);
        self.score_the_gallery();
        if let Some(winner) = winner {
            self.note_result(winner);
        }
    }

    fn note_result(&mut self, winner: Sitter) {
        match self.wins.iter_mut().find(|(sitter, _)| *sitter == winner) {
            Some((_, wins)) => *wins += 1,
            None => self.wins.push((winner, 1)),
        }
        let Some(game) = &self.game else { return };
        let mut view = game.table.view(None);
        for (look, sitter) in view.looks.iter_mut().zip(&game.sitters) {
            *look = sitter.member().and_then(|id| self.find_member(id)?.look).unwrap_or(*look);
        }
        self.night.note_game(&view);
    }

    pub(super) fn play(
        &mut self,
        by: MemberId,
        round: usize,
        after: usize,
        action: Move,
        context: Context,
    ) -> Result<(), RoomError> {
        if self.is_slow() && action == Move::Call(Call::Calza) {
            return Err(Illegal::CallSwitchedOff.into());
        }
        let (game, seat) = self.seat_in_game(by)?;
        game.table.apply(seat, Command::Play(Moment { round, after }, action))?;
        self.moved(context);
        Ok(())
    }

    pub(super) fn guess(
        &mut self,
        by: MemberId,
        round: usize,
        after: usize,
        verdict: Verdict,
        heard: Option<Heard>,
    ) -> Result<(), RoomError> {
        let at = Moment { round, after };
        if self.game.as_ref().is_some_and(|game| game.seat_of(by).is_none()) {
            return self.guess_from_the_gallery(by, at, verdict, heard);
        }
        let (game, seat) = self.seat_in_game(by)?;
        let guess =
            heard.map_or(Command::Guess(at, verdict), |heard| Command::GuessHeard(at, verdict, heard));
        Ok(game.table.apply(seat, guess)?)
    }

    pub(super) fn ready(&mut self, by: MemberId, round: usize, context: Context) -> Result<(), RoomError> {
        let in_person = self.settings.in_person;
        let (game, seat) = self.seat_in_game(by)?;
        Cause::Stale.unless(game.round_on_show() == Some(round))?;
        // At one table the talk may have gone on for long, so the others' time starts now.
        if in_person && game.ready.is_empty() {
            game.moved_at = context.now;
        }
        if !game.ready.contains(&seat) {
            game.ready.push(seat);
        }
        Ok(())
    }
}
