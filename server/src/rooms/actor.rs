//! A room's actor, the task that runs it while anyone is in it: nothing is acknowledged or
//! published until it is committed.

use std::{sync::Arc, time::Duration};

use rand::RngExt;
use table::room::{Cause, Code, Context, Credentials, MemberId, Room, RoomError, Step};
use tokio::{
    sync::{mpsc, watch},
    time::sleep,
};

use super::{
    Registry, WAITING_REQUESTS_A_ROOM,
    cache::CachedRoom,
    presence::PresenceTracker,
    request::{Asker, QueuedRequest, Reply, Request, Subscription},
    snapshot::Snapshot,
    thinking::Thinking,
    wakeup::Wakeup,
};

const RETRY_MS: u64 = 1000;
const LONGEST_IDLE_WAIT_MS: u64 = 60_000;

/// For each request, or `None` for one that must wait for the AI.
type Outcome = Option<Result<(), RoomError>>;

struct RoomActor {
    registry: Arc<Registry>,
    code: Code,
    wakeup: Arc<Wakeup>,
    cache: CachedRoom,
    tracker: PresenceTracker,
    presence_stale: bool,
    thinking: Thinking,
    /// When the store last failed this room. A move may have been refused, so timers start again.
    failed_at: u64,
    updates: watch::Sender<Option<Arc<Snapshot>>>,
}

pub(super) async fn run(
    registry: Arc<Registry>,
    code: Code,
    wakeup: Arc<Wakeup>,
    mut mailbox: mpsc::Receiver<QueuedRequest>,
) {
    let tracker = PresenceTracker::new(registry.clock.up_since(), registry.away_ms(), wakeup.clone());
    let (cache, updates) = (CachedRoom::new(code), watch::Sender::new(None));
    let mut actor = RoomActor {
        registry,
        code,
        wakeup,
        cache,
        tracker,
        presence_stale: true,
        thinking: Thinking::default(),
        failed_at: 0,
        updates,
    };
    let mut requests = Vec::new();
    mailbox.recv_many(&mut requests, WAITING_REQUESTS_A_ROOM).await;
    loop {
        let was_asked = !requests.is_empty();
        let wake_at = actor.serve(&mut requests).await;
        let thinking = actor.thinking.is_running();
        if wake_at.is_none() && !thinking && actor.registry.remove_idle_actor(code, &mailbox) {
            return;
        }
        let wait = Duration::from_millis(wake_at.map_or(0, |at| at.saturating_sub(actor.now())));
        // A stream of requests must not put off what is due.
        if was_asked && !thinking && wake_at.is_some() && wait.is_zero() {
            continue;
        }
        tokio::select! {
            biased;
            waiting = actor.thinking.finished() => requests = waiting,
            _ = mailbox.recv_many(&mut requests, WAITING_REQUESTS_A_ROOM) => {}
            () = actor.wakeup.woken() => {}
            // The turn stays overdue until the AI answers, so sleeping would spin.
            () = sleep(wait), if !thinking => {}
        }
    }
}

impl RoomActor {
    /// Answers the requests, or with none does what is due. Says when to look again, or `None` if
    /// the room can be left to the sweep.
    async fn serve(&mut self, requests: &mut Vec<QueuedRequest>) -> Option<u64> {
        let (version, room, outcomes) = match self.commit(requests).await {
            Ok(committed) => committed,
            Err(error) => {
                requests.drain(..).for_each(|(_, reply)| _ = reply.send(Err(error.clone())));
                let may_pass = matches!(error.cause, Cause::NotStored | Cause::Unreachable);
                if may_pass {
                    self.failed_at = self.now();
                }
                return (may_pass && !self.tracker.is_empty()).then(|| self.now() + RETRY_MS);
            }
        };
        let mut finished = Vec::with_capacity(requests.len());
        for ((request, reply), outcome) in requests.drain(..).zip(outcomes) {
            let add_socket = |()| match &*request {
                Request::Subscribe(asker) => self.tracker.add_socket(room.holder_of(&asker.token)?).map(Some),
                _ => Ok(None),
            };
            match outcome {
                Some(outcome) => finished.push((reply, outcome.and_then(add_socket))),
                None => self.thinking.waiting.push((request, reply)),
            }
        }
        let retry_at = self.share_presence().await.err().map(|_| self.now() + RETRY_MS);

        // Both use one reading of the clock, or a change between two readings would never be published.
        let (snapshot, wake_at) = self.in_context(|context| {
            let snapshot = Snapshot::new(self.code, version, room.clone(), context);
            (Arc::new(snapshot), self.wake_at(&room, retry_at, context))
        });
        self.updates.send_if_modified(|latest| {
            !latest.replace(snapshot.clone()).is_some_and(|earlier| earlier.looks_like(&snapshot))
        });
        for (reply, outcome) in finished {
            let subscribe = |_guard| Subscription { updates: self.updates.subscribe(), _guard };
            let answer =
                |guard: Option<_>| Reply { snapshot: snapshot.clone(), subscription: guard.map(subscribe) };
            _ = reply.send(outcome.map(answer));
        }
        wake_at
    }

