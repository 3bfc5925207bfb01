//! Pushes a room to one member over a WebSocket. The member sends one message, the body of a `view`.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use app::api::{Look, Push};
use axum::{
    Extension,
    extract::{
        ConnectInfo, State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
    http::HeaderMap,
    response::Response,
};
use table::room::{Cause, RoomError};
use tokio::time::{Instant, interval_at, timeout};

use crate::{
    api::{caller, refusal},
    connections::Place,
    origin::from_own_page,
    rooms::{Caller, Hall, known},
};

const LARGEST_MESSAGE: usize = 1024;
const HEARTBEAT: Duration = Duration::from_secs(10);
/// A socket is dropped after this many heartbeats without an answer, or one stuck in sending.
const MISSED_BEATS: u32 = 3;
/// Each ping queues a pong, which would pile up for a client that sends and never reads.
const MOST_MESSAGES_A_BEAT: u32 = 100;

pub(crate) async fn upgrade(
    State(hall): State<Arc<Hall>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(place): Extension<Arc<Place>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let upgrade = match upgrade {
        Ok(upgrade) if from_own_page(&headers) => upgrade,
        Ok(_) => return refusal(Cause::NotAllowed.because("the socket is for this site's own pages")),
        Err(why) => return refusal(Cause::BadRequest.because(why)),
    };
    let beat = HEARTBEAT.min(hall.options.away_after() / MISSED_BEATS);
    let caller = caller(hall, peer, &headers);
    upgrade
        .read_buffer_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            let _held = (place, caller.hall.metrics.socket_opened());
            let mut line = Line { socket, beat };
            if let Err(Ending::Refused(error)) = line.follow(&caller).await {
                _ = line.push(&Push { room: None, refused: Some(error) }).await;
                _ = line.send(Message::Close(None)).await;
            }
        })
}

enum Ending {
    Lost,
    Refused(RoomError),
}

impl From<RoomError> for Ending {
    fn from(error: RoomError) -> Self {
        Self::Refused(error)
    }
}

struct Line {
    socket: WebSocket,
    beat: Duration,
}

impl Line {
    async fn follow(&mut self, caller: &Caller) -> Result<(), Ending> {
        let Ok(Some(Ok(hello))) = timeout(HEARTBEAT, self.socket.recv()).await else {
            return Err(Ending::Lost);
        };
        let request: Look =
            serde_json::from_slice(&hello.into_data()).map_err(|why| Cause::BadRequest.because(why))?;
        let reply = caller.subscribe(&request).await?;
        let mut subscription = reply.subscription.ok_or(Ending::Lost)?;
        let member = reply.snapshot.room.holder_of(&request.token)?;
        let (mut known, mut unsent) = (known(&request), Some(reply.snapshot));
        let mut beats = interval_at(Instant::now() + self.beat, self.beat);
        let (mut missed, mut messages) = (0, 0);
        loop {
            if let Some(snapshot) = unsent.take() {
                snapshot.room.check_still_in(member)?;
                self.send(Message::text(snapshot.push(member, known))).await?;
                known = snapshot.room.known();
            }
            tokio::select! {
                changed = subscription.updates.changed() => {
                    changed.map_err(|_| Ending::Lost)?;
                    unsent = subscription.updates.borrow_and_update().clone();
                }
                heard = self.socket.recv() => match heard {
                    Some(Ok(_)) if messages < MOST_MESSAGES_A_BEAT => (missed, messages) = (0, messages + 1),
                    _ => return Err(Ending::Lost),
                },
                _ = beats.tick() => {
                    (missed, messages) = (missed + 1, 0);
                    if missed > MISSED_BEATS {
                        return Err(Ending::Lost);
                    }
                    // A browser answers the ping by itself, but shows its page only the message.
                    self.send(Message::Ping(Default::default())).await?;
                    self.push(&Push::default()).await?;
                }
            }
        }
    }

    async fn push(&mut self, push: &Push) -> Result<(), Ending> {
        self.send(Message::text(serde_json::to_string(push).map_err(|_| Ending::Lost)?)).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        timeout(self.beat * MISSED_BEATS, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Ending::Lost)
    }
}
