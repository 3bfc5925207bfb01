use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate, use_params_map, use_query_map},
};
use table::room::{Cause, Invitation};

use super::{
    entrance::{Arrival, entrance},
    memory, room,
};
use crate::ui::keyed::{keyed, translated};

pub(crate) fn page() -> AnyView {
    if use_params_map().read_untracked().get_str("code").is_some() { room_page() } else { entrance_page() }
}

/// `/rooms?in-person` makes a room for a phone each at one table.
fn entrance_page() -> AnyView {
    let query = use_query_map();
    keyed(
        move || query.read().get_str("in-person").is_some(),
        |in_person| translated(move || entrance(Arrival::Open { in_person })),
    )
}

/// `/r/CODE`, or `/r/CODE#RECOVERY`. A fragment never reaches the server or its logs.
fn room_page() -> AnyView {
    let (params, hash, navigate) = (use_params_map(), use_location().hash, use_navigate());
    let ended = RwSignal::new(None);
    let end = Callback::new(move |cause| match cause {
        Cause::Left => navigate("/", NavigateOptions { replace: true, ..Default::default() }),
        _ => ended.set(Some(cause)),
    });
    let way_in = move || {
        let code = params.read().get("code").unwrap_or_default();
        let typed = format!("/r/{code}#{}", hash.read().trim_start_matches('#'));
        match typed.parse() {
            Ok(Invitation { code, recovery: None }) => memory::admission(code).ok_or((typed, ended.get())),
            Ok(_) => Err((typed, None)),
            Err(_) => Err((code, None)),
        }
    };
    keyed(way_in, move |way_in| match way_in {
        Ok(admission) => room(admission, end),
        Err((typed, ended)) => translated(move || entrance(Arrival::Link { typed: typed.clone(), ended })),
    })
}
