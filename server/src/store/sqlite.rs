//! The SQLite connection, on a thread of its own. Jobs that wait together share one commit.

use std::{fs, path::Path, sync::mpsc, thread, time::Duration};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::StoreError;

/// Each takes a database from the version before it. `user_version` counts those that have run.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
/// "Dudo", so that some other program's database is not taken for ours.
const APPLICATION_ID: i32 = 0x4475_646F;
const LARGEST_BATCH: usize = 256;

/// A job that has run, and is to answer once it is known whether its batch was committed.
type Finish = Box<dyn FnOnce(Result<(), &StoreError>)>;
type Job = Box<dyn FnOnce(Result<&Connection, &StoreError>) -> Finish + Send>;

#[derive(Clone)]
pub(super) struct Sqlite(mpsc::Sender<(Access, Job)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Read,
    /// One statement at most may change anything, so that a job that fails has changed nothing.
    Write,
}

impl Sqlite {
    pub(super) fn open(path: &Path) -> Result<Self, StoreError> {
        create_privately(path)?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(2))?;
        migrate(&mut connection)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new().name("sqlite".into()).spawn(move || work(&connection, &queue))?;
        Ok(Self(jobs))
    }

    /// A write answers only once it is on the disk.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        access: Access,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let outcome = connection.map_err(Clone::clone).and_then(|connection| Ok(query(connection)?));
            Box::new(move |committed| {
                _ = reply.send(outcome.and_then(|value| committed.map(|()| value).map_err(Clone::clone)))
            })
        });
        let stopped = || StoreError("the database thread has stopped".into());
        self.0.send((access, job)).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }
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
        return Err(StoreError("it is some other program's database".into()));
    }
    let pending = MIGRATIONS.get(number("PRAGMA user_version")? as usize..);
    let pending = pending.ok_or_else(|| StoreError("it was written by a newer release".into()))?;
    if !pending.is_empty() {
        pending.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    }
    Ok(transaction.commit()?)
}

fn work(connection: &Connection, queue: &mpsc::Receiver<(Access, Job)>) {
    while let Ok(first) = queue.recv() {
        let batch = [first].into_iter().chain(queue.try_iter().take(LARGEST_BATCH));
        let (reads, writes): (Vec<_>, Vec<_>) = batch.partition(|(access, _)| *access == Access::Read);
        for (_, read) in reads {
            read(Ok(connection))(Ok(()));
        }
        if !writes.is_empty() {
            commit_together(connection, writes.into_iter().map(|(_, write)| write));
        }
    }
}

fn commit_together(connection: &Connection, writes: impl Iterator<Item = Job>) {
    let run = |statement| connection.execute_batch(statement).map_err(StoreError::from);
    let mut open = run("BEGIN IMMEDIATE");
    let mut finished = Vec::new();
    for write in writes {
        finished.push(write(open.as_ref().map(|()| connection)));
        // Some failures, such as a full disk, roll the whole transaction back.
        if open.is_ok() && connection.is_autocommit() {
            open = Err(StoreError("a write beside this one failed".into()));
        }
    }
    let committed = open.and_then(|()| run("COMMIT"));
    if !connection.is_autocommit() {
        _ = run("ROLLBACK");
    }
    for finish in finished {
        finish(committed.as_ref().copied());
    }
}
