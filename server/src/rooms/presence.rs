//! Who is connected to one room. It is never stored.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use table::room::{Cause, MemberId, Presence, RoomError};
use tokio::sync::Notify;

const SOCKETS_A_ROOM: usize = 64;
const SOCKETS_A_MEMBER: usize = 8;
/// Someone who polls is here for this long after each request.
const HERE_MS: u64 = 3000;

/// Held for as long as a socket is open.
pub(crate) struct Attendance {
    alive: Option<Arc<()>>,
    closed: Arc<Notify>,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.alive = None;
        self.closed.notify_one();
    }
}

#[derive(Default)]
struct Seen {
    sockets: Vec<Weak<()>>,
    here_until: u64,
    away_from: u64,
}

pub(super) struct Roll {
    members: HashMap<MemberId, Seen>,
    away_ms: u64,
    /// Those not seen since the server started get as long as anyone to come back.
    unseen_away_from: u64,
    pub(super) socket_closed: Arc<Notify>,
}

impl Roll {
    pub(super) fn new(up_since: u64, away_ms: u64) -> Self {
        Self {
            members: HashMap::new(),
            away_ms,
            unseen_away_from: up_since + away_ms,
            socket_closed: Arc::default(),
        }
    }

    pub(super) fn saw(&mut self, member: MemberId, now: u64) {
        let seen = self.members.entry(member).or_default();
        (seen.here_until, seen.away_from) = (now + HERE_MS.min(self.away_ms), now + self.away_ms);
    }

    pub(super) fn attend(&mut self, member: MemberId) -> Result<Attendance, RoomError> {
        let in_room: usize = self.members.values().map(|seen| seen.sockets.len()).sum();
        let sockets = &mut self.members.entry(member).or_default().sockets;
        if in_room >= SOCKETS_A_ROOM || sockets.len() >= SOCKETS_A_MEMBER {
            return Err(Cause::TooMany.because("too many sockets; poll `view` instead"));
        }
        let alive = Arc::new(());
        sockets.push(Arc::downgrade(&alive));
        Ok(Attendance { alive: Some(alive), closed: self.socket_closed.clone() })
    }

    /// Takes note of the sockets that have closed, and forgets those who are away.
    pub(super) fn refresh(&mut self, now: u64) {
        self.members.retain(|_, seen| {
            if !seen.sockets.is_empty() {
                seen.away_from = now + self.away_ms;
            }
            seen.sockets.retain(|socket| socket.strong_count() > 0);
            now < seen.away_from
        });
    }

    pub(super) fn presence(&self, member: MemberId, now: u64) -> Presence {
        match self.members.get(&member) {
            Some(seen) if !seen.sockets.is_empty() || now < seen.here_until => Presence::Here,
            seen if now < seen.map_or(self.unseen_away_from, |seen| seen.away_from) => Presence::Reconnecting,
            _ => Presence::Away,
        }
    }

    /// When someone's presence next changes with time alone.
    pub(super) fn next_change(&self, now: u64) -> Option<u64> {
        let unconnected = self.members.values().filter(|seen| seen.sockets.is_empty());
        let times = unconnected.flat_map(|seen| [seen.here_until, seen.away_from]);
        times.chain([self.unseen_away_from]).filter(|&time| time > now).min()
    }

    /// Whether it knows nothing that a new roll would not.
    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use Presence::*;

    use super::*;

    #[test]
    fn a_player_is_away_after_a_minute_with_no_socket_and_no_request() {
        let mut roll = Roll::new(0, 60_000);
        let socket = roll.attend(0).unwrap();
        roll.saw(1, 100_000);
        let at = |roll: &mut Roll, now| {
            roll.refresh(now);
            [0, 1, 2].map(|member| roll.presence(member, now))
        };
        assert_eq!(at(&mut roll, 100_000), [Here, Here, Away]);
        assert_eq!(at(&mut roll, 159_999), [Here, Reconnecting, Away]);
        drop(socket);
        assert_eq!(at(&mut roll, 160_000), [Reconnecting, Away, Away]);
        assert_eq!(roll.next_change(160_000), Some(220_000));
        assert_eq!(at(&mut roll, 220_000), [Away; 3]);
        assert_eq!(Roll::new(0, 60_000).presence(2, 59_999), Reconnecting);
    }

    #[test]
    fn sockets_are_limited_for_a_member_and_for_the_room() {
        let mut roll = Roll::new(0, 60_000);
        let own: Vec<_> = (0..20).filter_map(|_| roll.attend(0).ok()).collect();
        let others: Vec<_> = (1..99).filter_map(|member| roll.attend(member).ok()).collect();
        assert_eq!((own.len(), own.len() + others.len()), (SOCKETS_A_MEMBER, SOCKETS_A_ROOM));
    }
}
