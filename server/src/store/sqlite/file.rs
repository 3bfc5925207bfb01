//! Opening the file, and bringing its schema up to date.

use std::{fs, path::Path, time::Duration};

use rusqlite::{Connection, TransactionBehavior};

use super::StoreError;

/// Each takes a database from the version before it. `user_version` counts those that have run.
const MIGRATIONS: &[&str] =
    &[include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];
/// "Dudo", so that some other program's database is not taken for ours.
const APPLICATION_ID: i32 = 0x4475_646F;

pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    create_privately(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(2))?;
    migrate(&mut connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    connection.pragma_update(None, "fullfsync", true)?;
    Ok(connection)
}

/// The file holds every token and cup.
fn create_privately(path: &Path) -> std::io::Result<()> {
    if path == Path::new(":memory:") || path.exists() {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}

fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    if number("PRAGMA application_id")? != APPLICATION_ID && number("SELECT count(*) FROM sqlite_schema")? > 0
    {
        return Err(StoreError::new("it is some other program's database"));
    }
    let pending = MIGRATIONS.get(number("PRAGMA user_version")? as usize..);
    let pending = pending.ok_or_else(StoreError::newer_release)?;
    if !pending.is_empty() {
        pending.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    }
    Ok(transaction.commit()?)
}
