use std::{io, net::SocketAddr};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(addr: SocketAddr, path: &str) -> io::Result<Self> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let opening =
            client_async_with_config(format!("ws://{addr}{path}"), super::connect(addr).await?, Some(config));
        Ok(Self(opening.await.map_err(io::Error::other)?.0))
    }

    pub(crate) async fn send(&mut self, text: String) -> io::Result<()> {
        self.0.send(Message::text(text)).await.map_err(io::Error::other)
    }

    /// Pings are answered meanwhile.
    pub(crate) async fn next_text(&mut self) -> io::Result<Utf8Bytes> {
        loop {
            let message =
                self.0.next().await.ok_or_else(|| io::Error::other("the server closed a socket"))?;
            if let Message::Text(text) = message.map_err(io::Error::other)? {
                return Ok(text);
            }
        }
    }
}
