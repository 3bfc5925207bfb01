//! Reading a PostgreSQL URL. On its own, sqlx passes over what it does not know, and checks a
//! certificate less often than libpq does.

use std::{net::IpAddr, path::Path};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::Url;

const MODE: &[&str] = &["sslmode", "ssl-mode"];
const ROOT: &[&str] = &["sslrootcert", "ssl-root-cert", "ssl-ca"];
/// The rest of what sqlx reads.
const PASSED_ON: &[&str] = &[
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "sslcert",
    "sslkey",
    "statement-cache-capacity",
    "user",
];
/// What libpq takes about security and sqlx does not. Hosts put these in the URLs that they hand out.
const LIBPQ_ONLY: &[(&str, &str)] = &[
    ("channel_binding", "PGCHANNELBINDING"),
    ("gssencmode", "PGGSSENCMODE"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("service", "PGSERVICE"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcompression", "PGSSLCOMPRESSION"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslsni", "PGSSLSNI"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
];

pub(super) struct Reading {
    pub(super) options: PgConnectOptions,
    /// The names of parameters and variables that have no effect.
    pub(super) ignored: Vec<String>,
}

/// `variable` looks in the environment. No error quotes the password.
pub(super) fn read(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Reading, String> {
    let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
    let url = Url::parse(text).map_err(|why| why.to_string())?;
    let mut options = PgConnectOptions::from_url(&url).map_err(|why| why.to_string())?;
    let (mut mode, mut root, mut ignored) = (None, None, Vec::new());
    for (name, value) in url.query_pairs() {
        match (&*name, &*value) {
            (name, _) if MODE.contains(&name) => mode = value.parse().ok(),
            (name, _) if ROOT.contains(&name) => root = Some(value.to_string()),
            ("ssl", "true") | ("requiressl", "1") => mode = mode.or(Some(PgSslMode::Require)),
            ("ssl", "false") | ("requiressl", "0") => {}
            (name, _) if PASSED_ON.contains(&name) || name.starts_with("options[") => {}
            (name, value) if misspells_tls(name, value) => {
                return Err(format!(
                    "{} is unknown; TLS is set by sslmode and sslrootcert",
                    shown(name, value)
                ));
            }
            (name, value) => ignored.push(shown(name, value).into()),
        }
    }
    ignored.extend(LIBPQ_ONLY.iter().filter_map(|(_, name)| variable(name).map(|_| name.to_string())));

    // In place of a variable that it cannot read, sqlx would take the default.
    if variable("PGHOSTADDR").is_some_and(|address| address.parse::<IpAddr>().is_err()) {
        ignored.push("PGHOSTADDR".into());
    }
    if url.port().is_none() && variable("PGPORT").is_some_and(|port| port.parse::<u16>().is_err()) {
        ignored.push("PGPORT".into());
    }
    let mode = match (mode, variable("PGSSLMODE")) {
        (None, Some(text)) => Some(text.parse().map_err(|_| format!("PGSSLMODE cannot be {text:?}"))?),
        (None, None) => variable("PGREQUIRESSL").filter(|value| value == "1").map(|_| PgSslMode::Require),
        (mode, _) => mode,
    };

    let in_url = root.as_ref().is_some_and(|root| !root.is_empty());
    let root = root.or_else(|| variable("PGSSLROOTCERT")).filter(|root| !root.is_empty()).or_else(|| {
        let usual = format!("{}/.postgresql/root.crt", variable("HOME")?);
        Path::new(&usual).exists().then_some(usual)
    });
    let mode = match (mode, root.as_deref()) {
        (None | Some(PgSslMode::VerifyFull), Some("system")) => PgSslMode::VerifyFull,
        (_, Some("system")) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        (Some(PgSslMode::Require), Some(_)) => PgSslMode::VerifyCa,
        // Where the check fails libpq would go on without TLS, which nobody who names a certificate wants.
        (None | Some(PgSslMode::Allow | PgSslMode::Prefer), _) if in_url => PgSslMode::VerifyCa,
        (mode, _) => mode.unwrap_or_default(),
    };
    if matches!(mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull) {
        options = options.ssl_root_cert_from_pem(certificates(root)?);
    }
    Ok(Reading { options: options.ssl_mode(mode), ignored })
}

/// Beyond the system's, which sqlx always trusts.
fn certificates(root: Option<String>) -> Result<Vec<u8>, String> {
    match root.as_deref() {
        None | Some("system") => Ok(Vec::new()),
        Some(text) if text.trim_start().starts_with("-----BEGIN") => Ok(text.into()),
        Some(path) => match std::fs::read(path) {
            Ok(pem) if String::from_utf8_lossy(&pem).contains("-----BEGIN CERTIFICATE-----") => Ok(pem),
            Ok(_) => Err(format!("sslrootcert {path} holds no PEM certificate")),
            Err(why) => Err(format!("sslrootcert {path}: {why}")),
        },
    }
}

fn misspells_tls(name: &str, value: &str) -> bool {
    let lower = name.to_lowercase();
    let about_tls = ["ssl", "tls", "cert"].iter().any(|part| lower.contains(part))
        || matches!(value, "require" | "verify-ca" | "verify-full");
    about_tls && !LIBPQ_ONLY.iter().any(|(known, _)| *known == name)
}

/// A password with a bare `?` or `&` spills into what looks like a name.
fn shown<'a>(name: &'a str, value: &str) -> &'a str {
    let plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter));
    if plain && !value.is_empty() && !value.contains('@') { name } else { "a malformed parameter" }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// `HOME` in the query or a variable stands for a folder that has `.postgresql/root.crt`.
    fn outcome(query: &str, variables: &str) -> String {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join(".postgresql")).unwrap();
        for (file, text) in [
            (".postgresql/root.crt", "-----BEGIN CERTIFICATE-----"),
            ("ca", "-----BEGIN CERTIFICATE-----"),
            ("notes", "a shopping list"),
        ] {
            fs::write(home.path().join(file), text).unwrap();
        }
        let at_home = |text: &str| text.replace("HOME", home.path().to_str().unwrap());
        let variable = |name: &str| {
            variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(at_home)
        };
        match read(&format!("postgres://ana:secret@db/dice?{}", at_home(query)), variable) {
            Ok(Reading { options, ignored }) => format!("{:?} {}", options.get_ssl_mode(), ignored.join(",")),
            Err(why) => format!("refused: {why}"),
        }
    }

    #[test]
    fn a_root_certificate_is_checked_or_the_url_is_refused() {
        for (query, variables, expected) in [
            ("", "", "Prefer"),
            ("sslmode=require", "", "Require"),
            ("sslmode=require&sslrootcert=", "PGSSLROOTCERT=HOME/ca", "Require"),
            ("ssl=true", "", "Require"),
            ("", "PGREQUIRESSL=1", "Require"),
            ("sslmode=disable&sslrootcert=missing", "PGSSLMODE=require", "Disable"),
            ("sslmode=require&sslrootcert=HOME/ca", "", "VerifyCa"),
            ("ssl-ca=HOME/ca", "", "VerifyCa"),
            ("", "PGSSLMODE=require PGSSLROOTCERT=HOME/ca", "VerifyCa"),
            ("sslmode=require", "HOME=HOME", "VerifyCa"),
            ("", "HOME=HOME PGSSLROOTCERT=HOME/ca", "Prefer"),
            ("sslrootcert=system", "PGSSLROOTCERT=missing", "VerifyFull"),
            ("", "PGSSLROOTCERT=system", "VerifyFull"),
            ("sslmode=require&sslrootcert=system", "", "refused: sslrootcert=system needs"),
            ("sslmode=require&sslrootcert=missing", "", "refused: sslrootcert missing"),
            ("sslmode=require&sslrootcert=HOME/notes", "", "refused: sslrootcert"),
            ("", "PGSSLMODE=verify_full", "refused: PGSSLMODE"),
            ("sslmode=verify_full", "", "refused"),
        ] {
            let said = outcome(query, variables);
            assert!(said.starts_with(expected), "{query} {variables}: {said}");
        }
    }

    #[test]
    fn what_has_no_effect_is_named_and_a_misspelt_tls_setting_is_refused() {
        for (query, variables, expected) in [
            ("application_name=a&options[search_path]=b&port=1", "", "Prefer "),
            ("sslmode=require&channel_binding=require&schema=public", "", "Require channel_binding,schema"),
            ("sslsni=1", "PGSSLCRL=a PGPORT=x", "Prefer sslsni,PGSSLCRL,PGPORT"),
            ("password=a&secret", "", "Prefer a malformed parameter"),
        ] {
            assert_eq!(outcome(query, variables), expected);
        }
        for query in ["ssl_mode=disable", "SSLMODE=prefer", "slmode=verify-full", "rootcert=ca", "ssl=1"] {
            let (name, _) = query.split_once('=').unwrap();
            assert!(outcome(query, "").starts_with(&format!("refused: {name} is unknown")), "{query}");
        }
    }
}
