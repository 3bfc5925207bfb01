//! The rooms of one node. Each has an actor while it is in use, and a sweep wakes those that have
//! something due and no actor.

mod actor;
mod alerts;
mod cache;
mod caller;
mod clock;
mod cluster;
mod maintenance;
mod presence;
mod request;
mod snapshot;
mod summaries;
mod thinking;
mod wakeup;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

pub(crate) use caller::{Caller, known, protocol};
use clock::Clock;
use cluster::Cluster;
use request::{Asker, QueuedRequest, Reply, Request};
use table::room::{Cause, Code, Room, RoomError};
use tokio::sync::{Semaphore, mpsc, oneshot};
use wakeup::Wakeup;

use crate::{limits::RateLimiter, metrics::Metrics, options::Options, push::Pusher, store::Store};

const WAITING_REQUESTS_A_ROOM: usize = 128;
/// After the clock is changed, the rooms in play have this long to be touched by the new time.
const EXPIRY_GRACE_MS: u64 = 60 * 60 * 1000;

/// Finds or starts each room's actor, and holds what the actors share.
pub(crate) struct Registry {
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) metrics: Metrics,
    cluster: Option<Arc<Cluster>>,
    actors: Mutex<HashMap<Code, ActorHandle>>,
    new_rooms: RateLimiter,
    wrong_codes: RateLimiter,
    clock: Clock,
    pusher: Option<Arc<Pusher>>,
    alerts_waiting: Arc<Semaphore>,
}

/// The ways to reach an actor.
struct ActorHandle {
    mailbox: mpsc::Sender<QueuedRequest>,
    wakeup: Arc<Wakeup>,
}

impl Registry {
    pub(crate) fn open(store: Store, pusher: Option<Pusher>, options: Options) -> Arc<Self> {
        let registry = Arc::new(Self {
            cluster: store.shared().cloned().map(Cluster::new),
            store,
            metrics: Metrics::default(),
            actors: Mutex::default(),
            new_rooms: RateLimiter::new(options.max_new_rooms),
            wrong_codes: RateLimiter::paced(options.max_wrong_codes),
            clock: Clock::starting_at(clock::system_time()),
            pusher: pusher.map(Arc::new),
            alerts_waiting: Arc::new(Semaphore::new(alerts::ALERTS_WAITING)),
            options,
        });
        tokio::spawn(registry.clone().watch_health());
        tokio::spawn(registry.clone().sweep());
        if let Some(cluster) = registry.cluster.clone() {
            tokio::spawn(cluster.run(registry.clone()));
        }
        registry
    }

    pub(crate) fn active_codes(&self) -> Vec<Code> {
        self.actors().keys().copied().collect()
    }

    fn expiry_of(&self, room: &Room) -> u64 {
        let grace = if room.is_deserted() { 0 } else { self.clock.adjusted_at() + EXPIRY_GRACE_MS };
        room.expires_at().max(grace)
    }

    fn away_ms(&self) -> u64 {
        self.options.away_after().as_millis() as u64
    }

    async fn request(self: &Arc<Self>, code: Code, request: Request) -> Result<Reply, RoomError> {
        self.enqueue(code, request)?.await.unwrap_or_else(|_| Err(Cause::Unreachable.into()))
    }

    /// The actor finishes the request even if the asker has gone.
    fn enqueue(
        self: &Arc<Self>,
        code: Code,
        request: Request,
    ) -> Result<oneshot::Receiver<Result<Reply, RoomError>>, RoomError> {
        let mut actors = self.actors();
        if actors.get(&code).is_none_or(|handle| handle.mailbox.is_closed()) {
            let ((mailbox, requests), wakeup) =
                (mpsc::channel(WAITING_REQUESTS_A_ROOM), Arc::<Wakeup>::default());
            tokio::spawn(actor::run(self.clone(), code, wakeup.clone(), requests));
            actors.insert(code, ActorHandle { mailbox, wakeup });
        }
        let (reply, answer) = oneshot::channel();
        let busy = |_| Cause::TooMany.because("the room is too busy");
        actors[&code].mailbox.try_send((Box::new(request), reply)).map_err(busy)?;
        Ok(answer)
    }

    fn with_wakeup(&self, code: Code, wake: impl FnOnce(&Wakeup)) {
        if let Some(handle) = self.actors().get(&code) {
            wake(&handle.wakeup);
        }
    }

    fn each_wakeup(&self, wake: impl Fn(&Wakeup)) {
        self.actors().values().for_each(|handle| wake(&handle.wakeup));
    }

    /// Unless a request has just come in. Both happen under one lock, so none is lost.
    fn remove_idle_actor(&self, code: Code, requests: &mpsc::Receiver<QueuedRequest>) -> bool {
        let mut actors = self.actors();
        requests.is_empty() && actors.remove(&code).is_some()
    }

    fn actors(&self) -> MutexGuard<'_, HashMap<Code, ActorHandle>> {
        self.actors.lock().expect("nothing panics under this lock")
    }
}

#[cfg(test)]
mod tests;
