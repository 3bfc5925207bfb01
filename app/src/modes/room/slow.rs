//! What a slow room adds to a room's screens: turning slow, and the warning before it expires.

use leptos::prelude::*;
use table::room::{EXPIRY_WARNING_MS, RoomCommand, RoomView};

use super::{InRoom, actions::Action};
use crate::{platform::browser, text::t, ui::choice::Switch};

const HOUR_MS: u64 = 60 * 60 * 1000;

/// `None` until it is time to warn of it.
pub(super) fn hours_left(expires_at: u64) -> Option<u64> {
    let left = expires_at.saturating_sub(browser::now() * 1000);
    (left <= EXPIRY_WARNING_MS).then_some(left.div_ceil(HOUR_MS).max(1))
}

pub(super) fn expiry_warning(room: InRoom, view: &RoomView) -> Option<(String, Vec<Action>)> {
    // Time passes while the view stays the same.
    room.connection.heard_at.track();
    let hours = hours_left(view.expires_at).filter(|_| view.settings.slow)?;
    Some((t!(slow::about_to_close(hours)), vec![Action::new(t!(slow::KEEP), RoomCommand::Keep)]))
}

fn set_pace(view: &RoomView, slow: bool) -> RoomCommand {
    let mut settings = view.settings;
    settings.slow = slow;
    RoomCommand::Configure { settings }
}

/// For the host, or a player who can take over from one who has had to go.
pub(super) fn make_it_slow(view: &RoomView) -> Option<Action> {
    let (label, go_slow) = (t!(slow::MAKE_IT_SLOW), set_pace(view, true));
    match view.host == view.you {
        true => Some(Action::new(label, go_slow)),
        false => view.may.take_host.then(|| Action::new(label, RoomCommand::TakeHost).then(Some(go_slow))),
    }
}

/// For the host, during a game.
pub(super) fn switch(room: InRoom) -> AnyView {
    let (name, line) = t!(slow::SWITCH);
    let on = Signal::derive(move || room.settings_headed_for().slow);
    let change = move |slow| room.send(room.view.with_untracked(|view| set_pace(view, slow)));
    view! { <Switch name line on on_change=change /> }.into_any()
}
