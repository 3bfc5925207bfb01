use std::env;

use sqlx::{postgres::PgSslMode, raw_sql};
use table::room::Cause;
use tokio::task::JoinSet;

use super::*;
use crate::store::{
    Location, Store,
    scratch::Scratch,
    tests::{change, new_room},
};

async fn tables(scratch: &Scratch) -> Vec<String> {
    let select = query_scalar("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
    select.fetch_all(&mut scratch.connect().await).await.unwrap()
}

async fn set_for_new_connections(scratch: &Scratch, setting: &str) {
    let Location::Postgres(options) = &scratch.location else { unreachable!() };
    scratch.execute(&format!("ALTER DATABASE {} SET {setting}", options.get_database().unwrap())).await;
}

#[tokio::test]
async fn nodes_that_start_at_once_migrate_once() {
    let scratch = Scratch::postgres().await;
    let mut starts = JoinSet::new();
    for location in vec![scratch.location.clone(); 6] {
        starts.spawn(async move { Store::open(&location).await.map(drop) });
    }
    starts.join_all().await.into_iter().for_each(Result::unwrap);
    let versions = query_scalar::<_, i32>("SELECT schema_version FROM liars_dice");
    assert_eq!(versions.fetch_all(&mut scratch.connect().await).await.unwrap(), [2]);
}

#[tokio::test]
async fn a_database_that_is_not_ours_to_use_is_refused_untouched() {
    for (made_by, table, reason) in [
        ("CREATE TABLE liars_dice AS SELECT 99 AS schema_version", "liars_dice", "newer release"),
        ("CREATE TABLE rounds (of_golf TEXT)", "rounds", "already exists"),
    ] {
        let scratch = Scratch::postgres().await;
        scratch.execute(made_by).await;
        assert!(Store::open(&scratch.location).await.err().unwrap().to_string().contains(reason));
        assert_eq!(tables(&scratch).await, [table]);
    }
}

#[tokio::test]
async fn tls_is_used_and_checked_as_the_url_asks() {
    let Location::Postgres(options) = Scratch::postgres().await.location else { unreachable!() };
    let certificate = env::var("LIARS_DICE_TEST_POSTGRES_CERT").unwrap();
    let mode = |mode| options.clone().ssl_mode(mode);
    for (options, encrypted) in [
        (mode(PgSslMode::Disable), Some(false)),
        (mode(PgSslMode::Require), Some(true)),
        (mode(PgSslMode::VerifyFull), None),
        (mode(PgSslMode::VerifyFull).ssl_root_cert(certificate), Some(true)),
    ] {
        match Postgres::open(&options).await {
            Ok(database) => {
                let ssl = query_scalar("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
                assert_eq!(Some(ssl.fetch_one(&database.pool).await.unwrap()), encrypted);
            }
            Err(error) => {
                assert!(encrypted.is_none() && error.to_string().contains("certificate"), "{error}")
            }
        }
    }
}

#[tokio::test]
async fn commits_wait_for_the_disk_whatever_the_database_prefers() {
    let scratch = Scratch::postgres().await;
    set_for_new_connections(&scratch, "synchronous_commit = off").await;
    let store = scratch.open().await;
    let setting = query_scalar::<_, String>("SHOW synchronous_commit");
    assert_eq!(setting.fetch_one(&store.shared().unwrap().pool).await.unwrap(), "on");
}

#[tokio::test]
async fn a_refused_write_changed_nothing_and_an_unanswered_one_may_have() {
    let scratch = Scratch::postgres().await;
    let store = scratch.open().await;
    store.create(new_room("KRTM", "a"), 9).await.unwrap();
    scratch.execute("ALTER TABLE rooms ADD CHECK (state <> 'secret')").await;
    let refused = store.save(change("KRTM", 1, "secret")).await.unwrap_err();
    assert!(refused.cause() == Cause::NotStored && !refused.to_string().contains("secret"));

    let mut blocker = scratch.connect().await;
    raw_sql("BEGIN; LOCK rooms, liars_dice").execute(&mut blocker).await.unwrap();
    let (saved, health) = tokio::join!(store.save(change("KRTM", 1, "b")), store.check_health());
    assert!(saved.unwrap_err().cause() == Cause::Unreachable && health.is_err());
    drop(blocker);
    store.check_health().await.unwrap();
}
