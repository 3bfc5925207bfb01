//! Sends the notifications that a room has noted. It runs beside the room, so no move ever waits for it.

use std::sync::Arc;

use table::room::{Alert, Code};
use tokio::time::sleep;

use super::{Registry, Request};
use crate::push::Delivery;

/// Past this many on their way, one more is dropped.
pub(super) const ALERTS_WAITING: usize = 2000;
/// For a service that keeps asking for more time.
const MOST_TRIES: usize = 3;

impl Registry {
    pub(super) fn send_alert(self: &Arc<Self>, code: Code, alert: Alert) {
        let Ok(place) = self.alerts_waiting.clone().try_acquire_owned() else {
            return self.metrics.pushed("dropped");
        };
        let registry = self.clone();
        tokio::spawn(async move {
            if let Some(outcome) = registry.deliver(code, alert).await {
                registry.metrics.pushed(outcome);
            }
            drop(place);
        });
    }

    /// Gives the outcome's name in the metrics, unless push is off.
    async fn deliver(self: &Arc<Self>, code: Code, alert: Alert) -> Option<&'static str> {
        let (pusher, message) = (self.pusher.as_ref()?, app::notification(code, &alert));
        let mut pause = None;
        for _ in 0..MOST_TRIES {
            if let Some(pause) = pause {
                sleep(pause).await;
            }
            // While it waited the player may have come back, or moved.
            let waits = pause.is_some() || pusher.posting.available_permits() == 0;
            let _turn = pusher.posting.acquire().await;
            if waits
                && !self
                    .request(code, Request::Look)
                    .await
                    .is_ok_and(|reply| reply.snapshot.still_calls_for(&alert))
            {
                break;
            }
            match pusher.post(alert.target.clone(), message.clone()).await {
                Delivery::Accepted => return Some("accepted"),
                Delivery::Failed => return Some("failed"),
                Delivery::Gone => {
                    _ = self.request(code, Request::Unsubscribe(alert.target.endpoint)).await;
                    return Some("gone");
                }
                Delivery::Later(asked) => pause = Some(asked),
            }
        }
        Some("dropped")
    }
}
