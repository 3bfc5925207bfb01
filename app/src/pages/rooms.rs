use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate, use_params_map, use_query_map},
};
use table::room::{Cause, Invitation};

use crate::{
    afresh::afresh,
    browser,
    controls::loading,
    device::device,
    room::{Arrival, entrance, room},
};

/// `/rooms?in-person` makes a room for a phone each at one table.
#[component]
pub(crate) fn Rooms() -> impl IntoView {
    if !browser::PRESENT {
        return loading();
    }
    let query = use_query_map();
    afresh(
        move || query.read().get_str("in-person").is_some(),
        |in_person| entrance(Arrival::Open { in_person }),
    )
}

/// `/r/CODE`, or `/r/CODE#RECOVERY`. A fragment never reaches the server or its logs.
#[component]
pub(crate) fn Room() -> impl IntoView {
    if !browser::PRESENT {
        return loading();
    }
    let (device, params, hash, navigate) = (device(), use_params_map(), use_location().hash, use_navigate());
    let ended = RwSignal::new(None);
    let end = Callback::new(move |cause| match cause {
        Cause::Left => navigate("/", NavigateOptions { replace: true, ..Default::default() }),
        _ => ended.set(Some(cause)),
    });
    let way_in = move || {
        let code = params.read().get("code").unwrap_or_default();
        let typed = format!("/r/{code}#{}", hash.read().trim_start_matches('#'));
        match typed.parse() {
            Ok(Invitation { code, recovery: None }) => device.admission(code).ok_or((typed, ended.get())),
            Ok(_) => Err((typed, None)),
            Err(_) => Err((code, None)),
        }
    };
    afresh(way_in, move |way_in| match way_in {
        Ok(admission) => room(admission, end),
        Err((typed, ended)) => entrance(Arrival::Link { typed, ended }),
    })
}
