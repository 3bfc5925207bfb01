//! The server functions of rooms, and the messages of their socket. `docs/api.md` describes both.

use leptos::{
    prelude::*,
    server_fn::codec::{Json, JsonEncoding},
};
use serde::{Deserialize, Serialize};
pub use table::room::PROTOCOL;
use table::room::{Cause, Code, RoomCommand, RoomError, RoomSettings, RoomView, Summary, Welcome};

use crate::platform::browser;

pub const SOCKET: &str = "/api/v1/socket";

/// For one call of `summaries`.
pub const MOST_ROOMS_AT_ONCE: usize = 100;

/// A place in a room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Admission {
    pub code: Code,
    pub token: String,
    pub recovery: String,
}

/// What shows that a device is in a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
    pub code: Code,
    pub token: String,
}

/// What the server sends on the socket. With neither field it is a heartbeat.
#[derive(Default, Serialize, Deserialize)]
pub struct Push {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<RoomError>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Failure(pub RoomError);

impl FromServerFnError for Failure {
    type Encoder = JsonEncoding;

    /// On the server only reading the request can fail this way, and on the client only the network.
    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        Self(match error {
            _ if browser::PRESENT => Cause::Unreachable.into(),
            ServerFnErrorErr::Deserialization(why) => Cause::BadRequest.because(why),
            _ => Cause::BadRequest.into(),
        })
    }
}

#[server(prefix = "/api/v1", endpoint = "create", input = Json, name = Create)]
pub async fn create(
    name: String,
    key: Option<String>,
    settings: Option<RoomSettings>,
    protocol: Option<u32>,
) -> Result<Admission, Failure> {
    rooms().create(Create { name, key, settings, protocol }).await.map_err(Failure)
}

#[server(prefix = "/api/v1", endpoint = "join", input = Json, name = Join)]
pub async fn join(
    code: String,
    name: String,
    key: Option<String>,
    watch: Option<bool>,
    watch_if_namesake: Option<bool>,
    token: Option<String>,
    protocol: Option<u32>,
) -> Result<Admission, Failure> {
    rooms().join(Join { code, name, key, watch, watch_if_namesake, token, protocol }).await.map_err(Failure)
}

#[server(prefix = "/api/v1", endpoint = "recover", input = Json, name = Recover)]
pub async fn recover(code: String, recovery: String, protocol: Option<u32>) -> Result<Admission, Failure> {
    rooms().recover(Recover { code, recovery, protocol }).await.map_err(Failure)
}

/// Lets a big screen into the room with that `code`, or with none opens a room for it.
#[server(prefix = "/api/v1", endpoint = "screen", input = Json, name = Screen)]
pub async fn screen(code: Option<String>, key: Option<String>) -> Result<Admission, Failure> {
    rooms().screen(Screen { code, key }).await.map_err(Failure)
}

#[server(prefix = "/api/v1", endpoint = "welcome", input = Json, name = Greet)]
pub async fn welcome(code: String) -> Result<Welcome, Failure> {
    rooms().welcome(Greet { code }).await.map_err(Failure)
}

/// In the same order, with `None` for a room that has gone or that the token is no longer in.
#[server(prefix = "/api/v1", endpoint = "summaries", input = Json, name = Summarise)]
pub async fn summaries(rooms: Vec<Pass>) -> Result<Vec<Option<Summary>>, Failure> {
    self::rooms().summaries(rooms).await.map_err(Failure)
}

/// The key with which a browser subscribes to notifications. `None` where the server sends none.
#[server(prefix = "/api/v1", endpoint = "push_key", input = Json, name = AskForPushKey)]
pub async fn push_key() -> Result<Option<String>, Failure> {
    Ok(rooms().push_key())
}

/// Its arguments are also the first message on the socket.
#[server(prefix = "/api/v1", endpoint = "view", input = Json, name = Look)]
pub async fn view(
    code: String,
    token: String,
    game_number: Option<u32>,
    from_round: Option<usize>,
    protocol: Option<u32>,
) -> Result<RoomView, Failure> {
    rooms().view(Look { code, token, game_number, from_round, protocol }).await.map_err(Failure)
}

#[server(prefix = "/api/v1", endpoint = "past_game", input = Json, name = LookBack)]
pub async fn past_game(
    code: String,
    token: String,
    game_number: u32,
    protocol: Option<u32>,
) -> Result<Option<RoomView>, Failure> {
    rooms().past_game(LookBack { code, token, game_number, protocol }).await.map_err(Failure)
}

#[server(prefix = "/api/v1", endpoint = "act", input = Json, name = Act)]
pub async fn act(
    code: String,
    token: String,
    id: String,
    command: RoomCommand,
    game_number: Option<u32>,
    from_round: Option<usize>,
    protocol: Option<u32>,
) -> Result<RoomView, Failure> {
    rooms().act(Look { code, token, game_number, from_round, protocol }, id, command).await.map_err(Failure)
}

#[cfg(feature = "ssr")]
pub type Answer<'a, T> = std::pin::Pin<Box<dyn Future<Output = Result<T, RoomError>> + Send + 'a>>;

/// What the server supplies to each request through context, as an `Arc<dyn Rooms>`.
#[cfg(feature = "ssr")]
pub trait Rooms: Send + Sync {
    fn create(&self, request: Create) -> Answer<'_, Admission>;
    fn join(&self, request: Join) -> Answer<'_, Admission>;
    fn recover(&self, request: Recover) -> Answer<'_, Admission>;
    fn screen(&self, request: Screen) -> Answer<'_, Admission>;
    fn welcome(&self, request: Greet) -> Answer<'_, Welcome>;
    fn summaries(&self, rooms: Vec<Pass>) -> Answer<'_, Vec<Option<Summary>>>;
    fn push_key(&self) -> Option<String>;
    fn view(&self, request: Look) -> Answer<'_, RoomView>;
    fn past_game(&self, request: LookBack) -> Answer<'_, Option<RoomView>>;
    fn act(&self, request: Look, id: String, command: RoomCommand) -> Answer<'_, RoomView>;
}

#[cfg(feature = "ssr")]
fn rooms() -> std::sync::Arc<dyn Rooms> {
    expect_context()
}
