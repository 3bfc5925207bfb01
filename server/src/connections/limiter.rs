//! How many connections there may be, in all and from one address.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::{limits::client_address, logs::LogThrottle, options::Options};

/// A pub of 200 phones, each with a socket and the six connections that a browser opens.
const USUAL_FOR_AN_ADDRESS: u32 = 2_000;
/// For the database, the metrics and the process itself.
const SPARE_FILES: u64 = 100;
/// One customer can have a whole /48, which is 65,536 addresses as they are counted here.
const SITE_PREFIX: u8 = 48;
const ADDRESSES_A_SITE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub(crate) in_all: u32,
    pub(crate) an_address: u32,
}

impl Limits {
    pub(crate) const FOR_METRICS: Self = Self { in_all: 48, an_address: 16 };

    /// Connections must not take the files that the database needs.
    pub(crate) fn new(options: &Options, open_files: Option<u64>) -> Self {
        let files = open_files.map_or(u64::MAX, |files| files - SPARE_FILES.min(files / 2));
        let in_all = files.min(options.max_connections.into()) as u32;
        let usual = USUAL_FOR_AN_ADDRESS.min(in_all.div_ceil(ADDRESSES_A_SITE + 1));
        Self { in_all, an_address: options.max_connections_per_address.unwrap_or(usual) }
    }

    /// Each network that an address counts towards, and how many that network may have.
    fn shares(self, address: Option<IpAddr>) -> impl Iterator<Item = (IpNet, u32)> {
        let own = address.map(|address| (address.into(), self.an_address));
        let site = address.filter(IpAddr::is_ipv6).map(|address| {
            let site = IpNet::new_assert(address, SITE_PREFIX).trunc();
            (site, self.an_address.saturating_mul(ADDRESSES_A_SITE))
        });
        own.into_iter().chain(site)
    }
}

pub(crate) struct ConnectionLimiter {
    limits: Limits,
    proxies: Vec<IpNet>,
    taken: Mutex<Taken>,
    node_full: LogThrottle,
    address_full: LogThrottle,
}

#[derive(Default)]
struct Taken {
    in_all: u32,
    by_network: HashMap<IpNet, u32>,
}

/// Counts as one connection until it is dropped.
pub(crate) struct ConnectionPermit {
    limiter: Arc<ConnectionLimiter>,
    /// The other end, if that is a trusted proxy.
    proxy: Option<IpAddr>,
    counted_for: Mutex<Option<IpAddr>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics under this lock")
}

impl ConnectionLimiter {
    pub(crate) fn new(limits: Limits, proxies: Vec<IpNet>) -> Arc<Self> {
        let (taken, node_full, address_full) = Default::default();
        Arc::new(Self { limits, proxies, taken, node_full, address_full })
    }

    pub(super) fn take(self: &Arc<Self>, peer: IpAddr) -> Option<ConnectionPermit> {
        let mut taken = locked(&self.taken);
        if taken.in_all >= self.limits.in_all {
            drop(taken);
            if let Some(times) = self.node_full.due() {
                let limit = self.limits.in_all;
                tracing::warn!(limit, times, "too many connections: see --max-connections and ulimit -n");
            }
            return None;
        }
        taken.in_all += 1;
        drop(taken);
        let proxy = self.proxies.iter().any(|proxy| proxy.contains(&peer.to_canonical())).then_some(peer);
        let permit = ConnectionPermit { limiter: self.clone(), proxy, counted_for: Mutex::default() };
        (proxy.is_some() || permit.count_for(Some(own_address(peer)))).then_some(permit)
    }
}

fn own_address(peer: IpAddr) -> IpAddr {
    client_address(peer, &HeaderMap::new(), &[])
}

impl ConnectionPermit {
    /// A proxy's connection counts for the client that used it last. Says whether that client had space.
    pub(super) fn count_for_sender(&self, headers: &HeaderMap) -> bool {
        let Some(proxy) = self.proxy else { return true };
        let sender = client_address(proxy, headers, &self.limiter.proxies);
        self.count_for((sender != own_address(proxy)).then_some(sender))
    }

