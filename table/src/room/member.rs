use std::fmt;

use ai::Character;
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use crate::Name;

/// More than one player sends in a long game.
const REMEMBERED_COMMANDS: usize = 128;
const ID_LETTERS: usize = 8;

pub type MemberId = u32;

/// Whoever has a chair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    Member(MemberId),
    Ai(Character),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) name: Name,
    pub(super) credentials: Credentials,
    /// Digests of the ids of the last commands, packed as base64, as each move stores them all again.
    pub(super) commands: String,
    pub(super) gone: Option<Gone>,
    /// Who now has the seat that the table gave away while this member was not there.
    pub(super) lost_seat_to: Option<MemberId>,
    /// Let into a locked room only to ask for a seat.
    pub(super) past_the_lock: bool,
}

/// Someone who has gone is remembered, so that their token gets a clear answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Gone {
    Left,
    RemovedAt(u64),
}

impl Member {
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
