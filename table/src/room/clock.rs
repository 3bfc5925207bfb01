//! What falls due in a room without anyone asking: AI turns, timers, the next round, and alerts.

use std::{convert::Infallible, time::Duration};

use engine::Seat;

use super::{Context, Gone, Match, Member, Room, Step, step};
use crate::{AiAnswer, Command, Pace, PendingAi};

/// How long a reveal stays for those who have not said that they are ready.
pub const REVEAL_TIME: Duration = Duration::from_secs(12);
/// The least that an AI waits while the gallery has yet to guess.
const TIME_FOR_THE_GALLERY: Duration = Duration::from_secs(3);
/// Two servers' clocks may differ by this much. A stored time further ahead means a clock that was set back.
const CLOCK_SKEW_MS: u64 = 5000;

#[derive(Clone, Copy)]
enum Due {
    /// Something that [`Room::settle`] puts right.
    Settle,
    AiMove,
    TurnTimer(Seat),
    NextRound,
    Alert,
}

impl Room {
    /// Whether it has never started a game and everyone is away, so that a full server may close it.
    pub fn is_unused(&self, context: Context) -> bool {
        self.game_number == 0 && self.member_ids().all(|id| self.is_away(id, context))
    }

    /// When [`Self::ticked`] next has something to do, if presence stays as it is.
    pub fn due_at(&self, context: Context) -> Option<u64> {
        self.next_due(context).map(|(at, _)| at)
    }

    /// The room after what is due, if anything is. The AI thinks on this thread.
    pub fn ticked(&self, context: Context) -> Option<Self> {
        let Ok(room) = step::finish(|answer| Ok::<_, Infallible>(self.try_tick(context, answer)));
        room
    }

    /// As [`Self::ticked`], but the caller does any thinking.
    pub fn try_tick(&self, context: Context, answer: Option<&AiAnswer>) -> Step<Option<Self>> {
        let Some((_, due)) = self.next_due(context).filter(|&(at, _)| at <= context.now) else {
            return Step::Done(None);
        };
        let pending = self.live_game().and_then(|game| match due {
            Due::AiMove => self.pending_ai(game),
            Due::TurnTimer(seat) => game.table.pending_for([seat]),
            Due::Settle | Due::NextRound | Due::Alert => None,
        });
        match step::ai_move(pending, answer) {
            Ok(ai_move) => Step::Done(self.after_due(due, ai_move, context)),
            Err(pending) => Step::NeedsAi(pending),
        }
    }

    fn after_due(&self, due: Due, ai_move: Option<(Seat, Command)>, context: Context) -> Option<Self> {
        let mut room = self.clone();
        match due {
            Due::Settle => {}
            Due::Alert => room.note_alerts(context),
            Due::TurnTimer(_) => room.time_out(ai_move, context),
            Due::AiMove => {
                let game = room.game.as_mut()?;
                match ai_move {
                    Some((seat, command)) => {
                        game.table.apply_ai_move(seat, command);
                        room.moved(context);
                    }
                    None => game.ai_passed = true,
                }
            }
            Due::NextRound => {
                room.game.as_mut()?.table.roll().expect("the game is between rounds");
                room.moved(context);
            }
        }
        room.settle(context);
        Some(room)
    }

    /// The end of the turn timer, or of the time to read a reveal.
    pub(super) fn deadline(&self, context: Context) -> Option<u64> {
        let game = self.live_game()?;
        let (position, since) = (game.table.position(), game.waiting_since(context));
        if !position.in_round() {
            // At one table the talk goes on until someone is ready, if a person is left to be.
            let talking = self.settings.in_person && game.ready.is_empty() && self.seated().next().is_some();
            return (!talking).then(|| since.saturating_add(REVEAL_TIME.as_millis() as u64));
        }
        position.turn().filter(|&seat| !game.table.played_by_ai(seat))?;
        Some(since.saturating_add(u64::from(self.settings.turn_seconds?) * 1000))
    }