    fn count_for(&self, address: Option<IpAddr>) -> bool {
        let ConnectionLimiter { limits, taken, address_full, .. } = &*self.limiter;
        let (mut counted_for, mut taken) = (locked(&self.counted_for), locked(taken));
        for (network, _) in limits.shares(counted_for.take()) {
            match taken.by_network.get_mut(&network) {
                Some(count) if *count > 1 => *count -= 1,
                _ => _ = taken.by_network.remove(&network),
            }
        }
        let has_space = |(network, most)| taken.by_network.get(&network).is_none_or(|&count| count < most);
        if !limits.shares(address).all(has_space) {
            drop(taken);
            if let Some(times) = address_full.due() {
                tracing::warn!(
                    limit = limits.an_address,
                    times,
                    "too many connections from one address: see --max-connections-per-address and --trusted-proxy"
                );
            }
            return false;
        }
        for (network, _) in limits.shares(address) {
            *taken.by_network.entry(network).or_default() += 1;
        }
        *counted_for = address;
        true
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.count_for(None);
        locked(&self.limiter.taken).in_all -= 1;
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn take_all(limiter: &Arc<ConnectionLimiter>, peer: &str) -> Vec<ConnectionPermit> {
        std::iter::from_fn(|| limiter.take(peer.parse().unwrap())).collect()
    }

    #[test]
    fn an_address_has_its_share_and_an_ipv6_site_has_two() {
        let limiter =
            ConnectionLimiter::new(Limits { in_all: 20, an_address: 3 }, vec!["10.0.0.0/8".parse().unwrap()]);
        let mut held = Vec::new();
        for (peer, given) in [
            ("192.0.2.1", 3),
            ("::ffff:192.0.2.1", 0),
            ("2001:db8:1:1::1", 3),
            ("2001:db8:1:1::2", 0),
            ("2001:db8:1:2::1", 3),
            ("2001:db8:1:ffff::1", 0),
            ("2001:db8:2::1", 3),
            ("10.0.0.1", 8),
            ("192.0.2.2", 0),
        ] {
            held.push(take_all(&limiter, peer));
            assert_eq!(held.last().unwrap().len(), given, "{peer}");
        }
        drop(held);
        let taken = locked(&limiter.taken);
        assert_eq!((taken.in_all, taken.by_network.len()), (0, 0));
    }

    #[test]
    fn a_connection_of_a_proxy_counts_for_the_client_that_used_it_last() {
        let limiter =
            ConnectionLimiter::new(Limits { in_all: 3, an_address: 1 }, vec!["::1/128".parse().unwrap()]);
        let held = take_all(&limiter, "::1");
        let from = |client: &str| {
            HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), client.parse().unwrap())])
        };
        assert!(held.iter().all(|permit| permit.count_for_sender(&HeaderMap::new())));
        for (connection, client, served) in [
            (0, "192.0.2.1", true),
            (0, "192.0.2.1", true),
            (1, "192.0.2.1", false),
            (0, "192.0.2.2", true),
            (2, "192.0.2.1", true),
        ] {
            assert_eq!(held[connection].count_for_sender(&from(client)), served, "{connection} {client}");
        }
    }

    #[test]
    fn the_limits_fit_a_pub_and_the_files_that_there_are() {
        for (flags, open_files, in_all, an_address) in [
            ("", None, 30_000, 2_000),
            ("", Some(1024), 924, 308),
            ("--max-connections 30", Some(1024), 30, 10),
            ("--max-connections-per-address 15000", Some(20_000), 19_900, 15_000),
        ] {
            let options = Options::parse_from(["liars-dice"].into_iter().chain(flags.split_whitespace()));
            assert_eq!(Limits::new(&options, open_files), Limits { in_all, an_address });
        }
    }
}
