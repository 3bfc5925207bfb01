//! The rooms as one address may use them.

use std::{net::IpAddr, sync::Arc, time::Instant};

use app::api::{Admission, Answer, Create, Join, Look, PROTOCOL, Recover, Rooms};
use rand::RngExt;
use sha2::{Digest, Sha256};
use table::{
    Name,
    room::{Cause, Code, Credentials, Invitation, Known, Room, RoomCommand, RoomError, RoomView},
};

use super::{Ask, Hall, Reply, copy::to_json, now};
use crate::store::{Created, NewRoom};

/// No release has needed to leave an older client behind.
const OLDEST_PROTOCOL: u32 = 1;
const _: () = assert!(OLDEST_PROTOCOL <= PROTOCOL);

pub(crate) struct Caller {
    pub(crate) hall: Arc<Hall>,
    pub(crate) address: IpAddr,
}

impl Rooms for Caller {
    fn create(&self, request: Create) -> Answer<'_, Admission> {
        Box::pin(async move {
            check_protocol(request.protocol)?;
            let credentials = fresh_credentials(request.key)?;
            let settings = request.settings.unwrap_or_default();
            let room = Room::new(Name::new(&request.name)?, credentials.clone(), settings, now())?;
            self.hall.new_rooms.take(self.address, Instant::now())?;
            self.store_new(&room, &credentials).await
        })
    }

    fn join(&self, request: Join) -> Answer<'_, Admission> {
        Box::pin(async move {
            check_protocol(request.protocol)?;
            let (code, name) = (request.code.parse()?, Name::new(&request.name)?);
            let fresh = fresh_credentials(request.key)?;
            let join = Ask::Join { name, credentials: fresh.clone(), watch: request.watch == Some(true) };
            let reply = self.guessing(self.hall.ask(code, join)).await?;
            Ok(admission(code, reply.snapshot.room.admitted_with(fresh.key.as_deref()).unwrap_or(&fresh)))
        })
    }

    fn recover(&self, request: Recover) -> Answer<'_, Admission> {
        Box::pin(async move {
            check_protocol(request.protocol)?;
            let code = request.code.parse()?;
            let recover = async {
                let reply = self.hall.ask(code, Ask::Look).await?;
                Ok(admission(code, reply.snapshot.room.recover(&request.recovery)?))
            };
            self.guessing(recover).await
        })
    }

    fn view(&self, request: Look) -> Answer<'_, RoomView> {
        Box::pin(async move { self.view_after(&request, Ask::Visit { token: request.token.clone() }).await })
    }

    fn act(&self, request: Look, id: String, command: RoomCommand) -> Answer<'_, RoomView> {
        Box::pin(async move {
            if id.is_empty() {
                return Err(Cause::BadRequest.because("`id` is empty"));
            }
            let id = Sha256::digest(id).iter().take(6).fold(0, |digest, &byte| digest << 8 | u64::from(byte));
            self.view_after(&request, Ask::Act { token: request.token.clone(), id, command }).await
        })
    }
}

impl Caller {
    pub(crate) async fn subscribe(&self, request: &Look) -> Result<Reply, RoomError> {
        self.as_member(request, Ask::Subscribe { token: request.token.clone() }).await
    }

    async fn view_after(&self, request: &Look, ask: Ask) -> Result<RoomView, RoomError> {
        let snapshot = self.as_member(request, ask).await?.snapshot;
        Ok(snapshot.view(snapshot.room.holder_of(&request.token)?, known(request)))
    }

    /// A right token always works, whatever else its address has been trying.
    async fn as_member(&self, request: &Look, ask: Ask) -> Result<Reply, RoomError> {
        check_protocol(request.protocol)?;
        let reply = self.hall.ask(request.code.parse()?, ask).await;
        if is_wrong_guess(&reply) {
            self.hall.wrong_codes.take(self.address, Instant::now())?;
        }
        reply
    }

    async fn guessing<T>(&self, attempt: impl Future<Output = Result<T, RoomError>>) -> Result<T, RoomError> {
        self.hall.wrong_codes.take(self.address, Instant::now())?;
        let outcome = attempt.await;
        if !is_wrong_guess(&outcome) {
            self.hall.wrong_codes.give_back(self.address);
        }
        outcome
    }

    async fn store_new(&self, room: &Room, host: &Credentials) -> Result<Admission, RoomError> {
        let state = to_json(&room.stored());
        let mut key = host.key.clone();
        loop {
            let code = Code::random(&mut rand::rng());
            let new = NewRoom { code, key: key.clone(), state: state.clone(), due: room.expires_at() };
            match self.hall.store.create(new, self.hall.options.max_rooms).await? {
                Created::New => {
                    self.hall.metrics.rooms_created.inc();
                    // Only so that the host counts as here.
                    _ = self.hall.post(code, Ask::Visit { token: host.token.clone() });
                    return Ok(admission(code, host));
                }
                Created::NoSpace => return Err(Cause::ServerFull.into()),
                Created::Taken => {}
                Created::Already(code) => {
                    let earlier = self.hall.ask(code, Ask::Look).await?.snapshot;
                    if let Some(credentials) = earlier.room.admitted_with(key.take().as_deref()) {
                        self.hall.new_rooms.give_back(self.address);
                        return Ok(admission(code, credentials));
                    }
                }
            }
        }
    }
}

pub(crate) fn known(request: &Look) -> Known {
    Known { game_number: request.game_number, rounds: request.from_round.unwrap_or(0) }
}

fn is_wrong_guess<T>(outcome: &Result<T, RoomError>) -> bool {
    outcome
        .as_ref()
        .is_err_and(|error| matches!(error.cause, Cause::NoSuchRoom | Cause::Expired | Cause::BadToken))
}

fn check_protocol(protocol: Option<u32>) -> Result<(), RoomError> {
    if protocol.is_some_and(|protocol| protocol < OLDEST_PROTOCOL) {
        Err(Cause::UpdateNeeded.into())
    } else {
        Ok(())
    }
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
