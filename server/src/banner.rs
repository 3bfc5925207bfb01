//! What the server prints once it is listening.

use std::{
    io::{self, IsTerminal},
    net::{IpAddr, SocketAddr},
};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::store::Location;

const QUIET_ZONE: i32 = 2;

pub(crate) fn banner(bound: SocketAddr, database: &Location) -> String {
    let port = bound.port();
    let here = if bound.ip().is_unspecified() { format!("localhost:{port}") } else { bound.to_string() };
    let from_phones = match reachable_addresses(bound).as_slice() {
        _ if bound.ip().is_loopback() => {
            format!("To let in the phones on your home network, start it with --addr 0.0.0.0:{port}\n")
        }
        [] => "This machine is on no network that a phone could join.\n".into(),
        addresses => {
            let urls: Vec<String> =
                addresses.iter().map(|&ip| format!("http://{}", SocketAddr::new(ip, port))).collect();
            format!(
                "On a phone on the same network, open {} or scan:\n{}",
                urls.join(" or "),
                qr_code(&urls[0])
            )
        }
    };
    format!("Liar's Dice is at http://{here}\nRooms are kept in {database}\n{from_phones}")
}

/// The likeliest home network first.
fn reachable_addresses(bound: SocketAddr) -> Vec<IpAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound.ip()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|interface| interface.ip()).filter(IpAddr::is_ipv4).collect();
    addresses.sort_by_key(|ip| ["192.168.", "10."].map(|prefix| !ip.to_string().starts_with(prefix)));
    addresses
}

/// Two rows of the code to a line of text, with the light modules drawn.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return String::new() };
    // White on black, whatever the terminal's own colours.
    let (colours, reset) = if io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let across = || -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let block = |x| {
            ['█', '▀', '▄', ' ']
                [usize::from(code.get_module(x, y)) * 2 + usize::from(code.get_module(x, y + 1))]
        };
        format!("{colours}{}{reset}\n", across().map(block).collect::<String>())
    };
    across().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_says_how_to_let_phones_in_or_shows_them_the_way() {
        let banner_for = |addr: &str| banner(addr.parse().unwrap(), &Location::File("rooms.db".into()));
        assert!(banner_for("127.0.0.1:3000").ends_with("start it with --addr 0.0.0.0:3000\n"));
        let open = banner_for("192.168.1.20:3000");
        assert!(open.contains("open http://192.168.1.20:3000 or scan:\n"));
        // The top of the finder pattern, inside its light border.
        assert!(open.contains("██ ▄▄▄▄▄ █"), "{open}");
    }
}
