use std::{env, net::IpAddr, time::Duration};

use clap::{Parser, value_parser};
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;

use crate::{
    logs::LogFormat,
    push::services::{self, Services},
    store::Location,
};

/// Serves Liar's Dice, an installable web app with private rooms.
#[derive(Parser)]
#[command(name = "liars-dice", version)]
pub(crate) struct Options {
    /// Where to listen. Use 0.0.0.0:3000 to let in other devices, or port 0 for any free port
    #[arg(long, env = "LIARS_DICE_ADDR", value_name = "HOST:PORT", default_value = "127.0.0.1:3000")]
    pub(crate) addr: String,

    /// An SQLite file, or a postgres:// URL that several nodes can share [default: DATABASE_URL, or else
    /// liars-dice/rooms.db in your data folder]
    #[arg(long, env = "LIARS_DICE_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<String>,

    /// A reverse proxy whose X-Forwarded-For is believed: an address or a range. Repeat it, or use commas
    #[arg(long = "trusted-proxy", env = "LIARS_DICE_TRUSTED_PROXY", value_name = "IP[/BITS]", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxies: Vec<IpNet>,

    /// Rooms in all
    #[arg(long, env = "LIARS_DICE_MAX_ROOMS", value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(crate) max_rooms: u32,

    /// How many of those may be slow rooms, which are kept for two weeks
    #[arg(long, env = "LIARS_DICE_MAX_SLOW_ROOMS", value_name = "N", default_value_t = 10_000)]
    pub(crate) max_slow_rooms: u32,

    /// The hosts to which notifications may be posted, with commas between them, or `off`
    #[arg(long, env = "LIARS_DICE_PUSH_SERVICES", value_name = "HOSTS", default_value = services::KNOWN)]
    pub(crate) push_services: Services,

    /// New rooms from one address in ten minutes
    #[arg(long, env = "LIARS_DICE_MAX_NEW_ROOMS", value_name = "N", default_value_t = 200)]
    pub(crate) max_new_rooms: u32,

    /// Wrong codes or tokens from one address in ten minutes
    #[arg(long, env = "LIARS_DICE_MAX_WRONG_CODES", value_name = "N", default_value_t = 200)]
    pub(crate) max_wrong_codes: u32,

    /// Connections in all, sockets included. It is lowered to fit the limit on open files
    #[arg(long, env = "LIARS_DICE_MAX_CONNECTIONS", value_name = "N", default_value_t = 30_000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_connections: u32,

    /// Connections from one address [default: 2000, or a third of all connections if that is fewer]
    #[arg(long, env = "LIARS_DICE_MAX_CONNECTIONS_PER_ADDRESS", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_connections_per_address: Option<u32>,

    /// How long a player can go with no socket and no request before they count as away
    #[arg(long, env = "LIARS_DICE_AWAY_AFTER", value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    away_after: u32,

    /// Where to serve Prometheus metrics, at /metrics [default: nowhere]
    #[arg(long, env = "LIARS_DICE_METRICS_ADDR", value_name = "HOST:PORT")]
    pub(crate) metrics_addr: Option<String>,

    /// off, error, warn, info, or debug for each request
    #[arg(long, env = "LIARS_DICE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub(crate) log_level: LevelFilter,

    /// How each line of the log is written
    #[arg(
        long,
        env = "LIARS_DICE_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    pub(crate) log_format: LogFormat,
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

    /// Read here and not by clap, whose errors would quote a password.
    pub(crate) fn database(&self) -> Result<Location, String> {
        let given = [self.database.clone(), env::var("DATABASE_URL").ok()];
        if let Some(text) = given.into_iter().flatten().find(|text| !text.trim().is_empty()) {
            return text.parse();
        }
        let folders =
            directories::BaseDirs::new().ok_or("there is no data folder: name a file with --database")?;
        Ok(Location::File(folders.data_dir().join("liars-dice").join("rooms.db")))
    }
}
