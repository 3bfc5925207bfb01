//! A private room: its members, its lobby and the table in it, and the types that go on the wire.
//!
//! A [`Room`] holds every cup and token, so it goes to storage but never to a client. A client gets
//! a [`RoomView`].

mod absence;
mod alerts;
mod clock;
mod code;
mod command;
mod error;
mod event;
mod gallery;
mod hosting;
mod hurry;
mod joining;
mod layout;
mod leaving;
mod lobby;
mod looks;
mod member;
mod past_game;
mod permissions;
mod play;
mod protocol;
mod queue;
mod screens;
mod seat_requests;
mod settings;
mod slow;
mod spoken;
mod step;
mod stored;
mod summary;
mod view;
mod viewing;

use alerts::Subscriber;
pub use alerts::{Alert, Occasion, PushTarget};
pub use clock::REVEAL_TIME;
pub use code::{Code, Invitation};
pub use command::RoomCommand;
use engine::Seat;
pub use error::{Cause, RoomError};
pub use event::{Emote, Event, EventKind};
pub use gallery::GalleryGuess;
pub use joining::{Newcomer, Welcome};
use layout::Layout;
use member::{Browser, Gone, Member};
pub use member::{Credentials, MemberId, Presence, Sitter};
pub use past_game::PastGame;
pub use permissions::Permissions;
use play::Match;
pub use protocol::{FIRST_PROTOCOL, PROTOCOL, can_read};
use seat_requests::OpenRequest;
pub use seat_requests::SeatRequest;
use serde::{Deserialize, Serialize};
pub use settings::RoomSettings;
pub use slow::EXPIRY_WARNING_MS;
pub use spoken::{Shout, SpokenClaim};
pub use step::Step;
pub use stored::{StoredRoom, StoredRound};
pub use summary::{Rival, Stage, Summary};
pub use view::{Known, MemberView, RoomView, TableState};
pub use viewing::{CommonView, OwnView};

use crate::{AiAnswer, Command, Seed, Table, night::Night};

const REMEMBERED_EVENTS: usize = 6;
const EMOTE_GAP_MS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Layout<Table>", into = "Layout<Table>")]
pub struct Room {
    /// In the order they came.
    members: Vec<Member>,
    screens: Vec<Browser>,
    next_id: MemberId,
    /// While a room has only screens, the id that its first member will get.
    host: MemberId,
    locked: bool,
    settings: RoomSettings,
    /// Who plays the next game, in order.
    chairs: Vec<Sitter>,
    /// Who waits for a chair, the longest first.
    queue: Vec<MemberId>,
    wins: Vec<(Sitter, u32)>,
    night: Night,
    /// The host has put the night's awards on every screen.
    night_over: bool,
    /// How many games have been started.
    game_number: u32,
    game: Option<Match>,
    requests: Vec<OpenRequest>,
    events: Vec<Event>,
    /// When a member last changed anything.
    touched: u64,
}

/// What a room cannot know by itself. Times are in milliseconds since 1970.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: u64,
    /// Since when the server has been able to take moves. No deadline counts the time before.
    pub up_since: u64,
    pub presence: &'a dyn Fn(MemberId) -> Presence,
}

impl Context<'_> {
    fn here(&self, member: MemberId) -> bool {
        (self.presence)(member) == Presence::Here
    }

    fn away(&self, member: MemberId) -> bool {
        (self.presence)(member) == Presence::Away
    }
}

impl Room {
    /// The room after a command, or `None` if this member has sent that `command_id` before.
    /// Only the low 48 bits of the id count. `seed` is for the game that the command may start.
    pub fn after(
        &self,
        member: MemberId,
        command_id: u64,
        command: RoomCommand,
        seed: Seed,
        context: Context,
    ) -> Result<Option<Self>, RoomError> {
        step::finish(|answer| {
            self.try_after(member, command_id, command.clone(), seed.clone(), context, answer)
        })
    }

