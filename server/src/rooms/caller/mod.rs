//! The rooms as one address may use them.

mod guessing;
mod space;

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use app::api::{
    Admission, Answer, Create, Greet, Join, Look, LookBack, MOST_ROOMS_AT_ONCE, Pass, Recover, Rooms, Screen,
};
use axum::http::HeaderMap;
use rand::RngExt;
use sha2::{Digest, Sha256};
use table::{
    Name,
    room::{
        Cause, Code, Credentials, FIRST_PROTOCOL, Invitation, Known, Newcomer, PROTOCOL, PastGame, Room,
        RoomCommand, RoomError, RoomSettings, RoomView, Summary, Welcome, can_read,
    },
};

use super::{Asker, Registry, Reply, Request};
use crate::{limits::client_address, push::Pusher};

pub(crate) struct Caller {
    pub(crate) registry: Arc<Registry>,
    pub(crate) address: IpAddr,
}

impl Rooms for Caller {
    fn create(&self, request: Create) -> Answer<'_, Admission> {
        Box::pin(async move {
            let protocol = protocol(request.protocol)?;
            let credentials = fresh_credentials(request.key)?;
            let settings = request.settings.unwrap_or_default();
            let room = Room::new(
                Name::new(&request.name)?,
                credentials.clone(),
                settings,
                self.registry.clock.now(),
            )?;
            room.check_readable(protocol)?;
            if room.is_slow() {
                self.check_space_for_a_slow_room().await?;
            }
            let room = room.noting_protocol(room.holder_of(&credentials.token)?, protocol).unwrap_or(room);
            self.store_new(&room, &credentials, protocol).await
        })
    }

    fn join(&self, request: Join) -> Answer<'_, Admission> {
        Box::pin(async move {
            let protocol = protocol(request.protocol)?;
            let (code, name) = (request.code.parse()?, Name::new(&request.name)?);
            let fresh = fresh_credentials(request.key)?;
            let secrets = [("token", request.token.as_deref()), ("key", fresh.key.as_deref())];
            let room = self.look_in(code, &secrets).await?;
            if let Some(earlier) =
                request.token.map(|token| room.readmitted_with(&token)).transpose()?.flatten()
            {
                return Ok(admission(code, earlier));
            }
            let watch = request.watch == Some(true)
                || (request.watch_if_namesake == Some(true) && room.has_player_named(&name));
            let join = Request::Join(Newcomer { name, credentials: fresh.clone(), watch, protocol });
            let reply = self.registry.request(code, join).await?;
            Ok(admission(code, reply.snapshot.room.admitted_with(fresh.key.as_deref()).unwrap_or(&fresh)))
        })
    }

    fn screen(&self, request: Screen) -> Answer<'_, Admission> {
        Box::pin(async move {
            // Its own kind of key, so that a screen is never taken for a member.
            let fresh = fresh_credentials(
                request.key.map(|key| if key.is_empty() { key } else { format!("screen {key}") }),
            )?;
            let Some(code) = request.code else {
                let mut settings = RoomSettings::default();
                settings.in_person = true;
                let room = Room::for_a_screen(fresh.clone(), settings, self.registry.clock.now())?;
                return self.store_new(&room, &fresh, PROTOCOL).await;
            };
            let code = code.parse()?;
            self.look_in(code, &[("key", fresh.key.as_deref())]).await?;
            let reply = self.registry.request(code, Request::AddScreen(fresh.clone())).await?;
            Ok(admission(code, reply.snapshot.room.admitted_with(fresh.key.as_deref()).unwrap_or(&fresh)))
        })
    }

    fn welcome(&self, request: Greet) -> Answer<'_, Welcome> {
        Box::pin(async move {
            match self.look_in(request.code.parse()?, &[]).await {
                Err(error) if matches!(error.cause, Cause::NoSuchRoom | Cause::Expired) => {
                    Ok(Welcome::default())
                }
                room => Ok(room?.welcome()),
            }
        })
    }

    fn summaries(&self, rooms: Vec<Pass>) -> Answer<'_, Vec<Option<Summary>>> {
        Box::pin(async move {
            if rooms.len() > MOST_ROOMS_AT_ONCE {
                return Err(Cause::BadRequest.because(format!("`rooms` holds {MOST_ROOMS_AT_ONCE} at most")));
            }
            let mut summaries = Vec::new();
            for pass in rooms {
                summaries.push(self.registry.summary(pass).await?);
            }
            Ok(summaries)
        })
    }

    fn push_key(&self) -> Option<String> {
        self.registry.pusher.as_deref().map(Pusher::public_key)
    }

    fn recover(&self, request: Recover) -> Answer<'_, Admission> {
        Box::pin(async move {
            protocol(request.protocol)?;
            let code = request.code.parse()?;
            let tidied = format!("{code}{}", request.recovery)
                .parse::<Invitation>()
                .ok()
                .and_then(|typed| typed.recovery);
            self.may_try(code, &[("recovery", tidied.as_deref())]).await?;
            let reply = self.registry.request(code, Request::Look).await;
            self.counting_misses(
                reply.and_then(|reply| Ok(admission(code, reply.snapshot.room.recover(&request.recovery)?))),
            )
        })
    }

    fn past_game(&self, request: LookBack) -> Answer<'_, Option<RoomView>> {
        Box::pin(async move {
            let (LookBack { code, token, game_number, .. }, protocol) =
                (request.clone(), protocol(request.protocol)?);
            let look = Look { code, token, game_number: None, from_round: None, protocol: request.protocol };
            let snapshot = self.as_member(&look, Request::Visit).await?.snapshot;
            let stored = self.registry.store.past_game(look.code.parse()?, game_number).await?;
            let past = stored.and_then(|json| serde_json::from_str::<PastGame>(&json).ok());
            let past = past.filter(|past| can_read(protocol, past.rules()));
            let member = snapshot.room.holder_of(&look.token)?;
            Ok(past.map(|past| snapshot.view_of_past_game(member, past)))
        })
    }

    fn view(&self, request: Look) -> Answer<'_, RoomView> {
        Box::pin(async move { self.view_after(&request, Request::Visit).await })
    }

    fn act(&self, request: Look, id: String, command: RoomCommand) -> Answer<'_, RoomView> {
        Box::pin(async move {
            if id.is_empty() {
                return Err(Cause::BadRequest.because("`id` is empty"));
            }
            match &command {
                RoomCommand::Subscribe { target: Some(target) } => {
                    let pusher =
                        self.registry.pusher.as_ref().ok_or(Cause::NotAllowed.because("push is off"))?;
                    pusher.check(target).map_err(|why| Cause::BadRequest.because(why))?;
                }
                RoomCommand::Configure { settings } if settings.slow => {
                    Box::pin(self.check_may_be_slow(&request)).await?
                }
                _ => {}
            }
            let id = Sha256::digest(id).iter().take(6).fold(0, |digest, &byte| digest << 8 | u64::from(byte));
            self.view_after(&request, |asker| Request::Act { asker, id, command }).await
        })
    }
}

