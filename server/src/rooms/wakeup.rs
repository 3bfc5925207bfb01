use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use tokio::sync::Notify;

/// Wakes an actor, and tells it what to read again. Unlike a request it cannot be turned away.
#[derive(Default)]
pub(super) struct Wakeup {
    notify: Notify,
    held_version: AtomicU64,
    room_stale: AtomicBool,
    presence_stale: AtomicBool,
}

impl Wakeup {
    pub(super) fn wake(&self) {
        self.notify.notify_one();
    }

    pub(super) async fn woken(&self) {
        self.notify.notified().await;
    }

    pub(super) fn stored_version_is(&self, version: u64) {
        if version > self.held_version.load(SeqCst) {
            self.room_stale.store(true, SeqCst);
            self.wake();
        }
    }

    pub(super) fn presence_changed(&self) {
        self.presence_stale.store(true, SeqCst);
        self.wake();
    }

    pub(super) fn now_holding(&self, version: u64) {
        self.held_version.store(version, SeqCst);
    }

    pub(super) fn take_room_stale(&self) -> bool {
        self.room_stale.swap(false, SeqCst)
    }

    pub(super) fn take_presence_stale(&self) -> bool {
        self.presence_stale.swap(false, SeqCst)
    }
}
