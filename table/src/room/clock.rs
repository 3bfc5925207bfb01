//! What falls due in a room without anyone asking: AI turns, timers, the next round, and expiry.

use engine::Seat;

use super::{Context, EventKind, Match, Room};
use crate::{Pace, Table};

const IDLE_LIFE_MS: u64 = 24 * 60 * 60 * 1000;
/// How long a reveal stays for those who have not said that they are ready.
const REVEAL_MS: u64 = 12_000;

#[derive(Clone, Copy)]
enum Due {
    /// Someone has come back to a seat that an AI plays.
    Return,
    AiMove,
    TurnTimer(Seat),
    NextRound,
}

impl Room {
    pub fn expires_at(&self) -> u64 {
        self.touched + IDLE_LIFE_MS
    }

    /// When [`Self::ticked`] next has something to do, if presence stays as it is.
    pub fn due_at(&self, context: Context) -> Option<u64> {
        self.next_due(context).map(|(at, _)| at)
    }

    /// The room after what is due, if anything is.
    pub fn ticked(&self, context: Context) -> Option<Self> {
        let (_, due) = self.next_due(context).filter(|&(at, _)| at <= context.now)?;
        let mut room = self.clone();
        let game = room.game.as_mut()?;
        let play = |table: &mut Table, (seat, command)| {
            table.apply(seat, command).expect("the AI makes legal moves")
        };
        match due {
            Due::Return => {}
            Due::AiMove => match game.table.ai_move() {
                Some(ai_move) => {
                    play(&mut game.table, ai_move);
                    room.moved(context);
                }
                None => game.ai_passed = true,
            },
            Due::TurnTimer(seat) => {
                let (command, member) = (game.table.move_for(seat)?, game.member_at(seat)?);
                play(&mut game.table, (seat, command));
                room.tell(EventKind::TimedOut, member, context);
                room.moved(context);
            }
            Due::NextRound => {
                game.table.roll().expect("the game is between rounds");
                room.moved(context);
            }
        }
        room.settle(context);
        Some(room)
    }

    /// The end of the turn timer, or of the time to read a reveal.
    pub(super) fn deadline(&self, context: Context) -> Option<u64> {
        let game = self.live_game()?;
        let position = game.table.position();
        let since = game.moved_at.max(context.up_since);
        if !position.in_round() {
            return (!self.settings.in_person || !game.ready.is_empty()).then_some(since + REVEAL_MS);
        }
        position.turn().filter(|&seat| !game.table.played_by_ai(seat))?;
        Some(since + u64::from(self.settings.turn_seconds?) * 1000)
    }

    /// It reads no cup, so it may be shown.
    pub(super) fn ai_moves_at(&self) -> Option<u64> {
        let game = self.live_game()?;
        let turn = game.table.position().turn()?;
        let pause =
            game.table.ai_pause(Pace::Normal).filter(|_| !game.ai_passed || game.table.played_by_ai(turn))?;
        Some(game.moved_at + pause.as_millis() as u64)
    }

    fn next_due(&self, context: Context) -> Option<(u64, Due)> {
        let game = self.live_game()?;
        if self.returned(game, context).is_some() {
            return Some((context.now, Due::Return));
        }
        let deadline = self.deadline(context);
        if !game.table.position().in_round() {
            let reading = |seat: Seat| {
                let member = game.member_at(seat).filter(|&id| self.is_member(id) && !context.away(id));
                member.is_some() && !game.ready.contains(&seat)
            };
            let all_ready = !game.ready.is_empty() && !(0..game.sitters.len()).any(reading);
            return Some((if all_ready { context.now } else { deadline? }, Due::NextRound));
        }
        let timer = deadline.zip(game.table.position().turn().map(Due::TurnTimer));
        self.ai_moves_at().map(|at| (at, Due::AiMove)).into_iter().chain(timer).min_by_key(|&(at, _)| at)
    }

    fn returned(&self, game: &Match, context: Context) -> Option<Seat> {
        let back = |id| self.is_member(id) && (context.presence)(id) == super::Presence::Here;
        game.table.stand_ins.iter().copied().find(|&seat| game.member_at(seat).is_some_and(back))
    }

    /// Brings the seats into line with who is here and who has gone.
    pub(super) fn settle(&mut self, context: Context) {
        for seat in 0..self.game.as_ref().map_or(0, |game| game.sitters.len()) {
            let Some(game) = self.live_game() else { break };
            if game.member_at(seat).is_some_and(|id| !self.is_member(id)) {
                self.fill_empty_seat(seat, context);
            }
        }
        self.grant_approved_seats();
        while let Some(seat) = self.live_game().and_then(|game| self.returned(game, context)) {
            let Some(game) = &mut self.game else { break };
            game.table.stand_ins.retain(|&other| other != seat);
            if game.table.position().turn() == Some(seat) && game.table.position().in_round() {
                game.moved_at = context.now;
            }
            if let Some(member) = game.member_at(seat) {
                self.tell(EventKind::Returned, member, context);
            }
        }
    }

    /// Between rounds a forfeit waits for the roll, as only a round can be void.
    fn fill_empty_seat(&mut self, seat: Seat, context: Context) {
        let Some(game) = &mut self.game else { return };
        let forfeits = self.settings.forfeit || self.settings.spoken();
        if !forfeits || game.table.is_ghost(seat) {
            if !game.table.played_by_ai(seat) {
                game.table.stand_ins.push(seat);
            }
        } else if game.table.game.forfeit(seat).is_ok() {
            self.moved(context);
        }
    }
}
