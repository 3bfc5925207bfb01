use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use tokio::sync::Notify;

/// Wakes a keeper, and tells it what to read again. Unlike a request it cannot be turned away.
#[derive(Default)]
pub(super) struct Bell {
    wake: Notify,
    held_version: AtomicU64,
    room_in_doubt: AtomicBool,
    sightings_in_doubt: AtomicBool,
}

impl Bell {
    pub(super) fn ring(&self) {
        self.wake.notify_one();
    }

    pub(super) async fn rung(&self) {
        self.wake.notified().await;
    }

    pub(super) fn stored_version_is(&self, version: u64) {
        if version > self.held_version.load(SeqCst) {
            self.room_in_doubt.store(true, SeqCst);
            self.ring();
        }
    }

    pub(super) fn sightings_changed(&self) {
        self.sightings_in_doubt.store(true, SeqCst);
        self.ring();
    }

    pub(super) fn now_holding(&self, version: u64) {
        self.held_version.store(version, SeqCst);
    }

    pub(super) fn take_room_doubt(&self) -> bool {
        self.room_in_doubt.swap(false, SeqCst)
    }

    pub(super) fn take_sightings_doubt(&self) -> bool {
        self.sightings_in_doubt.swap(false, SeqCst)
    }
}