impl Caller {
    pub(crate) fn new(registry: Arc<Registry>, peer: SocketAddr, headers: &HeaderMap) -> Self {
        Self { address: client_address(peer.ip(), headers, &registry.options.trusted_proxies), registry }
    }

    pub(crate) async fn subscribe(&self, request: &Look) -> Result<Reply, RoomError> {
        self.as_member(request, Request::Subscribe).await
    }

    async fn view_after(
        &self,
        look: &Look,
        request: impl FnOnce(Asker) -> Request,
    ) -> Result<RoomView, RoomError> {
        let snapshot = self.as_member(look, request).await?.snapshot;
        // Another request may have changed the rules in the same batch.
        snapshot.room.check_readable(protocol(look.protocol)?)?;
        Ok(snapshot.view(snapshot.room.holder_of(&look.token)?, known(look)))
    }

    async fn as_member(
        &self,
        look: &Look,
        request: impl FnOnce(Asker) -> Request,
    ) -> Result<Reply, RoomError> {
        let request = request(Asker { token: look.token.clone(), protocol: protocol(look.protocol)? });
        let code = look.code.parse()?;
        self.may_try(code, &[("token", Some(&look.token))]).await?;
        self.counting_misses(self.registry.request(code, request).await)
    }
}

pub(crate) fn known(request: &Look) -> Known {
    Known { game_number: request.game_number, rounds: request.from_round.unwrap_or(0) }
}

/// A request that names none speaks the first.
pub(crate) fn protocol(given: Option<u32>) -> Result<u32, RoomError> {
    Some(given.unwrap_or(FIRST_PROTOCOL))
        .filter(|&given| given >= FIRST_PROTOCOL)
        .ok_or(Cause::UpdateNeeded.into())
}

fn fresh_credentials(key: Option<String>) -> Result<Credentials, RoomError> {
    if key.as_deref() == Some("") {
        return Err(Cause::BadRequest.because("`key` is empty"));
    }
    let mut rng = rand::rng();
    Ok(Credentials {
        token: format!("{:032x}", rng.random::<u128>()),
        recovery: Invitation::random_recovery(&mut rng),
        key: key.map(|key| format!("{:.32x}", Sha256::digest(key))),
    })
}

fn admission(code: Code, credentials: &Credentials) -> Admission {
    Admission { code, token: credentials.token.clone(), recovery: credentials.recovery.clone() }
}
