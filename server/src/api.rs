//! HTTP around the server functions: the body limit, and a status that fits each error.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use app::api::{Act, Look, Rooms, SOCKET};
use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{ConnectInfo, Request, State},
    response::Response,
    routing::{any, post},
};
use leptos::{
    prelude::{Owner, provide_context},
    reactive::computed::ScopedFuture,
    server_fn::axum::{handle_server_fn, register_explicit, server_fn_paths},
};
use table::room::Cause;
use tokio::time::timeout;

use crate::{
    responses::{private, refusal},
    rooms::{Caller, Registry},
    socket,
};

const LARGEST_BODY: usize = 16 * 1024;
const SLOWEST_BODY: Duration = Duration::from_secs(15);

pub(crate) fn routes(registry: Arc<Registry>) -> Router {
    // `app` is not optimised. Registering the busy functions again compiles their JSON code in this crate.
    register_explicit::<Act>();
    register_explicit::<Look>();
    let unknown = async || refusal(Cause::NoSuchEndpoint.into());
    let router = server_fn_paths()
        .fold(Router::new(), |router, (path, _)| router.route(path, post(call).fallback(unknown)));
    router.route(SOCKET, any(socket::upgrade)).route("/api/{*other}", any(unknown)).with_state(registry)
}

async fn call(
    State(registry): State<Arc<Registry>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let (began, uri) = (Instant::now(), request.uri().clone());
    let response = answer(registry.clone(), peer, request).await;
    let endpoint = uri.path().rsplit('/').next().unwrap_or_default();
    let (status, took) = (response.status().as_u16(), began.elapsed());
    registry.metrics.answered(endpoint, status, took);
    tracing::debug!(endpoint, status, micros = took.as_micros() as u64, "answered");
    response
}

async fn answer(registry: Arc<Registry>, peer: SocketAddr, request: Request) -> Response {
    let (mut parts, body) = request.into_parts();
    let body = match timeout(SLOWEST_BODY, to_bytes(body, LARGEST_BODY)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return refusal(Cause::TooLarge.into()),
        Err(_) => return refusal(Cause::BadRequest.because("the body did not arrive")),
    };
    let rooms: Arc<dyn Rooms> = Arc::new(Caller::new(registry, peer, &parts.headers));
    // No header matters from here on. Leptos would answer one that accepts HTML with a redirect.
    parts.headers.clear();
    let request = Request::from_parts(parts, Body::from(body));
    // Not through `leptos_axum`, which copies each request into context that no function here reads.
    let owner = Owner::new();
    let answering = owner.with(|| {
        provide_context(rooms);
        ScopedFuture::new(handle_server_fn(request))
    });
    let response = answering.await;
    if response.status().is_success() {
        return private(response);
    }
    // Leptos gives every error the status 500.
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    refusal(serde_json::from_slice(&body).unwrap_or_else(|_| Cause::Other.into()))
}
