//! Finds a code and a place for a new room, within the server's limits.

use std::time::Instant;

use app::api::{Admission, Look};
use table::room::{Cause, Code, Credentials, Room, RoomError};

use super::{Caller, admission};
use crate::{
    rooms::{Asker, Request, cache::to_json},
    store::{Created, NewRoom},
};

impl Caller {
    pub(super) async fn check_may_be_slow(&self, look: &Look) -> Result<(), RoomError> {
        match self.as_member(look, Request::Visit).await?.snapshot.room.is_slow() {
            true => Ok(()),
            false => self.check_space_for_a_slow_room().await,
        }
    }

    /// Requests that race can each take the last place.
    pub(super) async fn check_space_for_a_slow_room(&self) -> Result<(), RoomError> {
        if self.registry.store.count_slow_rooms().await? >= self.registry.options.max_slow_rooms.into() {
            return Err(Cause::TooManySlowRooms.into());
        }
        Ok(())
    }

    pub(super) async fn store_new(
        &self,
        room: &Room,
        host: &Credentials,
        protocol: u32,
    ) -> Result<Admission, RoomError> {
        self.registry.new_rooms.take(self.address, Instant::now())?;
        let state = to_json(&room.stored());
        let mut key = host.key.clone();
        loop {
            let code = Code::random(&mut rand::rng());
            let new = NewRoom { code, key: key.clone(), state: state.clone(), due: room.expires_at() };
            match self.registry.store.create(new, self.registry.options.max_rooms).await? {
                Created::New => {
                    self.registry.metrics.rooms_created.inc();
                    // Only so that the host counts as here.
                    let asker = Asker { token: host.token.clone(), protocol };
                    _ = self.registry.enqueue(code, Request::Visit(asker));
                    return Ok(admission(code, host));
                }
                Created::NoSpace if self.registry.close_an_unused_lobby().await? => {}
                Created::NoSpace => return Err(Cause::ServerFull.into()),
                Created::Taken => {}
                Created::Already(code) => {
                    let earlier = self.registry.request(code, Request::Look).await?.snapshot;
                    if let Some(credentials) = earlier.room.admitted_with(key.take().as_deref()) {
                        self.registry.new_rooms.give_back(self.address);
                        return Ok(admission(code, credentials));
                    }
                }
            }
        }
    }
}
