//! A private room: its members, its lobby and the table in it, and the types that go on the wire.
//!
//! A [`Room`] holds every cup and token, so it goes to storage but never to a client. A client gets
//! a [`RoomView`].

mod clock;
mod code;
mod command;
mod door;
mod error;
mod event;
mod lobby;
mod member;
mod play;
mod seat_requests;
mod settings;
mod spoken;
mod stored;
mod view;

pub use code::{Code, Invitation};
pub use command::RoomCommand;
pub use error::{Cause, RoomError};
pub use event::{Emote, Event, EventKind};
use member::Member;
pub use member::{Credentials, MemberId, Presence, Sitter};
use play::Match;
pub use seat_requests::SeatRequest;
use serde::{Deserialize, Serialize};
pub use settings::RoomSettings;
pub use spoken::SpokenClaim;
pub use stored::{StoredRoom, StoredRound};
pub use view::{CommonView, Known, MemberView, OwnView, RoomView, TableState};

use crate::{Seed, Table, Version};

const REMEMBERED_EVENTS: usize = 6;
const EMOTE_GAP_MS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room<T = Table> {
    format: Version<1>,
    /// In the order they came.
    members: Vec<Member>,
    host: MemberId,
    locked: bool,
    settings: RoomSettings,
    /// Who plays the next game, in order.
    chairs: Vec<Sitter>,
    wins: Vec<(Sitter, u32)>,
    /// How many games have been started.
    game_number: u32,
    game: Option<Match<T>>,
    requests: Vec<SeatRequest>,
    events: Vec<Event>,
    /// When a member last changed anything.
    touched: u64,
}

/// What a room cannot know by itself. Times are in milliseconds since 1970.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: u64,
    /// Since when the server has been running. No deadline counts the time before.
    pub up_since: u64,
    pub presence: &'a dyn Fn(MemberId) -> Presence,
}

impl Context<'_> {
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
        let resent = self.member(member).has_sent(command_id);
        if !(resent && command == RoomCommand::Leave && self.member(member).gone == Some(member::Gone::Left))
        {
            self.check_still_in(member)?;
        }
        if resent {
            return Ok(None);
        }
        let mut room = self.clone();
        room.settle(context);
        room.apply(member, command, seed, context)?;
        room.member_mut(member).remember(command_id);
        room.touched = context.now;
        room.settle(context);
        Ok(Some(room))
    }

    fn apply(
        &mut self,
        by: MemberId,
        command: RoomCommand,
        seed: Seed,
        context: Context,
    ) -> Result<(), RoomError> {
        use RoomCommand::*;
        if matches!(
            command,
            Configure { .. } | AddAi | Remove { .. } | Arrange { .. } | Lock { .. } | Start | Abandon
        ) {
            Cause::NotHost.unless(by == self.host)?;
        }
        if let Move { game_number: Some(number), .. }
        | Guess { game_number: Some(number), .. }
        | Ready { game_number: Some(number), .. }
        | Call { game_number: Some(number), .. } = command
        {
            Cause::Stale.unless(number == self.game_number)?;
        }
        match command {
            Configure { settings } => self.configure(settings),
            AddAi => self.add_ai(),
            Remove { who } => self.remove(who, context),
            Arrange { chairs } => self.arrange(chairs),
            Lock { locked } => {
                self.locked = locked;
                Ok(())
            }
            Start => self.start(seed, context),
            Abandon => self.abandon(context),
            Sit => self.sit(by),
            Stand => self.stand(by),
            TakeHost => self.take_host(by, context),
            Leave => {
                self.see_out(by, member::Gone::Left, context);
                Ok(())
            }
            Emote { emote } => self.emote(by, emote, context),
            Move { round, after, action, .. } => self.play(by, round, after, action, context),
            Guess { round, after, verdict, heard, .. } => self.guess(by, round, after, verdict, heard),
            Ready { round, .. } => self.ready(by, round, context),
            HandToAi { seat } => self.hand_to_ai(by, seat, context),
            Call { round, call, bidder, heard, .. } => self.call(by, round, call, bidder, heard),
            Correct { claim, heard } => self.correct(by, claim, heard, context),
            Agree { claim } => self.agree(by, claim, context),
            Withdraw { claim } => self.withdraw(by, claim, context),
            AskForSeat { of } => self.ask_for_seat(by, of, context),
            AnswerRequest { from, approve } => self.answer_request(by, from, approve, context),
            TakeSeatBack => self.take_seat_back(by, context),
        }
    }

    fn member(&self, id: MemberId) -> &Member {
        self.members.iter().find(|member| member.id == id).expect("an id comes from this room")
    }

    fn member_mut(&mut self, id: MemberId) -> &mut Member {
        self.members.iter_mut().find(|member| member.id == id).expect("an id comes from this room")
    }

    /// Those who have not gone for good.
    fn current_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.gone.is_none())
    }

    pub fn member_ids(&self) -> impl Iterator<Item = MemberId> {
        self.current_members().map(|member| member.id)
    }

    fn is_member(&self, id: MemberId) -> bool {
        self.member_ids().any(|member| member == id)
    }

    /// In the game being played, or else in the lobby.
    fn is_seated(&self, id: MemberId) -> bool {
        let sitters = self.live_game().map_or(&self.chairs, |game| &game.sitters);
        self.is_member(id) && sitters.contains(&Sitter::Member(id))
    }

    fn live_game(&self) -> Option<&Match> {
        self.game.as_ref().filter(|game| game.table.position().winner().is_none())
    }

    fn emote(&mut self, by: MemberId, emote: Emote, context: Context) -> Result<(), RoomError> {
        let recent = |event: &Event| {
            event.emote.is_some() && event.member == by && context.now < event.at + EMOTE_GAP_MS
        };
        Cause::TooMany.unless(!self.events.iter().any(recent))?;
        self.tell(EventKind::Emoted, by, context).emote = Some(emote);
        Ok(())
    }

    fn tell(&mut self, kind: EventKind, member: MemberId, context: Context) -> &mut Event {
        let number = self.events.last().map_or(1, |event| event.number + 1);
        let name = self.member(member).name.clone();
        self.events.drain(..(self.events.len() + 1).saturating_sub(REMEMBERED_EVENTS));
        self.events.push_mut(Event { number, kind, member, name, emote: None, at: context.now })
    }
}
