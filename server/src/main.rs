//! `liars-dice`: the whole app in one binary.

mod assets;
mod document;
mod offline;
mod routes;

use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

/// Serves Liar's Dice, an installable web app.
#[derive(Parser)]
#[command(name = "liars-dice", version)]
struct Options {
    /// Where to listen. Use 0.0.0.0:3000 to let in other devices, or port 0 for any free port
    #[arg(long, env = "LIARS_DICE_ADDR", value_name = "HOST:PORT", default_value = "127.0.0.1:3000")]
    addr: String,
}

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

async fn serve(Options { addr }: Options) -> Result<(), String> {
    if !cfg!(feature = "embed") {
        return Err("this build has no client: build with the `embed` feature".into());
    }
    let cannot_listen = |why| format!("cannot listen on {addr}: {why}. Choose another with --addr HOST:PORT");
    let listener = TcpListener::bind(&addr).await.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    let routes = routes::routes();
    if bound.ip().is_unspecified() {
        println!("Liar's Dice is at http://localhost:{} and on this machine's other addresses", bound.port());
    } else {
        println!("Liar's Dice is at http://{bound}");
    }
    axum::serve(listener, routes).await.map_err(|why| why.to_string())
}
