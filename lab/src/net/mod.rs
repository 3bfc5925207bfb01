//! Servers that the lab starts on loopback, and the means to talk to them. It talks to no others.

mod http;
mod process;
mod socket;

use std::io;

pub(crate) use http::Http;
pub(crate) use process::{Database, Server};
pub(crate) use socket::Socket;

pub(crate) const SOCKET: &str = "/api/v1/socket";

/// On one thread, so that the servers have the other cores.
pub(crate) fn block_on(work: impl Future<Output = io::Result<()>>) -> io::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

async fn connect(addr: std::net::SocketAddr) -> io::Result<tokio::net::TcpStream> {
    let stream = tokio::net::TcpStream::connect(addr).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}
