//! A room with a clock and presence under the test's control.

use std::collections::HashMap;

use engine::Move;
use serde_json::Value;
use table::{
    TableView,
    room::{
        Alert, Cause, Context, Credentials, Known, MemberId, Newcomer, PROTOCOL, Presence, PushTarget, Room,
        RoomCommand, RoomSettings, RoomView,
    },
};

use super::name;

pub const THREE: &[&str] = &["Ana", "Ben", "Cho"];

#[derive(Clone)]
pub struct Party {
    pub room: Room,
    pub now: u64,
    pub up_since: u64,
    pub absent: HashMap<MemberId, Presence>,
    pub commands: u64,
    /// Those that have fallen due.
    pub alerts: Vec<Alert>,
}

pub fn credentials(secret: &str) -> Credentials {
    let recovery = format!("{:X<12}", secret.to_uppercase());
    Credentials { token: format!("token-{secret}"), recovery, key: Some(format!("key-{secret}")) }
}

/// Its endpoint is the member's id.
pub fn push_target(member: MemberId) -> PushTarget {
    let [p256dh, auth, language, site] = ["p256dh", "auth", "en", "site"].map(String::from);
    PushTarget { endpoint: member.to_string(), p256dh, auth, language, site }
}

impl Party {
    /// The members' ids count from 0 in the order of `names`.
    pub fn of(names: &[&str], settings: Value) -> Self {
        let settings: RoomSettings = serde_json::from_value(settings).unwrap();
        let mut party = Self::around(Room::new(name(names[0]), credentials(names[0]), settings, 0).unwrap());
        for guest in &names[1..] {
            party.join(guest, guest).unwrap();
        }
        party
    }

    pub fn around(room: Room) -> Self {
        Self { room, now: 0, up_since: 0, absent: HashMap::new(), commands: 0, alerts: Vec::new() }
    }

    pub fn playing(names: &[&str], settings: Value) -> Self {
        let mut party = Self::of(names, settings);
        party.act(0, RoomCommand::Start).unwrap();
        party
    }

    pub fn with_context<T>(&self, ask: impl FnOnce(Context) -> T) -> T {
        let presence = |member| self.absent.get(&member).copied().unwrap_or(Presence::Here);
        ask(Context { now: self.now, up_since: self.up_since, presence: &presence })
    }

    pub fn join(&mut self, called: &str, secret: &str) -> Result<MemberId, Cause> {
        let joined =
            self.with_context(|context| self.room.joined(name(called), credentials(secret), false, context));
        self.room = joined.map_err(|error| error.cause)?;
        Ok(self.room.member_ids().max().unwrap())
    }

    /// With the newest app, where [`Self::join`] has the first one.
    pub fn arrive(&mut self, called: &str) -> Result<MemberId, Cause> {
        let newcomer = Newcomer {
            name: name(called),
            credentials: credentials(&format!("{called}{}", self.room.member_ids().count())),
            watch: false,
            protocol: PROTOCOL,
        };
        self.room = self
            .with_context(|context| self.room.with_member(newcomer, context))
            .map_err(|error| error.cause)?;
        Ok(self.room.member_ids().max().unwrap())
    }

    /// As [`Self::of`], where everyone has the newest app.
    pub fn up_to_date(names: &[&str], settings: Value) -> Self {
        let mut party = Self::of(&names[..1], settings);
        party.room = party.room.noting_protocol(0, PROTOCOL).unwrap();
        for guest in &names[1..] {
            party.arrive(guest).unwrap();
        }
        party
    }

    pub fn configure(&mut self, settings: Value) -> Result<(), Cause> {
        self.act(
            self.view(0).host,
            RoomCommand::Configure { settings: serde_json::from_value(settings).unwrap() },
        )
    }

    /// Each round is a bid that only luck could meet, and a call.
    pub fn play_to_the_end(&mut self) {
        while self.view(0).live_table().is_some() {
            match self.table(0).game.position() {
                position if position.in_round() => self.play(&format!("{}x6 liar", position.dice_in_play())),
                _ => self.wait(12_000),
            }
        }
    }

    pub fn act(&mut self, by: MemberId, command: RoomCommand) -> Result<(), Cause> {
        self.commands += 1;
        let seed = [self.commands as u8; 32].into();
        let after = self.with_context(|context| self.room.after(by, self.commands, command, seed, context));
        self.room = after.map_err(|error| error.cause)?.expect("the id is new");
        Ok(())
    }

    /// Lets time pass, with all that falls due in it.
    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while let Some(due) =
            self.with_context(|context| self.room.due_at(context)).filter(|&due| due <= until)
        {
            self.now = self.now.max(due);
            let ticked = self.with_context(|context| self.room.ticked(context)).expect("something was due");
            self.alerts.extend(ticked.alerts_since(&self.room));
            self.room = ticked;
        }
        self.now = until;
    }

    pub fn view_from(&self, member: MemberId, known: Known) -> RoomView {
        self.with_context(|context| self.room.view("KRTM".parse().unwrap(), 0, member, known, context))
    }

    pub fn view(&self, member: MemberId) -> RoomView {
        self.view_from(member, Known::default())
    }

    pub fn names(&self) -> Vec<String> {
        self.view(0).members.iter().map(|member| member.name.to_string()).collect()
    }

    pub fn table(&self, member: MemberId) -> TableView {
        self.view(member).table_view().unwrap()
    }

    pub fn on_turn(&self) -> MemberId {
        self.view(0).member_at(self.table(0).game.position().turn().unwrap()).unwrap().id
    }

    pub fn a_move(&self, action: &str) -> RoomCommand {
        let (at, action): (_, Move) = (self.table(0).moment(), action.parse().unwrap());
        RoomCommand::Move {
            round: at.round,
            after: at.after,
            action,
            game_number: Some(self.view(0).game_number),
        }
    }

    /// The players on turn make these moves.
    pub fn play(&mut self, moves: &str) {
        for action in moves.split(' ') {
            self.act(self.on_turn(), self.a_move(action)).unwrap();
        }
    }
}

/// A stored room with the one setting that is written even where it was not read.
pub fn not_slow(mut state: Value) -> Value {
    state["settings"]["slow"] = false.into();
    state
}
