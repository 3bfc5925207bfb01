//! Whether a request comes from one of this site's own pages.

use axum::http::{HeaderMap, Uri, header, uri::Authority};

/// A program that is no browser sends no origin. A page cannot forge the forwarded host.
pub(crate) fn from_own_page(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Ok(origin) = Uri::try_from(origin.as_bytes()) else { return false };
    let (Some(scheme), Some(name)) = (origin.scheme_str(), origin.host()) else { return false };
    let port = origin.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    let lists = ["host", "x-forwarded-host"].into_iter().flat_map(|name| headers.get_all(name));
    let hosts = lists.flat_map(|list| list.to_str().unwrap_or("").split(','));
    hosts.filter_map(|host| host.trim().parse::<Authority>().ok()).any(|host| {
        // A host with no port may have lost it on the way, as with nginx's `$host`.
        host.host().eq_ignore_ascii_case(name) && host.port_u16().is_none_or(|own| own == port)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_compared_with_the_host_as_proxies_pass_it_on() {
        for (origin, host, forwarded, own) in [
            ("http://localhost:3000", "localhost:3000", "", true),
            ("https://dice.example:8443", "dice.example", "", true),
            ("https://dice.example", "Dice.Example:443", "", true),
            ("http://[::1]:8080", "[::1]", "", true),
            ("https://dice.example:8443", "node:3000", "dice.example, inner.example", true),
            ("http://localhost:3001", "localhost:3000", "", false),
            ("https://dice.example", "dice.example:8443", "", false),
            ("https://dice.example.elsewhere.example", "dice.example", "dice.example", false),
            ("null", "null", "", false),
        ] {
            let headers = [("origin", origin), ("host", host), ("x-forwarded-host", forwarded)];
            let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
            assert_eq!(from_own_page(&HeaderMap::from_iter(headers)), own, "{origin} at {host}");
        }
    }
}
