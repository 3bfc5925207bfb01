//! The rooms of one server. Each has a keeper while it is in use, and a sweep wakes those that
//! have something due and no keeper.

mod caller;
mod keeper;
mod presence;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

pub(crate) use caller::{Caller, known};
use keeper::{Ask, Reply, Request};
use table::room::{Cause, Code, RoomError};
use tokio::sync::{mpsc, oneshot};

use crate::{limits::Allowance, options::Options, store::Store};

const WAITING_REQUESTS_A_ROOM: usize = 128;
const SWEEP_EVERY: Duration = Duration::from_secs(1);
const SWEEPS_BETWEEN_CLEAR_OUTS: u64 = 3600;

pub(crate) struct Hall {
    pub(crate) options: Options,
    store: Store,
    keepers: Mutex<HashMap<Code, mpsc::Sender<Request>>>,
    new_rooms: Allowance,
    wrong_codes: Allowance,
    up_since: u64,
}

/// In milliseconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

impl Hall {
    pub(crate) fn open(store: Store, options: Options) -> Arc<Self> {
        let hall = Arc::new(Self {
            store,
            keepers: Mutex::default(),
            new_rooms: Allowance::new(options.max_new_rooms),
            wrong_codes: Allowance::new(options.max_wrong_codes),
            up_since: now(),
            options,
        });
        tokio::spawn(hall.clone().sweep());
        hall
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
        if keepers.get(&code).is_none_or(mpsc::Sender::is_closed) {
            let (mailbox, requests) = mpsc::channel(WAITING_REQUESTS_A_ROOM);
            tokio::spawn(keeper::keep(self.clone(), code, requests));
            keepers.insert(code, mailbox);
        }
        let (reply, answer) = oneshot::channel();
        keepers[&code].try_send((ask, reply)).map_err(|_| Cause::TooMany.because("the room is too busy"))?;
        Ok(answer)
    }

    /// Unless a request has just come in. Both happen under one lock, so none is lost.
    fn dismiss_keeper(&self, code: Code, requests: &mpsc::Receiver<Request>) -> bool {
        let mut keepers = self.keepers();
        requests.is_empty() && keepers.remove(&code).is_some()
    }

    fn keepers(&self) -> MutexGuard<'_, HashMap<Code, mpsc::Sender<Request>>> {
        self.keepers.lock().expect("nothing panics under this lock")
    }

    async fn sweep(self: Arc<Self>) {
        for sweep in 0.. {
            // A failure here is met again, and reported, by the next request.
            for code in self.store.due(now()).await.unwrap_or_default() {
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
mod tests {
    use clap::Parser;
    use table::{
        Name,
        room::{Credentials, Room},
    };

    use super::*;
    use crate::store::{NewRoom, Row};

    #[tokio::test]
    async fn a_room_expires_after_an_idle_day_and_not_before() {
        const HOUR: u64 = 60 * 60 * 1000;
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("rooms.db")).unwrap();
        let hall = Hall::open(store.clone(), Options::parse_from(["liars-dice"]));
        for (code, idle_hours, cause) in [("BBBB", 23, None), ("CCCC", 24, Some(Cause::Expired))] {
            let (code, name) = (code.parse().unwrap(), Name::new("Ana").unwrap());
            let host = Credentials { token: "token".into(), recovery: "code".into(), key: None };
            let room = Room::new(name, host, Default::default(), now() - idle_hours * HOUR).unwrap();
            let state = serde_json::to_string(&room).unwrap();
            store.create(NewRoom { code, key: None, state, due: room.expires_at() }, 9).await.unwrap();
            assert_eq!(hall.ask(code, Ask::Look).await.err().map(|error| error.cause), cause);
            assert_eq!(store.load(code).await.unwrap() == Row::Expired, cause.is_some());
        }
    }
}
