//! The time as rooms see it, in milliseconds since 1970, and since when they have been playable.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Instant, SystemTime},
};

/// A smaller difference from the system's clock is ignored.
const TOLERANCE_MS: u64 = 2000;
/// A larger one must last this long to be believed.
const DOUBT_MS: u64 = 60_000;
/// Going this long without a good check on the database is an outage, be the cause there or here.
const STALL_MS: u64 = 3000;
const NEVER: u64 = u64::MAX;

pub(super) fn system_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// It runs evenly, whatever is done to the system's clock for a moment.
pub(super) struct Clock {
    started: Instant,
    time_at_start: AtomicU64,
    differs_since: AtomicU64,
    adjusted_at: AtomicU64,
    up_since: AtomicU64,
    last_seen_up: AtomicU64,
}

impl Clock {
    pub(super) fn starting_at(time: u64) -> Self {
        Self {
            started: Instant::now(),
            time_at_start: time.into(),
            differs_since: NEVER.into(),
            adjusted_at: 0.into(),
            up_since: time.into(),
            last_seen_up: time.into(),
        }
    }

    pub(super) fn now(&self) -> u64 {
        self.time_at_start.load(Relaxed) + self.started.elapsed().as_millis() as u64
    }

    /// When it last took a new time from the system, or 0.
    pub(super) fn adjusted_at(&self) -> u64 {
        self.adjusted_at.load(Relaxed)
    }

    /// Takes the system's time once that has differed for a minute, and says whether it did.
    pub(super) fn follow(&self, system_time: u64) -> bool {
        let now = self.now();
        if now.abs_diff(system_time) <= TOLERANCE_MS {
            self.differs_since.store(NEVER, Relaxed);
            return false;
        }
        if now < self.differs_since.fetch_min(now, Relaxed).saturating_add(DOUBT_MS) {
            return false;
        }
        // First these, so that no room sees the new time with the old deadlines.
        for time in [&self.adjusted_at, &self.up_since, &self.last_seen_up] {
            time.store(system_time, Relaxed);
        }
        self.time_at_start.store(system_time.saturating_sub(now - self.time_at_start.load(Relaxed)), Relaxed);
        self.differs_since.store(NEVER, Relaxed);
        true
    }

    /// The node's start, or the end of its last outage. During one it is the present.
    pub(super) fn up_since(&self) -> u64 {
        if self.is_up() { self.up_since.load(Relaxed) } else { self.now() }
    }

    pub(super) fn is_up(&self) -> bool {
        self.now() <= self.last_seen_up.load(Relaxed) + STALL_MS
    }

    /// Takes the result of a check on the database, and says whether that ends an outage.
    pub(super) fn note_health(&self, healthy: bool) -> bool {
        let recovered = healthy && !self.is_up();
        if recovered {
            self.up_since.store(self.now(), Relaxed);
        }
        self.last_seen_up.store(if healthy { self.now() } else { 0 }, Relaxed);
        recovered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: u64 = 1_800_000_000_000;
    const DAY: u64 = 24 * 60 * 60 * 1000;

    impl Clock {
        /// As if this much time had passed with the node frozen.
        pub(in crate::rooms) fn skip(&self, ms: u64) {
            self.time_at_start.fetch_add(ms, Relaxed);
        }

        pub(in crate::rooms) fn skip_while_up(&self, ms: u64) {
            self.skip(ms);
            self.last_seen_up.store(self.now(), Relaxed);
        }
    }

    #[test]
    fn a_change_of_the_systems_clock_is_believed_only_after_a_minute() {
        for wrong in [START + DAY, START - DAY] {
            let clock = Clock::starting_at(START);
            assert!(!clock.follow(wrong));
            clock.skip(3000);
            assert!(!clock.follow(wrong) && !clock.follow(clock.now()));
            clock.skip(DOUBT_MS);
            assert!(!clock.follow(wrong) && clock.now().abs_diff(START) < DAY / 2);

            clock.skip(DOUBT_MS);
            assert!(clock.follow(wrong) && clock.now().abs_diff(wrong) < DAY / 2);
            assert!(clock.up_since() >= wrong && clock.adjusted_at() == wrong);
        }
    }

    #[test]
    fn neither_a_failing_database_nor_a_frozen_node_counts_as_time_up() {
        for database_failed in [true, false] {
            let clock = Clock::starting_at(START);
            if database_failed {
                assert!(!clock.note_health(false) && !clock.is_up());
            }
            clock.skip(12_000);
            assert!(clock.up_since() >= START + 12_000);
            assert!(clock.note_health(true));
            assert!(clock.up_since.load(Relaxed) >= START + 12_000);
        }
    }
}