    /// As [`Self::after`], but the caller does any thinking.
    pub fn try_after(
        &self,
        member: MemberId,
        command_id: u64,
        command: RoomCommand,
        seed: Seed,
        context: Context,
        answer: Option<&AiAnswer>,
    ) -> Result<Step<Option<Self>>, RoomError> {
        if self.is_screen(member) {
            return self.after_screen_says(&command).map(Step::Done);
        }
        let resent = self.browsers().any(|browser| browser.id == member && browser.has_sent(command_id));
        match self.check_still_in(member) {
            Err(error) if resent && command == RoomCommand::Leave && error.cause == Cause::Left => {}
            still_in => still_in?,
        }
        if resent {
            return Ok(Step::Done(None));
        }
        let mut room = self.clone();
        room.browser_mut(member).remember(command_id);
        room.settle(context);
        // Settling can move a seat, which forgets the browser if the seat has had too many.
        room.check_still_in(member)?;
        let pending = room
            .pending_for_slow_player(member, &command, context)
            .or_else(|| room.pending_for_hurry(member, &command));
        let ai_move = match step::ai_move(pending, answer) {
            Ok(ai_move) => ai_move,
            Err(pending) => return Ok(Step::NeedsAi(pending)),
        };
        // An app subscribes by itself, which is no sign that anyone is playing.
        let unasked = matches!(command, RoomCommand::Subscribe { .. });
        room.apply(member, command, seed, ai_move, context)?;
        room.touched = if unasked { room.touched } else { context.now };
        room.settle(context);
        Ok(Step::Done(Some(room)))
    }

    fn apply(
        &mut self,
        by: MemberId,
        command: RoomCommand,
        seed: Seed,
        ai_move: Option<(Seat, Command)>,
        context: Context,
    ) -> Result<(), RoomError> {
        use RoomCommand::*;
        if let Configure { .. }
        | AddAi
        | Remove { .. }
        | Readmit { .. }
        | Unseat { .. }
        | Arrange { .. }
        | Lock { .. }
        | RemoveScreens
        | EndNight { .. }
        | Abandon = command
        {
            Cause::NotHost.unless(by == self.host)?;
        }
        Cause::NotHost
            .unless(command != Start || self.settings.let_start(by == self.host, self.is_seated(by)))?;
        if let Move { game_number: Some(number), .. }
        | Guess { game_number: Some(number), .. }
        | Ready { game_number: Some(number), .. }
        | Hurry { game_number: Some(number), .. }
        | Shout { game_number: Some(number), .. }
        | Call { game_number: Some(number), .. } = command
        {
            Cause::Stale.unless(number == self.game_number)?;
        }
        if let Sit | Leave | AskForSeat { .. } = command {
            self.give_up_old_seat(by);
        }
        match command {
            Configure { settings } => self.configure(settings, context)?,
            AddAi => self.add_ai()?,
            Remove { who: Sitter::Member(member) } => self.remove(member, context)?,
            Remove { who: ai } => self.remove_ai(ai)?,
            Readmit { member } => self.readmit(member, context)?,
            Unseat { member } => self.unseat(member, context)?,
            Arrange { chairs } => self.arrange(chairs)?,
            Lock { locked } => self.locked = locked,
            RemoveScreens => self.screens.clear(),
            EndNight { ended } => self.end_night(ended)?,
            Start => self.start(seed, context)?,
            Abandon => self.abandon(context)?,
            Sit => self.sit(by)?,
            Stand => self.stand(by)?,
            TakeHost => self.take_host(by, context)?,
            Leave => self.leave(by, context),
            Emote { emote } => self.emote(by, emote, context)?,
            SetLook { look } => self.member_mut(by).look = Some(look),
            Hurry { round, after, .. } => self.hurry(by, crate::Moment { round, after }, ai_move, context)?,
            Move { round, after, action, .. } => self.play(by, round, after, action, context)?,
            Guess { round, after, verdict, heard, .. } => self.guess(by, round, after, verdict, heard)?,
            Ready { round, .. } => self.ready(by, round, context)?,
            HandToAi { seat } => self.hand_to_ai(by, seat, ai_move, context)?,
            Forfeit { seat } => self.forfeit(by, seat, context)?,
            Shout { round, call, .. } => self.shout(by, round, call, context)?,
            Call { round, call, bidder, heard, .. } => self.call(by, round, call, bidder, heard, context)?,
            Correct { claim, heard } => self.correct(by, claim, heard, context)?,
            Agree { claim } => self.agree(by, claim, context)?,
            Withdraw { claim } => self.withdraw(by, claim, context)?,
            AskForSeat { of } => self.ask_for_seat(by, of, context)?,
            AnswerRequest { from, approve: true } => self.approve_request(by, from, context)?,
            AnswerRequest { from, approve: false } => self.refuse_request(by, from, context)?,
            TakeSeatBack => self.take_seat_back(by, context)?,
            Subscribe { target } => self.subscribe(by, target)?,
            Keep => {}
            NotMe => self.member_mut(by).may_be_returning = false,
        }
        Ok(())
    }

