//! The other nodes on the same PostgreSQL. Notifications only make a node look sooner: the version
//! check keeps every room right without them.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use table::room::Code;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use super::{
    Hall,
    presence::{SILENT_NODE_MS, Sighting},
};
use crate::store::{NodeId, Postgres, StoreError};

const HEARTBEAT: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(250);
const RECHECK_EVERY: Duration = Duration::from_secs(2);
/// Of each kind, which keeps a notification under PostgreSQL's limit.
const ROOMS_A_MESSAGE: usize = 200;

/// With no rooms in it, it is a heartbeat. Nodes of two releases must understand each other's.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct News {
    node: NodeId,
    versions: HashMap<Code, u64>,
    sightings: HashSet<Code>,
}

pub(super) struct Cluster {
    database: Postgres,
    node: NodeId,
    unsent: Mutex<News>,
    has_news: Notify,
    last_heard: Mutex<HashMap<NodeId, u64>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics under this lock")
}

impl Cluster {
    pub(super) fn new(database: Postgres) -> Arc<Self> {
        let node = rand::rng().random();
        let (unsent, has_news, last_heard) = Default::default();
        Arc::new(Self { database, node, unsent, has_news, last_heard })
    }

    pub(super) async fn keep_in_touch(self: Arc<Self>, hall: Arc<Hall>) {
        tokio::join!(self.speak(), self.listen(&hall), self.recheck(&hall));
    }

    pub(super) fn announce(&self, code: Code, version: u64) {
        locked(&self.unsent).versions.insert(code, version);
        self.has_news.notify_one();
    }

    pub(super) async fn share(&self, code: Code, sightings: &[Sighting]) -> Result<(), StoreError> {
        let members = serde_json::to_string(sightings).map_err(StoreError::new)?;
        self.database.save_sightings(code, self.node, &members).await?;
        locked(&self.unsent).sightings.insert(code);
        self.has_news.notify_one();
        Ok(())
    }

    pub(super) async fn sightings_elsewhere(
        &self,
        code: Code,
    ) -> Result<Vec<(NodeId, Sighting)>, StoreError> {
        let rows = self.database.sightings(code).await?.into_iter().filter(|(node, _)| *node != self.node);
        let read = |members: &str| serde_json::from_str::<Vec<Sighting>>(members).unwrap_or_default();
        Ok(rows
            .flat_map(|(node, members)| read(&members).into_iter().map(move |seen| (node, seen)))
            .collect())
    }

    pub(super) fn last_heard(&self, node: NodeId) -> Option<u64> {
        locked(&self.last_heard).get(&node).copied()
    }

    /// What comes up while one message is on its way goes in the next.
    async fn speak(&self) {
        loop {
            _ = timeout(HEARTBEAT, self.has_news.notified()).await;
            let unsent = mem::take(&mut *locked(&self.unsent));
            let (mut versions, mut sightings) = (unsent.versions.into_iter(), unsent.sightings.into_iter());
            loop {
                let news = News {
                    node: self.node,
                    versions: versions.by_ref().take(ROOMS_A_MESSAGE).collect(),
                    sightings: sightings.by_ref().take(ROOMS_A_MESSAGE).collect(),
                };
                let message = serde_json::to_string(&news).expect("news is plain data");
                while self.database.notify(&message).await.is_err() {
                    sleep(RETRY).await;
                }
                if versions.len() + sightings.len() == 0 {
                    break;
                }
            }
        }
    }

    async fn listen(&self, hall: &Hall) {
        loop {
            if let Ok(mut listener) = self.database.listen().await {
                tracing::debug!("listening to the other nodes");
                self.has_news.notify_one();
                hall.each_bell(|bell| bell.sightings_changed());
                let lost = loop {
                    match listener.next().await {
                        Ok(message) => self.hear(&message, hall),
                        Err(lost) => break lost,
                    }
                };
                tracing::warn!(reason = %lost, "lost touch with the other nodes");
            }
            sleep(RETRY).await;
        }
    }

    fn hear(&self, message: &str, hall: &Hall) {
        let Some(news) = serde_json::from_str::<News>(message).ok().filter(|news| news.node != self.node)
        else {
            return;
        };
        let now = hall.clock.now();
        let before = locked(&self.last_heard).insert(news.node, now);
        if before.is_none_or(|heard| heard + SILENT_NODE_MS <= now) {
            tracing::info!(node = news.node, "heard from another node");
            locked(&self.last_heard).retain(|_, heard| now < *heard + SILENT_NODE_MS + hall.away_ms());
            self.has_news.notify_one();
            hall.each_bell(|bell| bell.ring());
        }
        for (code, version) in news.versions {
            hall.with_bell(code, |bell| bell.stored_version_is(version));
        }
        for code in news.sightings {
            hall.with_bell(code, |bell| bell.sightings_changed());
        }
    }

    /// For a node that died between a commit and its notification.
    async fn recheck(&self, hall: &Hall) {
        loop {
            sleep(RECHECK_EVERY).await;
            for (code, version) in self.database.versions(&hall.kept_codes()).await.unwrap_or_default() {
                hall.with_bell(code, |bell| bell.stored_version_is(version));
            }
        }
    }
}
