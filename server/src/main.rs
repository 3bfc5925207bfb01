//! `liars-dice`: the whole app in one binary.

mod api;
mod assets;
mod document;
mod greeting;
mod limits;
mod offline;
mod options;
mod rooms;
mod routes;
mod socket;
mod store;

use std::{net::SocketAddr, process::ExitCode};

use axum::serve::ListenerExt;
use clap::Parser;
use options::Options;
use tokio::net::TcpListener;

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
    let addr = &options.addr;
    let cannot_listen = |why| format!("cannot listen on {addr}: {why}. Choose another with --addr HOST:PORT");
    let listener = TcpListener::bind(addr).await.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    let database = options.database()?;
    let store =
        store::Store::open(&database).map_err(|why| format!("cannot open {}: {why}", database.display()))?;

    let routes = routes::routes(rooms::Hall::open(store, options));
    print!("{}", greeting::greeting(bound, &database));
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let service = routes.into_make_service_with_connect_info::<SocketAddr>();
    axum::serve(listener, service).await.map_err(|why| why.to_string())
}