    /// By the id of any of their browsers. They may have gone.
    fn find_member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.has_browser(id))
    }

    fn member(&self, id: MemberId) -> &Member {
        self.find_member(id).expect("an id comes from this room")
    }

    fn member_mut(&mut self, id: MemberId) -> &mut Member {
        self.members.iter_mut().find(|member| member.has_browser(id)).expect("an id comes from this room")
    }

    fn browsers(&self) -> impl Iterator<Item = &Browser> {
        self.members.iter().flat_map(Member::browsers)
    }

    fn browser_mut(&mut self, id: MemberId) -> &mut Browser {
        self.member_mut(id).browsers_mut().find(|browser| browser.id == id).expect("the member has it")
    }

    /// Those who have not gone for good.
    fn current_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.gone.is_none())
    }

    /// Of every browser that may follow the room, screens and those that a seat has moved on from too.
    pub fn member_ids(&self) -> impl Iterator<Item = MemberId> {
        self.current_members().flat_map(Member::browsers).chain(&self.screens).map(|browser| browser.id)
    }

    /// Whether a current member goes by this id.
    fn is_member(&self, id: MemberId) -> bool {
        self.current_members().any(|member| member.id() == id)
    }

    /// The current members in the game being played, or else in the lobby's chairs.
    fn seated(&self) -> impl Iterator<Item = MemberId> {
        let sitters = self.live_game().map_or(&self.chairs, |game| &game.sitters);
        sitters.iter().filter_map(|sitter| sitter.member()).filter(|&id| self.is_member(id))
    }

    fn is_seated(&self, id: MemberId) -> bool {
        self.seated().any(|seated| seated == id)
    }

    fn live_game(&self) -> Option<&Match> {
        self.game.as_ref().filter(|game| game.table.position().winner().is_none())
    }

    fn emote(&mut self, by: MemberId, emote: Emote, context: Context) -> Result<(), Cause> {
        let member = self.member_mut(by);
        Cause::TooMany
            .unless(member.emoted_at.is_none_or(|at| context.now >= at.saturating_add(EMOTE_GAP_MS)))?;
        member.emoted_at = Some(context.now);
        self.tell(EventKind::Emoted, by, context).emote = Some(emote);
        Ok(())
    }

    fn tell(&mut self, kind: EventKind, member: MemberId, context: Context) -> &mut Event {
        let number = self.events.last().map_or(1, |event| event.number.saturating_add(1));
        let name = self.member(member).name.clone();
        self.events.drain(..(self.events.len() + 1).saturating_sub(REMEMBERED_EVENTS));
        self.events.push_mut(Event { number, kind, member, name, emote: None, at: context.now })
    }
}
