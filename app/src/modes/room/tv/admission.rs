//! How a big screen gets into a room, and back into it after a reload.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};
use table::{
    Version,
    room::{Cause, Code},
};

use crate::{
    modes::room::api::{self, Admission, Failure},
    platform::{browser, notices::Notice, stored::Stored},
};

const BETWEEN_TRIES: Duration = Duration::from_secs(3);

#[derive(Serialize, Deserialize)]
struct LastRoom {
    format: Version<1>,
    admission: Admission,
}

fn stored() -> Stored<LastRoom> {
    Stored::open("liars-dice.screen", Notice::GameUnreadable)
}

pub(super) fn forget() {
    stored().remove();
}

/// For the room with that `code`, or for a new one. While the server cannot say, it keeps asking.
pub(super) fn ask(code: Option<Code>, answer: RwSignal<Option<Result<Admission, Cause>>>) {
    let kept = untrack(|| stored().with(|last| last.map(|last| last.admission.clone())));
    if let Some(kept) = kept.filter(|kept| Some(kept.code) == code) {
        return answer.set(Some(Ok(kept)));
    }
    // The same for each try, so that a lost reply cannot make a second room.
    let (key, tries) = (browser::fresh_secret(), RwSignal::new(0));
    let failed = RwSignal::new(false);
    Effect::new(move || {
        tries.track();
        let key = Some(key.clone());
        spawn_local(async move {
            let outcome = api::screen(code.map(Into::into), key).await.map_err(|Failure(error)| error.cause);
            if let Ok(admission) = &outcome {
                stored().set(LastRoom { format: Version, admission: admission.clone() });
            }
            let may_pass = matches!(outcome, Err(Cause::Unreachable | Cause::NotStored | Cause::ServerFull));
            answer.try_set(Some(outcome));
            failed.try_set(may_pass);
        });
    });
    Effect::new(move || {
        if failed.get() {
            browser::after(BETWEEN_TRIES, move || *tries.write() += 1);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole() {
        let fixture = include_str!("../../../../tests/data/screen-1.json").trim();
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<LastRoom>(fixture).unwrap()).unwrap(),
            fixture
        );
    }
}
