use std::{fmt, iter};

use ai::Character;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{FIRST_PROTOCOL, Subscriber};
use crate::{Look, Name};

/// More than one player sends in a long game.
const REMEMBERED_COMMANDS: usize = 128;
const ID_LETTERS: usize = 8;

/// Each browser that joins gets one, for good. A member goes by that of the browser they now use.
pub type MemberId = u32;

/// Whoever has a chair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Member(MemberId),
    Ai(Character),
}

impl Sitter {
    pub fn member(self) -> Option<MemberId> {
        if let Self::Member(id) = self { Some(id) } else { None }
    }
}

/// From the most present to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Not connected, but not yet for long.
    Reconnecting,
    Away,
}

/// What lets a client act as a member.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    pub token: String,
    /// Short enough to type on another device, where it is exchanged for the token.
    pub recovery: String,
    /// A digest of the client's own secret, by which a resent create or join is known.
    pub key: Option<String>,
}

impl fmt::Debug for Credentials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Credentials(..)")
    }
}

/// Takes as long wherever the two differ.
pub(super) fn same_secret(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
}

/// A person in a room. Their name, seat, wins and hosting stay theirs on whatever browser.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Member {
    pub(super) name: Name,
    /// What they typed, where a number had to be added to it.
    pub(super) typed_name: Option<Name>,
    /// The one that they asked for, if they have.
    pub(super) look: Option<Look>,
    /// The one that acts for them, and sees their cup.
    pub(super) browser: Browser,
    /// Those that had the seat before, the first one first. Each can take it back from the later ones.
    pub(super) earlier_browsers: Vec<Browser>,
    pub(super) gone: Option<Gone>,
    /// They came under a player's name, and have not said that they are someone else.
    pub(super) may_be_returning: bool,
    /// Let into a locked room only to ask for a seat.
    pub(super) past_the_lock: bool,
    pub(super) emoted_at: Option<u64>,
}

/// One way into a room. Devices that share a recovery code count as one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Browser {
    pub(super) id: MemberId,
    pub(super) credentials: Credentials,
    /// Digests of the ids of the last commands, packed as base64, as each move stores them all again.
    pub(super) commands: String,
    /// Known to the table, unlike someone who has only guessed the code. `hosting.rs` has the rules.
    pub(super) regular: bool,
    /// The latest that its app has spoken.
    pub(super) protocol: u32,
    pub(super) subscriber: Option<Subscriber>,
}

/// Someone who has gone is remembered, so that their token gets a clear answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Gone {
    Left,
    RemovedAt(u64),
}

impl Member {
    pub(super) fn id(&self) -> MemberId {
        self.browser.id
    }

    /// That of the browser they first came with.
    pub(super) fn first_id(&self) -> MemberId {
        self.earlier_browsers.iter().map(|browser| browser.id).fold(self.id(), Ord::min)
    }

    pub(super) fn browsers(&self) -> impl Iterator<Item = &Browser> {
        iter::once(&self.browser).chain(&self.earlier_browsers)
    }

    pub(super) fn browsers_mut(&mut self) -> impl Iterator<Item = &mut Browser> {
        iter::once(&mut self.browser).chain(&mut self.earlier_browsers)
    }

    pub(super) fn has_browser(&self, id: MemberId) -> bool {
        self.browsers().any(|browser| browser.id == id)
    }

    pub(super) fn own_name(&self) -> &Name {
        self.typed_name.as_ref().unwrap_or(&self.name)
    }

    /// With or without the number that the room has added.
    pub(super) fn answers_to(&self, name: &Name) -> bool {
        iter::once(&self.name).chain(&self.typed_name).any(|own| name.matches(own.as_str()))
    }
}

impl Browser {
    pub(super) fn new(id: MemberId, credentials: Credentials) -> Self {
        Self {
            id,
            credentials,
            commands: String::new(),
            regular: false,
            protocol: FIRST_PROTOCOL,
            subscriber: None,
        }
    }

    pub(super) fn has_sent(&self, command_id: u64) -> bool {
        let letters = packed(command_id);
        self.commands.as_bytes().chunks(ID_LETTERS).any(|sent| sent == letters.as_bytes())
    }

    pub(super) fn remember(&mut self, command_id: u64) {
        let forgotten = self.commands.len().saturating_sub((REMEMBERED_COMMANDS - 1) * ID_LETTERS);
        self.commands = [self.commands.get(forgotten..).unwrap_or(""), &packed(command_id)].concat();
    }
}

fn packed(command_id: u64) -> String {
    BASE64_STANDARD.encode(&command_id.to_be_bytes()[2..])
}
