//! The task that runs one room while anyone is in it: commit, then acknowledge, then publish.

use std::{sync::Arc, time::Duration};

use rand::RngExt;
use table::{
    Name,
    room::{
        Cause, Code, Context, Credentials, Known, MemberId, Presence, Room, RoomCommand, RoomError, RoomView,
    },
};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::sleep,
};

use super::{
    Hall, now,
    presence::{Attendance, Roll},
};
use crate::store::{Row, StoreError};

const RETRY_MS: u64 = 1000;

pub(super) enum Ask {
    Look,
    Join { name: Name, credentials: Credentials, watch: bool },
    Visit { token: String },
    Subscribe { token: String },
    Act { token: String, id: u64, command: RoomCommand },
}

pub(super) type Request = (Ask, oneshot::Sender<Result<Reply, RoomError>>);

pub(crate) struct Reply {
    pub(crate) snapshot: Arc<Snapshot>,
    pub(crate) subscription: Option<Subscription>,
}

/// It holds the latest snapshot only, so a slow reader skips ahead and nothing queues.
pub(crate) struct Subscription {
    pub(crate) updates: watch::Receiver<Option<Arc<Snapshot>>>,
    _attendance: Attendance,
}

/// A committed room, and who was there.
pub(crate) struct Snapshot {
    pub(crate) room: Arc<Room>,
    code: Code,
    version: u64,
    presence: Vec<(MemberId, Presence)>,
    up_since: u64,
}

impl Snapshot {
    pub(crate) fn view(&self, member: MemberId, known: Known) -> RoomView {
        let presence = |id| {
            self.presence.iter().find(|(member, _)| *member == id).map_or(Presence::Away, |found| found.1)
        };
        let context = Context { now: now(), up_since: self.up_since, presence: &presence };
        self.room.view(self.code, self.version, member, known, context)
    }
}

struct Keeper {
    hall: Arc<Hall>,
    code: Code,
    /// The row as last read or written. Dropped whenever that is in doubt.
    stored: Option<(u64, Arc<Room>)>,
    roll: Roll,
    updates: watch::Sender<Option<Arc<Snapshot>>>,
}

pub(super) async fn keep(hall: Arc<Hall>, code: Code, mut requests: mpsc::Receiver<Request>) {
    let roll = Roll::new(hall.up_since, hall.options.away_after().as_millis() as u64);
    let socket_closed = roll.socket_closed.clone();
    let mut keeper = Keeper { hall, code, stored: None, roll, updates: watch::Sender::new(None) };
    loop {
        let wake_at = keeper.do_what_is_due().await;
        if wake_at.is_none() && keeper.hall.dismiss_keeper(code, &requests) {
            return;
        }
        let wait = Duration::from_millis(wake_at.map_or(0, |at| at.saturating_sub(now())));
        tokio::select! {
            biased;
            Some((ask, reply)) = requests.recv() => drop(reply.send(keeper.answer(&ask).await)),
            () = socket_closed.notified() => {}
            () = sleep(wait) => {}
        }
    }
}

impl Keeper {
    /// Says when to look again, or `None` if the room can be left to the sweep.
    async fn do_what_is_due(&mut self) -> Option<u64> {
        self.roll.refresh(now());
        let ticked = self.change(|room, context| Ok(room.ticked(context))).await;
        let snapshot = match ticked {
            Ok(snapshot) => snapshot,
            Err(error) if error.cause == Cause::NotStored && !self.roll.is_empty() => {
                return Some(now() + RETRY_MS);
            }
            Err(_) => return None,
        };
        let room = snapshot.room.clone();
        self.updates.send_if_modified(|latest| {
            let same = |latest: &Arc<Snapshot>| {
                (latest.version, &latest.presence) == (snapshot.version, &snapshot.presence)
            };
            let changed = !latest.as_ref().is_some_and(same);
            *latest = Some(snapshot);
            changed
        });
        let due = self.in_context(|context| room.due_at(context));
        let wanted = due.is_some() || !self.roll.is_empty();
        due.into_iter()
            .chain(self.roll.next_change(now()))
            .chain([room.expires_at()])
            .min()
            .filter(|_| wanted)
    }

