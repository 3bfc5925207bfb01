//! Runs one room's AI on a blocking thread, so that it holds up no request and no other room.

use std::{future, mem, panic};

use table::{AiAnswer, PendingAi};
use tokio::task::{JoinHandle, spawn_blocking};

use super::QueuedRequest;

#[derive(Default)]
pub(super) struct Thinking {
    task: Option<JoinHandle<AiAnswer>>,
    /// The latest. The room ignores it once the game has moved on.
    pub(super) answer: Option<AiAnswer>,
    /// The requests that cannot be finished without the AI.
    pub(super) waiting: Vec<QueuedRequest>,
}

impl Thinking {
    /// One task at a time: the room asks again when the running one ends.
    pub(super) fn start(&mut self, pending: PendingAi) {
        self.task.get_or_insert_with(|| spawn_blocking(move || pending.answer()));
    }

    pub(super) fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// Waits for the answer, and gives back the requests to try again. It is safe to cancel.
    pub(super) async fn finished(&mut self) -> Vec<QueuedRequest> {
        let Some(task) = &mut self.task else { return future::pending().await };
        let result = task.await;
        self.task = None;
        match result.map_err(|error| error.try_into_panic()) {
            Ok(answer) => self.answer = Some(answer),
            // It ends the actor too, which is how the sweep learns to set the room aside.
            Err(Ok(panic)) => panic::resume_unwind(panic),
            // The server is stopping.
            Err(Err(_)) => future::pending().await,
        }
        mem::take(&mut self.waiting)
    }
}