    fn wake_at(&self, room: &Room, retry_at: Option<u64>, context: Context) -> Option<u64> {
        let (now, due, expiry) = (context.now, room.due_at(context), Some(self.registry.expiry_of(room)));
        let next = [due, retry_at, room.view_changes_at(context), self.tracker.next_change(now), expiry];
        // A slow room's warning can be days off, and the sweep will wake it for that.
        let due_soon = due.is_some_and(|at| !room.is_slow() || at <= now + LONGEST_IDLE_WAIT_MS);
        next.into_iter().flatten().min().filter(|_| due_soon || !self.tracker.is_empty())
    }

    /// Applies the requests to the latest version and stores them as one change, starting again if
    /// another node was first.
    async fn commit(
        &mut self,
        requests: &[QueuedRequest],
    ) -> Result<(u64, Arc<Room>, Vec<Outcome>), RoomError> {
        loop {
            self.cache.stale |= self.wakeup.take_room_stale();
            let just_read = self.cache.stale;
            // Notification of who is here can come after news of the change.
            self.presence_stale |= just_read && !requests.is_empty();
            let (version, stored) = self.cache.get(&self.registry).await?;
            self.wakeup.now_holding(version);
            self.refresh_presence().await?;

            let only_closing = !requests.is_empty()
                && requests.iter().all(|(request, _)| matches!(**request, Request::CloseIfUnused));
            if only_closing && self.in_context(|context| stored.is_unused(context)) {
                self.cache.expire(&self.registry, version).await?;
                continue;
            }

            let (mut draft, mut past_games, mut alerts) = (None, Vec::new(), Vec::new());
            let mut outcomes = Vec::with_capacity(requests.len());
            for (request, _) in requests {
                let before = draft.as_ref().unwrap_or(&*stored);
                outcomes.push(match self.after(before, request) {
                    Ok(Step::Done(changed)) => {
                        past_games.extend(changed.as_ref().and_then(|room| room.game_put_away_since(before)));
                        draft = changed.or(draft);
                        Some(Ok(()))
                    }
                    Ok(Step::NeedsAi(pending)) => {
                        self.thinking.start(pending);
                        None
                    }
                    Err(error) => Some(Err(error)),
                });
            }
            let is_sweep = |(request, _): &QueuedRequest| matches!(**request, Request::Sweep);
            let mut swept = requests.iter().any(is_sweep);
            // A mere look needs no write, so that it works on a full disk too.
            if draft.is_some() || requests.is_empty() || swept {
                let (room, answer) = (draft.as_ref().unwrap_or(&*stored), self.thinking.answer.as_ref());
                match self.in_context(|context| room.try_tick(context, answer)) {
                    Step::Done(ticked) => {
                        alerts.extend(ticked.iter().flat_map(|ticked| ticked.alerts_since(room)));
                        draft = ticked.or(draft);
                    }
                    Step::NeedsAi(pending) => {
                        self.thinking.start(pending);
                        // The sweep waits for the move, or it would find the row overdue again at once.
                        for (request, outcome) in requests.iter().zip(&mut outcomes) {
                            outcome.take_if(|_| is_sweep(request));
                        }
                        swept = false;
                    }
                }
            }

            if let Some(room) = draft.map(Arc::new) {
                if self.cache.replace(&self.registry, room.clone(), &past_games, self.due(&room)).await? {
                    self.wakeup.now_holding(version + 1);
                    alerts.into_iter().for_each(|alert| self.registry.send_alert(self.code, alert));
                    // Its place is free before the last to leave is answered. If this fails, the sweep does it.
                    if room.is_deserted() {
                        _ = self.cache.expire(&self.registry, version + 1).await;
                    }
                    return Ok((version + 1, room, outcomes));
                }
            } else if self.registry.cluster.is_some() && !just_read && !requests.is_empty() {
                // No write has shown the copy to be current, and the asker may know of a later one.
                self.cache.stale = true;
            } else {
                // An outage has put its deadline off. Left as it is, the row would head every sweep.
                if swept {
                    self.registry.store.reschedule(self.code, version, self.due(&stored)).await?;
                }
                return Ok((version, stored, outcomes));
            }
        }
    }

