//! The task that runs one room while anyone is in it: nothing is acknowledged or published
//! until it is committed.

use std::{sync::Arc, time::Duration};

use rand::RngExt;
use table::{
    Name,
    room::{Cause, Code, Context, Credentials, Room, RoomCommand, RoomError},
};
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::sleep,
};

use super::{
    Hall, WAITING_REQUESTS_A_ROOM,
    bell::Bell,
    copy::RoomCopy,
    presence::{Attendance, Roll},
    snapshot::Snapshot,
};

const RETRY_MS: u64 = 1000;

pub(super) enum Ask {
    Look,
    /// From the sweep, which found the row overdue.
    Sweep,
    CloseIfUnused,
    Join {
        name: Name,
        credentials: Credentials,
        watch: bool,
    },
    Visit {
        token: String,
    },
    Subscribe {
        token: String,
    },
    Act {
        token: String,
        id: u64,
        command: RoomCommand,
    },
}

/// Boxed, as a mailbox sets aside space for dozens.
pub(super) type Request = (Box<Ask>, oneshot::Sender<Result<Reply, RoomError>>);

pub(crate) struct Reply {
    pub(crate) snapshot: Arc<Snapshot>,
    pub(crate) subscription: Option<Subscription>,
}

/// It holds the latest snapshot only, so a slow reader skips ahead and nothing queues.
pub(crate) struct Subscription {
    pub(crate) updates: watch::Receiver<Option<Arc<Snapshot>>>,
    _attendance: Attendance,
}

struct Keeper {
    hall: Arc<Hall>,
    code: Code,
    bell: Arc<Bell>,
    copy: RoomCopy,
    roll: Roll,
    sightings_in_doubt: bool,
    /// When the store last failed this room. A move may have been refused, so timers start again.
    failed_at: u64,
    updates: watch::Sender<Option<Arc<Snapshot>>>,
}

pub(super) async fn keep(hall: Arc<Hall>, code: Code, bell: Arc<Bell>, mut mailbox: mpsc::Receiver<Request>) {
    let roll = Roll::new(hall.clock.up_since(), hall.away_ms(), bell.clone());
    let (copy, updates) = (RoomCopy::new(code), watch::Sender::new(None));
    let mut keeper = Keeper { hall, code, bell, copy, roll, sightings_in_doubt: true, failed_at: 0, updates };
    let mut requests = Vec::new();
    mailbox.recv_many(&mut requests, WAITING_REQUESTS_A_ROOM).await;
    loop {
        let was_asked = !requests.is_empty();
        let wake_at = keeper.serve(&mut requests).await;
        if wake_at.is_none() && keeper.hall.dismiss_keeper(code, &mailbox) {
            return;
        }
        let wait = Duration::from_millis(wake_at.map_or(0, |at| at.saturating_sub(keeper.now())));
        // A stream of requests must not put off what is due.
        if was_asked && wake_at.is_some() && wait.is_zero() {
            continue;
        }
        tokio::select! {
            biased;
            _ = mailbox.recv_many(&mut requests, WAITING_REQUESTS_A_ROOM) => {}
            () = keeper.bell.rung() => {}
            () = sleep(wait) => {}
        }
    }
}

impl Keeper {
    /// Answers the requests, or with none does what is due. Says when to look again, or `None` if
    /// the room can be left to the sweep.
    async fn serve(&mut self, requests: &mut Vec<Request>) -> Option<u64> {
        let (version, room, outcomes) = match self.commit(requests).await {
            Ok(committed) => committed,
            Err(error) => {
                requests.drain(..).for_each(|(_, reply)| _ = reply.send(Err(error.clone())));
                let may_pass = matches!(error.cause, Cause::NotStored | Cause::Unreachable);
                if may_pass {
                    self.failed_at = self.now();
                }
                return (may_pass && !self.roll.is_empty()).then(|| self.now() + RETRY_MS);
            }
        };
        let mut attend = |(ask, _): &Request| match &**ask {
            Ask::Subscribe { token } => self.roll.attend(room.holder_of(token)?).map(Some),
            _ => Ok(None),
        };
        let outcomes: Vec<Result<Option<Attendance>, RoomError>> = requests
            .iter()
            .zip(outcomes)
            .map(|(request, outcome)| outcome.and_then(|()| attend(request)))
            .collect();
        let retry_at = self.share_sightings().await.err().map(|_| self.now() + RETRY_MS);

        let snapshot =
            Arc::new(self.in_context(|context| Snapshot::new(self.code, version, room.clone(), context)));
        self.updates.send_if_modified(|latest| {
            !latest.replace(snapshot.clone()).is_some_and(|earlier| earlier.looks_like(&snapshot))
        });
        for ((_, reply), outcome) in requests.drain(..).zip(outcomes) {
            let subscribe = |_attendance| Subscription { updates: self.updates.subscribe(), _attendance };
            let answer = |attendance: Option<_>| Reply {
                snapshot: snapshot.clone(),
                subscription: attendance.map(subscribe),
            };
            _ = reply.send(outcome.map(answer));
        }

        let (due, view_change) =
            self.in_context(|context| (room.due_at(context), room.view_changes_at(context)));
        let expiry = Some(self.hall.expiry_of(&room));
        let next = [due, retry_at, view_change, self.roll.next_change(self.now()), expiry];
        next.into_iter().flatten().min().filter(|_| due.is_some() || !self.roll.is_empty())
    }

