//! The rooms of one node. Each has a keeper while it is in use, and a sweep wakes those that have
//! something due and no keeper.

mod bell;
mod caller;
mod clock;
mod cluster;
pub(crate) mod copy;
mod keeper;
mod presence;
mod snapshot;
mod upkeep;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bell::Bell;
pub(crate) use caller::{Caller, known};
use clock::Clock;
use cluster::Cluster;
use keeper::{Ask, Reply, Request};
use table::room::{Cause, Code, Room, RoomError};
use tokio::sync::{mpsc, oneshot};

use crate::{limits::Allowance, metrics::Metrics, options::Options, store::Store};

const WAITING_REQUESTS_A_ROOM: usize = 128;
/// After the clock is changed, the rooms in play have this long to be touched by the new time.
const EXPIRY_GRACE_MS: u64 = 60 * 60 * 1000;

pub(crate) struct Hall {
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) metrics: Metrics,
    cluster: Option<Arc<Cluster>>,
    keepers: Mutex<HashMap<Code, Door>>,
    new_rooms: Allowance,
    wrong_codes: Allowance,
    clock: Clock,
}

/// The ways to reach a keeper.
struct Door {
    mailbox: mpsc::Sender<Request>,
    bell: Arc<Bell>,
}

impl Hall {
    pub(crate) fn open(store: Store, options: Options) -> Arc<Self> {
        let hall = Arc::new(Self {
            cluster: store.shared().cloned().map(Cluster::new),
            store,
            metrics: Metrics::default(),
            keepers: Mutex::default(),
            new_rooms: Allowance::new(options.max_new_rooms),
            wrong_codes: Allowance::paced(options.max_wrong_codes),
            clock: Clock::starting_at(clock::system_time()),
            options,
        });
        tokio::spawn(hall.clone().watch_health());
        tokio::spawn(hall.clone().sweep());
        if let Some(cluster) = hall.cluster.clone() {
            tokio::spawn(cluster.keep_in_touch(hall.clone()));
        }
        hall
    }

    pub(crate) fn kept_codes(&self) -> Vec<Code> {
        self.keepers().keys().copied().collect()
    }

    fn expiry_of(&self, room: &Room) -> u64 {
        let grace = if room.is_deserted() { 0 } else { self.clock.adjusted_at() + EXPIRY_GRACE_MS };
        room.expires_at().max(grace)
    }

    fn away_ms(&self) -> u64 {
        self.options.away_after().as_millis() as u64
    }

    async fn ask(self: &Arc<Self>, code: Code, ask: Ask) -> Result<Reply, RoomError> {
        self.post(code, ask)?.await.unwrap_or_else(|_| Err(Cause::Unreachable.into()))
    }

    /// The keeper finishes the request even if the asker has gone.
    fn post(
        self: &Arc<Self>,
        code: Code,
        ask: Ask,
    ) -> Result<oneshot::Receiver<Result<Reply, RoomError>>, RoomError> {
        let mut keepers = self.keepers();
        if keepers.get(&code).is_none_or(|door| door.mailbox.is_closed()) {
            let ((mailbox, requests), bell) =
                (mpsc::channel(WAITING_REQUESTS_A_ROOM), Arc::<Bell>::default());
            tokio::spawn(keeper::keep(self.clone(), code, bell.clone(), requests));
            keepers.insert(code, Door { mailbox, bell });
        }
        let (reply, answer) = oneshot::channel();
        let busy = |_| Cause::TooMany.because("the room is too busy");
        keepers[&code].mailbox.try_send((Box::new(ask), reply)).map_err(busy)?;
        Ok(answer)
    }

    fn with_bell(&self, code: Code, ring: impl FnOnce(&Bell)) {
        if let Some(door) = self.keepers().get(&code) {
            ring(&door.bell);
        }
    }

    fn each_bell(&self, ring: impl Fn(&Bell)) {
        self.keepers().values().for_each(|door| ring(&door.bell));
    }

    /// Unless a request has just come in. Both happen under one lock, so none is lost.
    fn dismiss_keeper(&self, code: Code, requests: &mpsc::Receiver<Request>) -> bool {
        let mut keepers = self.keepers();
        requests.is_empty() && keepers.remove(&code).is_some()
    }

    fn keepers(&self) -> MutexGuard<'_, HashMap<Code, Door>> {
        self.keepers.lock().expect("nothing panics under this lock")
    }
}

#[cfg(test)]
mod tests;