    async fn answer(&mut self, ask: &Ask) -> Result<Reply, RoomError> {
        let (_, room) = self.load().await?;
        self.roll.refresh(now());
        let mut subscription = None;
        let snapshot = match ask {
            Ask::Look => self.snapshot().await?,
            Ask::Join { name, credentials, watch } => {
                let join =
                    |room: &Room, context: Context| match room.admitted_with(credentials.key.as_deref()) {
                        Some(_) => Ok(None),
                        None => room.joined(name.clone(), credentials.clone(), *watch, context).map(Some),
                    };
                let joined = self.change(join).await?;
                let admitted = joined.room.admitted_with(credentials.key.as_deref()).unwrap_or(credentials);
                self.roll.saw(joined.room.holder_of(&admitted.token)?, now());
                joined
            }
            Ask::Visit { token } | Ask::Subscribe { token } => {
                let member = room.holder_of(token)?;
                room.check_still_in(member)?;
                self.roll.saw(member, now());
                if matches!(ask, Ask::Subscribe { .. }) {
                    let _attendance = self.roll.attend(member)?;
                    subscription = Some(Subscription { updates: self.updates.subscribe(), _attendance });
                }
                self.snapshot().await?
            }
            Ask::Act { token, id, command } => {
                self.roll.saw(room.holder_of(token)?, now());
                let seed = || rand::rng().random::<[u8; 32]>().into();
                self.change(|room, context| {
                    room.after(room.holder_of(token)?, *id, command.clone(), seed(), context)
                })
                .await?
            }
        };
        Ok(Reply { snapshot, subscription })
    }

    /// Applies a change to the latest version and stores it, starting again if another writer was first.
    async fn change(
        &mut self,
        change: impl Fn(&Room, Context) -> Result<Option<Room>, RoomError>,
    ) -> Result<Arc<Snapshot>, RoomError> {
        loop {
            let (version, room) = self.load().await?;
            let Some(changed) = self.in_context(|context| change(&room, context))? else { break };
            let due = self.in_context(|context| changed.due_at(context)).unwrap_or(changed.expires_at());
            let state = serde_json::to_string(&changed).map_err(StoreError::from)?;
            self.stored = None;
            if self.hall.store.save(self.code, version, state, due).await? {
                self.stored = Some((version + 1, Arc::new(changed)));
                break;
            }
        }
        self.snapshot().await
    }

    async fn load(&mut self) -> Result<(u64, Arc<Room>), RoomError> {
        loop {
            match self.stored.clone() {
                Some((version, room)) if now() >= room.expires_at() => {
                    self.stored = None;
                    self.hall.store.expire(self.code, version, now()).await?;
                }
                Some(stored) => return Ok(stored),
                None => match self.hall.store.load(self.code).await? {
                    Row::Missing => return Err(Cause::NoSuchRoom.into()),
                    Row::Expired => return Err(Cause::Expired.into()),
                    Row::Live { version, state } => {
                        // The parser's own message could quote a secret.
                        let unreadable = |_| StoreError::new(format!("room {} cannot be read", self.code));
                        self.stored =
                            Some((version, Arc::new(serde_json::from_str(&state).map_err(unreadable)?)));
                    }
                },
            }
        }
    }

    async fn snapshot(&mut self) -> Result<Arc<Snapshot>, RoomError> {
        let (version, room) = self.load().await?;
        let presence =
            self.in_context(|context| room.member_ids().map(|id| (id, (context.presence)(id))).collect());
        Ok(Arc::new(Snapshot { room, code: self.code, version, presence, up_since: self.hall.up_since }))
    }

    fn in_context<T>(&self, work: impl FnOnce(Context) -> T) -> T {
        let now = now();
        work(Context {
            now,
            up_since: self.hall.up_since,
            presence: &|member| self.roll.presence(member, now),
        })
    }
}