    /// When the sweep is to look at the room, in case no actor is there by then.
    fn due(&self, room: &Room) -> u64 {
        // Those who are looking at a slow room now will have gone by the time of its warning.
        let warning = room.next_warning_at(self.now());
        let due = self.in_context(|context| room.due_at(context)).into_iter().chain(warning).min();
        due.unwrap_or(self.registry.expiry_of(room))
    }

    /// The room after a request, if it changes.
    fn after(&mut self, room: &Room, request: &Request) -> Result<Step<Option<Room>>, RoomError> {
        match request {
            Request::Look | Request::Sweep | Request::CloseIfUnused => Ok(Step::Done(None)),
            Request::Join(newcomer) => {
                self.admit(room, &newcomer.credentials, |context| room.with_member(newcomer.clone(), context))
            }
            Request::AddScreen(screen) => {
                self.admit(room, screen, |context| room.with_screen(screen.clone(), context))
            }
            Request::Unsubscribe(endpoint) => Ok(Step::Done(room.without_subscription(endpoint))),
            Request::Visit(asker) | Request::Subscribe(asker) => {
                room.check_still_in(room.holder_of(&asker.token)?)?;
                Ok(Step::Done(room.noting_protocol(self.hear_from(room, asker)?, asker.protocol)))
            }
            Request::Act { asker, id, command } => {
                let member = self.hear_from(room, asker)?;
                let noted = room.noting_protocol(member, asker.protocol);
                let (room, seed) = (noted.as_ref().unwrap_or(room), rand::rng().random::<[u8; 32]>().into());
                let answer = self.thinking.answer.as_ref();
                self.in_context(|context| room.try_after(member, *id, command.clone(), seed, context, answer))
            }
        }
    }

    /// A request that is sent again lets nobody new in.
    fn admit(
        &mut self,
        room: &Room,
        credentials: &Credentials,
        let_in: impl FnOnce(Context) -> Result<Room, RoomError>,
    ) -> Result<Step<Option<Room>>, RoomError> {
        let earlier = room.admitted_with(credentials.key.as_deref());
        let changed = earlier.is_none().then(|| self.in_context(let_in)).transpose()?;
        let browser = changed.as_ref().unwrap_or(room).holder_of(&earlier.unwrap_or(credentials).token)?;
        self.tracker.note_request(browser, self.now());
        Ok(Step::Done(changed))
    }

    /// An app that is too old for the room does not count as being in it.
    fn hear_from(&mut self, room: &Room, asker: &Asker) -> Result<MemberId, RoomError> {
        let member = room.holder_of(&asker.token)?;
        room.check_readable(asker.protocol)?;
        self.tracker.note_request(member, self.now());
        Ok(member)
    }

    async fn refresh_presence(&mut self) -> Result<(), RoomError> {
        let cluster = self.registry.cluster.as_ref();
        self.presence_stale |= self.wakeup.take_presence_stale();
        if let Some(cluster) = cluster.filter(|_| self.presence_stale) {
            self.tracker.elsewhere = Box::pin(cluster.presence_elsewhere(self.code)).await?;
            self.presence_stale = false;
        }
        self.tracker.refresh(self.now(), self.up_since(), |node| cluster?.last_heard(node));
        Ok(())
    }

    async fn share_presence(&mut self) -> Result<(), RoomError> {
        let Some(cluster) = &self.registry.cluster else { return Ok(()) };
        if let Some(records) = self.tracker.unshared() {
            self.tracker.shared = None;
            Box::pin(cluster.share(self.code, &records)).await?;
            self.tracker.shared = Some(records);
        }
        Ok(())
    }

    fn now(&self) -> u64 {
        self.registry.clock.now()
    }

    fn up_since(&self) -> u64 {
        // It can lie ahead after the clock has been set back.
        self.registry.clock.up_since().max(Some(self.failed_at).filter(|&at| at <= self.now()).unwrap_or(0))
    }

    fn in_context<T>(&self, work: impl FnOnce(Context) -> T) -> T {
        let now = self.now();
        work(Context {
            now,
            up_since: self.up_since(),
            presence: &|member| self.tracker.presence(member, now),
        })
    }
}
