//! Web Push: encrypting a notification, signing it, and posting it to a browser's push service.

pub(crate) mod services;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use axum::{
    body::Body,
    http::{HeaderMap, Request, StatusCode, header},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use services::Services;
use table::room::PushTarget;
use tokio::{
    sync::Semaphore,
    task::spawn_blocking,
    time::{Instant, timeout},
};
use url::Url;
use web_push_native::{
    WebPushBuilder,
    jwt_simple::algorithms::{ECDSAP256PublicKeyLike, ES256KeyPair},
    p256::PublicKey,
};

use crate::store::Store;

/// How long a service keeps a message for a phone that is off. The signature lasts as long, and may not pass a day.
const TIME_TO_LIVE: Duration = Duration::from_secs(23 * 60 * 60);
const SLOWEST_ANSWER: Duration = Duration::from_secs(10);
const POSTS_AT_ONCE: usize = 64;
/// After a 429 that names no time, and the most that one may name.
const USUAL_PAUSE: Duration = Duration::from_secs(60);
const LONGEST_PAUSE: Duration = Duration::from_secs(60 * 60);

pub(crate) struct Pusher {
    services: Services,
    key: ES256KeyPair,
    /// It follows no redirect.
    client: Client<HttpsConnector<HttpConnector>, Body>,
    /// A place in it is held for each post.
    pub(crate) posting: Semaphore,
    /// By host, until when it has asked to be left alone.
    paused: Mutex<HashMap<String, Instant>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Delivery {
    Accepted,
    /// The subscription no longer exists.
    Gone,
    /// The service has not taken it, and may after this long.
    Later(Duration),
    /// It may have arrived even so, so it is not sent again.
    Failed,
}

impl Pusher {
    /// `None` where push is off, or the system has no root certificates to trust a service by.
    pub(crate) async fn start(store: &Store, services: Services) -> Result<Option<Self>, String> {
        if services.is_empty() {
            return Ok(None);
        }
        #[expect(
            deprecated,
            reason = "ring has no post-quantum key exchange, but PostgreSQL's client already links it"
        )]
        let Ok(tls) = HttpsConnectorBuilder::new().with_native_roots() else {
            tracing::warn!("the system has no root certificates, so notifications are off");
            return Ok(None);
        };
        let fresh = BASE64_URL_SAFE_NO_PAD.encode(ES256KeyPair::generate().to_bytes());
        let stored = store
            .key("web push", fresh)
            .await
            .map_err(|why| format!("cannot keep the key for push: {why}"))?;
        let key = BASE64_URL_SAFE_NO_PAD
            .decode(stored)
            .ok()
            .and_then(|bytes| ES256KeyPair::from_bytes(&bytes).ok());
        Ok(Some(Self {
            services,
            key: key.ok_or("the key for push is damaged: delete its row from the table `keys`")?,
            client: Client::builder(TokioExecutor::new()).build(tls.https_only().enable_http1().build()),
            posting: Semaphore::new(POSTS_AT_ONCE),
            paused: Mutex::default(),
        }))
    }

    /// What a browser subscribes with.
    pub(crate) fn public_key(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.key.public_key().public_key().to_bytes_uncompressed())
    }

    /// Says why not, for a target that could never be posted to.
    pub(crate) fn check(&self, target: &PushTarget) -> Result<(), &'static str> {
        self.read(target).map(drop)
    }

    pub(crate) async fn post(self: &Arc<Self>, target: PushTarget, message: String) -> Delivery {
        let pusher = self.clone();
        // Encrypting and signing take long enough to hold up a move on the same thread.
        let sealing = spawn_blocking(move || pusher.request(&target, &message));
        let Ok(Some((url, request))) = sealing.await else { return Delivery::Failed };
        let host = url.host_str().unwrap_or_default();
        if let Some(pause) = self.pause_left(host) {
            return Delivery::Later(pause);
        }
        let Ok(Ok(answer)) = timeout(SLOWEST_ANSWER, self.client.request(request)).await else {
            return Delivery::Failed;
        };
        match answer.status() {
            status if status.is_success() => Delivery::Accepted,
            StatusCode::NOT_FOUND | StatusCode::GONE => Delivery::Gone,
            StatusCode::TOO_MANY_REQUESTS => {
                let pause = retry_after(answer.headers()).unwrap_or(USUAL_PAUSE).min(LONGEST_PAUSE);
                self.paused
                    .lock()
                    .expect("nothing panics under this lock")
                    .insert(host.into(), Instant::now() + pause);
                Delivery::Later(pause)
            }
            status => {
                tracing::debug!(host, status = status.as_u16(), "a push service refused a notification");
                Delivery::Failed
            }
        }
    }

    fn pause_left(&self, host: &str) -> Option<Duration> {
        let (mut paused, now) = (self.paused.lock().expect("nothing panics under this lock"), Instant::now());
        paused.retain(|_, until| *until > now);
        paused.get(host).map(|until| *until - now)
    }

    /// The library is given the address as it was checked, and not as it was sent.
    fn read(&self, target: &PushTarget) -> Result<(Url, WebPushBuilder), &'static str> {
        let url =
            self.services.admit(&target.endpoint).ok_or("this server does not post to that push service")?;
        Url::parse(&target.site).map_err(|_| "`site` is not an address")?;
        let bytes =
            |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).unwrap_or_default();
        let key =
            PublicKey::from_sec1_bytes(&bytes(&target.p256dh)).map_err(|_| "`p256dh` is not a P-256 key")?;
        let auth = <[u8; 16]>::try_from(bytes(&target.auth)).map_err(|_| "`auth` is not 16 bytes")?;
        let endpoint = url.as_str().parse().map_err(|_| "`endpoint` is not an address")?;
        Ok((url, WebPushBuilder::new(endpoint, key, auth.into())))
    }

    fn request(&self, target: &PushTarget, message: &str) -> Option<(Url, Request<Body>)> {
        let (url, builder) = self.read(target).ok()?;
        let signed = builder.with_valid_duration(TIME_TO_LIVE).with_vapid(&self.key, &target.site);
        Some((url, signed.build(message).ok()?.map(Body::from)))
    }
}

/// In seconds, or as a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(header::RETRY_AFTER)?.to_str().ok()?;
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.parse().map(Duration::from_secs).ok().or_else(until_date)
}
