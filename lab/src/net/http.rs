use std::{io, net::SocketAddr};

use http_body_util::BodyExt;
use hyper::{Request, body::Bytes, client::conn::http1};
use hyper_util::rt::TokioIo;

/// One connection to the rooms API.
pub(crate) struct Http(http1::SendRequest<String>);

impl Http {
    pub(crate) async fn connect(addr: SocketAddr) -> io::Result<Self> {
        let stream = TokioIo::new(super::connect(addr).await?);
        let (sender, connection) = http1::handshake(stream).await.map_err(io::Error::other)?;
        tokio::spawn(connection);
        Ok(Self(sender))
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.0.is_closed()
    }

    pub(crate) async fn post(&mut self, endpoint: &str, body: String) -> io::Result<(u16, Bytes)> {
        let request = Request::post(format!("/api/v1/{endpoint}"))
            .header("host", "localhost")
            .header("content-type", "application/json");
        let request = request.body(body).map_err(io::Error::other)?;
        let exchange = async {
            self.0.ready().await?;
            let response = self.0.send_request(request).await?;
            hyper::Result::Ok((response.status().as_u16(), response.collect().await?.to_bytes()))
        };
        exchange.await.map_err(io::Error::other)
    }
}