    /// In a slow room only the seat on turn decides, as there is no calza.
    pub(super) fn pending_ai(&self, game: &Match) -> Option<PendingAi> {
        if self.is_slow() {
            game.table.pending_for(game.table.position().turn())
        } else {
            game.table.pending_ai()
        }
    }

    /// It reads no cup, so it may be shown.
    pub(super) fn ai_moves_at(&self, context: Context) -> Option<u64> {
        let game = self.live_game()?;
        let turn = game.table.position().turn()?;
        let own_turn = game.table.played_by_ai(turn);
        let pause =
            game.table.ai_pause(Pace::Normal).filter(|_| own_turn || !(game.ai_passed || self.is_slow()))?;
        let pause = if game.gallery_is_thinking(context) { pause.max(TIME_FOR_THE_GALLERY) } else { pause };
        // An outage puts off a calza that would cut a person's turn short, but not the AI's own turn:
        // a server that kept restarting would never get to it.
        let since = if own_turn { game.moved_at } else { game.waiting_since(context) };
        Some(since.saturating_add(pause.as_millis() as u64))
    }

    fn next_due(&self, context: Context) -> Option<(u64, Due)> {
        let settle = self.unsettled_at(context).map(|at| (at, Due::Settle));
        let play = self.live_game().and_then(|game| self.due_in_game(game, context));
        // Of two things that are both overdue, settling comes first: it may give a person their turn back.
        let alert = self.alert_due_at(context).map(|at| (at, Due::Alert));
        settle.into_iter().chain(alert).chain(play).min_by_key(|&(at, _)| at.max(context.now))
    }

    fn due_in_game(&self, game: &Match, context: Context) -> Option<(u64, Due)> {
        let deadline = self.deadline(context);
        if !game.table.position().in_round() {
            let reading = |seat: Seat| {
                let member = game.member_at(seat).filter(|&id| self.is_member(id) && !context.away(id));
                member.is_some() && !game.ready.contains(&seat)
            };
            let all_ready =
                !game.ready.is_empty() && (self.is_slow() || !(0..game.sitters.len()).any(reading));
            return Some((if all_ready { context.now } else { deadline? }, Due::NextRound));
        }
        let timer = deadline.zip(game.table.position().turn().map(Due::TurnTimer));
        self.ai_moves_at(context)
            .map(|at| (at, Due::AiMove))
            .into_iter()
            .chain(timer)
            .min_by_key(|&(at, _)| at)
    }

    /// When [`Self::settle`] next has something to do.
    fn unsettled_at(&self, context: Context) -> Option<u64> {
        let unsettled = self.is_ahead_of_clock(context)
            || self.returned(context).is_some()
            || self.next_to_sit(context).is_some()
            || self.rightful_host(context).is_some();
        if unsettled { Some(context.now) } else { self.seat_moves_at(context) }
    }

    /// Brings the room into line with the time, with who is here and with who has gone.
    pub(super) fn settle(&mut self, context: Context) {
        if self.is_ahead_of_clock(context) {
            self.set_times_back_to(context.now);
        }
        self.fill_empty_seats(context);
        self.settle_requests(context);
        self.return_seats(context);
        self.seat_the_queue(context);
        self.members.sort_by_key(Member::first_id);
        if let Some(regular) = self.rightful_host(context) {
            self.make_host(regular, context);
        }
    }

    fn is_ahead_of_clock(&self, context: Context) -> bool {
        self.game.as_ref().map_or(0, |game| game.moved_at).max(self.touched) > context.now + CLOCK_SKEW_MS
    }

    fn set_times_back_to(&mut self, now: u64) {
        let mut times = vec![&mut self.touched];
        times.extend(self.game.as_mut().map(|game| &mut game.moved_at));
        times.extend(self.requests.iter_mut().filter_map(|request| Some(&mut request.approval.as_mut()?.at)));
        for member in &mut self.members {
            times.extend(member.emoted_at.as_mut());
            if let Some(Gone::RemovedAt(at)) = &mut member.gone {
                times.push(at);
            }
        }
        times.into_iter().for_each(|time| *time = now.min(*time));
    }
}