    /// Applies the requests to the latest version and stores them as one change, starting again if
    /// another node was first.
    async fn commit(
        &mut self,
        requests: &[Request],
    ) -> Result<(u64, Arc<Room>, Vec<Result<(), RoomError>>), RoomError> {
        loop {
            self.copy.in_doubt |= self.bell.take_room_doubt();
            let just_read = self.copy.in_doubt;
            // News of who is here can come after news of the change.
            self.sightings_in_doubt |= just_read && !requests.is_empty();
            let (version, stored) = self.copy.get(&self.hall).await?;
            self.bell.now_holding(version);
            self.take_the_roll().await?;

            let only_closing =
                !requests.is_empty() && requests.iter().all(|(ask, _)| matches!(**ask, Ask::CloseIfUnused));
            if only_closing && self.in_context(|context| stored.is_unused(context)) {
                self.copy.expire(&self.hall, version).await?;
                continue;
            }

            let (mut draft, mut past_games) = (None, Vec::new());
            let mut apply = |(ask, _): &Request| {
                let before = draft.as_ref().unwrap_or(&*stored);
                if let Some(changed) = self.after(before, ask)? {
                    past_games.extend(changed.game_put_away_since(before));
                    draft = Some(changed);
                }
                Ok(())
            };
            let outcomes = requests.iter().map(&mut apply).collect();
            let swept = requests.iter().any(|(ask, _)| matches!(**ask, Ask::Sweep));
            // A mere look needs no write, so that it works on a full disk too.
            if draft.is_some() || requests.is_empty() || swept {
                draft =
                    self.in_context(|context| draft.as_ref().unwrap_or(&*stored).ticked(context)).or(draft);
            }

            if let Some(room) = draft.map(Arc::new) {
                if self.copy.replace(&self.hall, room.clone(), &past_games, self.due(&room)).await? {
                    self.bell.now_holding(version + 1);
                    // Its place is free before the last to leave is answered. If this fails, the sweep does it.
                    if room.is_deserted() {
                        _ = self.copy.expire(&self.hall, version + 1).await;
                    }
                    return Ok((version + 1, room, outcomes));
                }
            } else if self.hall.cluster.is_some() && !just_read && !requests.is_empty() {
                // No write has shown the copy to be current, and the asker may know of a later one.
                self.copy.in_doubt = true;
            } else {
                // An outage has put its deadline off. Left as it is, the row would head every sweep.
                if swept {
                    self.hall.store.reschedule(self.code, version, self.due(&stored)).await?;
                }
                return Ok((version, stored, outcomes));
            }
        }
    }

    /// When the sweep is to look at the room, in case no keeper is there by then.
    fn due(&self, room: &Room) -> u64 {
        self.in_context(|context| room.due_at(context)).unwrap_or(self.hall.expiry_of(room))
    }

    /// The room after a request, if it changes.
    fn after(&mut self, room: &Room, ask: &Ask) -> Result<Option<Room>, RoomError> {
        match ask {
            Ask::Look | Ask::Sweep | Ask::CloseIfUnused => Ok(None),
            Ask::Join { name, credentials, watch } => {
                if let Some(earlier) = room.admitted_with(credentials.key.as_deref()) {
                    self.roll.saw(room.holder_of(&earlier.token)?, self.now());
                    return Ok(None);
                }
                let joined = self
                    .in_context(|context| room.joined(name.clone(), credentials.clone(), *watch, context))?;
                self.roll.saw(joined.holder_of(&credentials.token)?, self.now());
                Ok(Some(joined))
            }
            Ask::Visit { token } | Ask::Subscribe { token } => {
                let member = room.holder_of(token)?;
                room.check_still_in(member)?;
                self.roll.saw(member, self.now());
                Ok(None)
            }
            Ask::Act { token, id, command } => {
                let member = room.holder_of(token)?;
                self.roll.saw(member, self.now());
                let seed = rand::rng().random::<[u8; 32]>().into();
                self.in_context(|context| room.after(member, *id, command.clone(), seed, context))
            }
        }
    }

    async fn take_the_roll(&mut self) -> Result<(), RoomError> {
        let cluster = self.hall.cluster.as_ref();
        self.sightings_in_doubt |= self.bell.take_sightings_doubt();
        if let Some(cluster) = cluster.filter(|_| self.sightings_in_doubt) {
            self.roll.elsewhere = Box::pin(cluster.sightings_elsewhere(self.code)).await?;
            self.sightings_in_doubt = false;
        }
        self.roll.refresh(self.now(), self.up_since(), |node| cluster?.last_heard(node));
        Ok(())
    }

    async fn share_sightings(&mut self) -> Result<(), RoomError> {
        let Some(cluster) = &self.hall.cluster else { return Ok(()) };
        if let Some(sightings) = self.roll.news() {
            self.roll.shared = None;
            Box::pin(cluster.share(self.code, &sightings)).await?;
            self.roll.shared = Some(sightings);
        }
        Ok(())
    }

    fn now(&self) -> u64 {
        self.hall.clock.now()
    }

    fn up_since(&self) -> u64 {
        // It can lie ahead after the clock has been set back.
        self.hall.clock.up_since().max(Some(self.failed_at).filter(|&at| at <= self.now()).unwrap_or(0))
    }

    fn in_context<T>(&self, work: impl FnOnce(Context) -> T) -> T {
        let now = self.now();
        work(Context { now, up_since: self.up_since(), presence: &|member| self.roll.presence(member, now) })
    }
}
