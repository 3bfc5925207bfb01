//! `liars-dice`: the whole app in one binary.

mod api;
mod assets;
mod document;
mod greeting;
mod limits;
mod logs;
mod metrics;
mod offline;
mod options;
mod rooms;
mod routes;
mod shutdown;
mod socket;
mod store;

use std::{net::SocketAddr, process::ExitCode, time::Duration};

use axum::serve::ListenerExt;
use clap::Parser;
use options::Options;
use tokio::{net::TcpListener, sync::oneshot, time::timeout};

/// A move makes hundreds of small allocations, which took a sixth of its time in the C library.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    match serve(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("liars-dice: {cause}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(options: Options) -> Result<(), String> {
    if !cfg!(feature = "embed") {
        return Err("this build has no client: build with the `embed` feature".into());
    }
    logs::start(options.log_level, options.log_format);
    let (listener, bound) = listen(&options.addr, "--addr").await?;
    let for_metrics = match &options.metrics_addr {
        Some(addr) => Some(listen(addr, "--metrics-addr").await?),
        None => None,
    };
    let database = options.database()?;
    let store =
        store::Store::open(&database).await.map_err(|why| format!("cannot open {database}: {why}"))?;
    // Each socket is a file, and the usual soft limit is 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).ok();
    let stop_asked = shutdown::asked().map_err(|why| format!("cannot listen for signals: {why}"))?;

    let hall = rooms::Hall::open(store.clone(), options);
    let service = routes::routes(hall.clone()).into_make_service_with_connect_info::<SocketAddr>();
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let (stop, stopped) = oneshot::channel();
    let serving = axum::serve(listener, service).with_graceful_shutdown(async { _ = stopped.await });
    let serving = tokio::spawn(serving.into_future());
    if let Some((listener, addr)) = for_metrics {
        tracing::info!(%addr, "serving metrics");
        tokio::spawn(axum::serve(listener, metrics::routes(hall)).into_future());
    }
    tracing::info!(addr = %bound, %database, version = env!("CARGO_PKG_VERSION"), open_files, "started");
    print!("{}", greeting::greeting(bound, &database));

    stop_asked.await;
    tracing::info!("finishing the requests in flight");
    _ = stop.send(());
    let finished = timeout(shutdown::GRACE, serving).await.is_ok();
    _ = timeout(Duration::from_secs(2), store.close()).await;
    tracing::info!(finished, "stopped");
    Ok(())
}

async fn listen(addr: &str, flag: &str) -> Result<(TcpListener, SocketAddr), String> {
    let cannot_listen = |why| format!("cannot listen on {addr}: {why}. Choose another with {flag} HOST:PORT");
    let listener = TcpListener::bind(addr).await.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    Ok((listener, bound))
}
