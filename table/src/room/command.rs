use engine::{Call, Move, Seat};
use serde::{Deserialize, Serialize};

use super::{Emote, MemberId, PushTarget, RoomSettings, Sitter};
use crate::{Heard, Look, Verdict};

/// What a member asks of a room. `docs/api.md` says who may send each.
///
/// One that quotes a `round` may also quote the `game_number`, so that it cannot land in a rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoomCommand {
    Configure {
        settings: RoomSettings,
    },
    AddAi,
    Remove {
        who: Sitter,
    },
    /// Undoes the removal of a member.
    Readmit {
        member: MemberId,
    },
    /// Frees the chair of someone who is away. They stay a member.
    Unseat {
        member: MemberId,
    },
    Arrange {
        chairs: Vec<Sitter>,
    },
    Lock {
        locked: bool,
    },
    RemoveScreens,
    /// Puts the standings and the awards on every screen, or takes them off.
    EndNight {
        ended: bool,
    },
    Start,
    Abandon,

    Sit,
    Stand,
    TakeHost,
    Leave,
    Emote {
        emote: Emote,
    },
    SetLook {
        look: Look,
    },
    /// Asks for notifications in a slow room, or with no `target` for no more.
    Subscribe {
        target: Option<PushTarget>,
    },
    /// Only puts off the room's expiry, as a move does.
    Keep,

    Move {
        round: usize,
        after: usize,
        #[serde(rename = "move")]
        action: Move,
        game_number: Option<u32>,
    },
    /// With `heard` where bids are spoken.
    Guess {
        round: usize,
        after: usize,
        verdict: Verdict,
        heard: Option<Heard>,
        game_number: Option<u32>,
    },
    /// Done reading the reveal of `round`.
    Ready {
        round: usize,
        game_number: Option<u32>,
    },
    /// Has the AI on turn move now.
    Hurry {
        round: usize,
        after: usize,
        game_number: Option<u32>,
    },
    HandToAi {
        seat: Seat,
    },
    /// Goes on without a player, where bids are spoken and so no AI can stand in.
    Forfeit {
        seat: Seat,
    },

    /// Settles who called first, before anyone has said on what.
    Shout {
        round: usize,
        call: Call,
        game_number: Option<u32>,
    },
    /// A call on a spoken bid. The cups stay down until both sides agree.
    Call {
        round: usize,
        call: Call,
        bidder: Seat,
        heard: Heard,
        game_number: Option<u32>,
    },
    Correct {
        claim: u32,
        heard: Heard,
    },
    Agree {
        claim: u32,
    },
    Withdraw {
        claim: u32,
    },

    AskForSeat {
        of: MemberId,
    },
    AnswerRequest {
        from: MemberId,
        approve: bool,
    },
    TakeSeatBack,
    /// From a newcomer who only shares a player's name.
    NotMe,
}
