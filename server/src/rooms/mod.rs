//! The rooms of one node. Each has a keeper while it is in use, and a sweep wakes those that have
//! something due and no keeper.

mod bell;
mod caller;
mod cluster;
pub(crate) mod copy;
mod keeper;
mod presence;
mod snapshot;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, SystemTime},
};

use bell::Bell;
pub(crate) use caller::{Caller, known};
use cluster::Cluster;
use keeper::{Ask, Reply, Request};
use table::room::{Cause, Code, RoomError};
use tokio::sync::{mpsc, oneshot};

use crate::{limits::Allowance, metrics::Metrics, options::Options, store::Store};

const WAITING_REQUESTS_A_ROOM: usize = 128;
const SWEEP_EVERY: Duration = Duration::from_secs(1);
const SWEEPS_BETWEEN_CLEAR_OUTS: u64 = 3600;

pub(crate) struct Hall {
    pub(crate) options: Options,
    pub(crate) store: Store,
    pub(crate) metrics: Metrics,
    cluster: Option<Arc<Cluster>>,
    keepers: Mutex<HashMap<Code, Door>>,
    new_rooms: Allowance,
    wrong_codes: Allowance,
    up_since: AtomicU64,
}

/// The ways to reach a keeper.
struct Door {
    mailbox: mpsc::Sender<Request>,
    bell: Arc<Bell>,
}

/// In milliseconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

impl Hall {
    pub(crate) fn open(store: Store, options: Options) -> Arc<Self> {
        let hall = Arc::new(Self {
            cluster: store.shared().cloned().map(Cluster::new),
            store,
            metrics: Metrics::default(),
            keepers: Mutex::default(),
            new_rooms: Allowance::new(options.max_new_rooms),
            wrong_codes: Allowance::new(options.max_wrong_codes),
            up_since: now().into(),
            options,
        });
        tokio::spawn(hall.clone().sweep());
        if let Some(cluster) = hall.cluster.clone() {
            tokio::spawn(cluster.keep_in_touch(hall.clone()));
        }
        hall
    }

    pub(crate) fn kept_codes(&self) -> Vec<Code> {
        self.keepers().keys().copied().collect()
    }

    /// The node's start, or the end of the database's last outage.
    fn up_since(&self) -> u64 {
        self.up_since.load(Relaxed)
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

    async fn sweep(self: Arc<Self>) {
        let mut down = false;
        for sweep in 0.. {
            let due = self.store.due(now()).await;
            if down || due.is_err() {
                self.up_since.store(now(), Relaxed);
            }
            match (&due, down) {
                (Err(reason), false) => tracing::error!(%reason, "the database is out of reach"),
                (Ok(_), true) => tracing::info!("the database is back"),
                _ => {}
            }
            down = due.is_err();
            for code in due.unwrap_or_default() {
                _ = self.post(code, Ask::Look);
            }
            if sweep % SWEEPS_BETWEEN_CLEAR_OUTS == 0 {
                _ = self.store.forget_long_expired(now()).await;
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }
}

#[cfg(test)]
mod tests;
