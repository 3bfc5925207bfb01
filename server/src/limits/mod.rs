//! Who is calling, and how often they may do what.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Mutex,
    time::{Duration, Instant},
};

use axum::http::HeaderMap;
use ipnet::IpNet;
use table::room::{Cause, RoomError};

const WINDOW: Duration = Duration::from_secs(600);
/// Past this many addresses in a window the counts start again, so that memory stays bounded.
const MOST_ADDRESSES: usize = 100_000;

/// The first address that no trusted proxy has, going back from the connection itself.
pub(crate) fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lists.flat_map(|list| list.to_str().unwrap_or("").rsplit(','));
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.contains(&address)) {
        let Some(Ok(earlier)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>()) else { break };
        address = earlier.to_canonical();
    }
    match address {
        // One household has a whole /64.
        IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
        short => short,
    }
}

/// So many times for each address in ten minutes.
pub(crate) struct Allowance {
    most: u32,
    window: Mutex<(Instant, HashMap<IpAddr, u32>)>,
}

impl Allowance {
    pub(crate) fn new(most: u32) -> Self {
        Self { most, window: Mutex::new((Instant::now(), HashMap::new())) }
    }

    /// Taken before the attempt, so that attempts made at once cannot all slip through.
    pub(crate) fn take(&self, address: IpAddr, now: Instant) -> Result<(), RoomError> {
        let mut window = self.window.lock().expect("nothing panics under this lock");
        if now >= window.0 + WINDOW || window.1.len() > MOST_ADDRESSES {
            *window = (now, HashMap::new());
        }
        let used = window.1.entry(address).or_default();
        if *used >= self.most {
            return Err(Cause::TooMany.into());
        }
        *used += 1;
        Ok(())
    }

    /// For an attempt that turned out not to count.
    pub(crate) fn give_back(&self, address: IpAddr) {
        if let Some(used) = self.window.lock().expect("nothing panics under this lock").1.get_mut(&address) {
            *used = used.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_named_proxy() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "198.51.100.7", "198.51.100.7"),
            ("::ffff:10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
            ("10.0.0.1", "nonsense", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let headers =
                HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(client_address(peer.parse().unwrap(), &headers, &proxies).to_string(), client);
        }
    }

    #[test]
    fn an_allowance_is_for_one_address_and_comes_back() {
        let (allowance, now) = (Allowance::new(2), Instant::now());
        let take = |last: u8, now| allowance.take([192, 0, 2, last].into(), now).is_ok();
        assert_eq!([take(1, now), take(1, now), take(1, now), take(2, now)], [true, true, false, true]);
        assert!(take(1, now + WINDOW));
    }
}
