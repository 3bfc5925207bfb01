//! What a room's actor is asked, and what it answers.

use std::sync::Arc;

use table::room::{Credentials, Newcomer, RoomCommand, RoomError};
use tokio::sync::{oneshot, watch};

use super::{presence::SocketGuard, snapshot::Snapshot};

pub(super) enum Request {
    Look,
    /// From the sweep, which found the row overdue.
    Sweep,
    CloseIfUnused,
    Join(Newcomer),
    AddScreen(Credentials),
    /// Its push service says that the subscription with this endpoint has gone.
    Unsubscribe(String),
    Visit(Asker),
    Subscribe(Asker),
    Act {
        asker: Asker,
        id: u64,
        command: RoomCommand,
    },
}

/// A browser that is in the room already.
pub(super) struct Asker {
    pub(super) token: String,
    pub(super) protocol: u32,
}

/// Boxed, as a mailbox sets aside space for dozens.
pub(super) type QueuedRequest = (Box<Request>, oneshot::Sender<Result<Reply, RoomError>>);

pub(crate) struct Reply {
    pub(crate) snapshot: Arc<Snapshot>,
    pub(crate) subscription: Option<Subscription>,
}

/// It holds the latest snapshot only, so a slow reader skips ahead and nothing queues.
pub(crate) struct Subscription {
    pub(crate) updates: watch::Receiver<Option<Arc<Snapshot>>>,
    pub(super) _guard: SocketGuard,
}
