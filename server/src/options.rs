use std::{net::IpAddr, path::PathBuf, time::Duration};

use clap::{Parser, value_parser};
use ipnet::IpNet;

/// Serves Liar's Dice, an installable web app with private rooms.
#[derive(Parser)]
#[command(name = "liars-dice", version)]
pub(crate) struct Options {
    /// Where to listen. Use 0.0.0.0:3000 to let in other devices, or port 0 for any free port
    #[arg(long, env = "LIARS_DICE_ADDR", value_name = "HOST:PORT", default_value = "127.0.0.1:3000")]
    pub(crate) addr: String,

    /// The SQLite file that holds the rooms [default: liars-dice/rooms.db in your data folder]
    #[arg(long, env = "LIARS_DICE_DATABASE", value_name = "PATH")]
    database: Option<PathBuf>,

    /// A reverse proxy whose X-Forwarded-For is believed: an address or a range. Repeat it, or use commas
    #[arg(long = "trusted-proxy", env = "LIARS_DICE_TRUSTED_PROXY", value_name = "IP[/BITS]", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxies: Vec<IpNet>,

    /// Rooms in all
    #[arg(long, env = "LIARS_DICE_MAX_ROOMS", value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(crate) max_rooms: u32,

    /// New rooms from one address in ten minutes
    #[arg(long, env = "LIARS_DICE_MAX_NEW_ROOMS", value_name = "N", default_value_t = 200)]
    pub(crate) max_new_rooms: u32,

    /// Wrong codes or tokens from one address in ten minutes
    #[arg(long, env = "LIARS_DICE_MAX_WRONG_CODES", value_name = "N", default_value_t = 200)]
    pub(crate) max_wrong_codes: u32,

    /// How long a player can go with no socket and no request before they count as away
    #[arg(long, env = "LIARS_DICE_AWAY_AFTER", value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    away_after: u32,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = |_| text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(single)
        .map_err(|_| "expected an address such as 127.0.0.1, or a range such as 10.0.0.0/8")
}

impl Options {
    pub(crate) fn away_after(&self) -> Duration {
        Duration::from_secs(self.away_after.into())
    }

    pub(crate) fn database(&self) -> Result<PathBuf, String> {
        let Some(given) = &self.database else {
            let folders =
                directories::BaseDirs::new().ok_or("there is no data folder: name a file with --database")?;
            return Ok(folders.data_dir().join("liars-dice").join("rooms.db"));
        };
        match given.to_str().and_then(|text| text.split_once("://")) {
            None => Ok(given.clone()),
            Some(("sqlite", path)) => Ok(path.into()),
            // The rest of a URL may hold a password.
            Some((scheme, _)) => Err(format!("--database takes an SQLite file, not a {scheme} URL")),
        }
    }
}
