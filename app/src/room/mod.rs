//! A private room on screen: the way in, the lobby, and the link between the board and the server.

mod actions;
mod connection;
mod entrance;
mod game;
mod invite;
mod lobby;
mod members;
mod memory;
mod prompts;
mod record;
mod review;
mod settings_form;
mod timer;
mod toasts;

use connection::Connection;
pub(crate) use entrance::{Arrival, entrance};
use leptos::prelude::*;
pub(crate) use lobby::{menu, next_step};
pub(crate) use members::wins_badge;
use memory::LastView;
pub(crate) use memory::RoomMemory;
pub(crate) use prompts::{prompt, prompt_on_results};
use review::OpenReview;
use table::{
    Bidding, TableView, Version,
    room::{Cause, Code, Emote, MemberId, RoomCommand, RoomView, Sitter, SpokenClaim},
};
pub(crate) use timer::{reveal_timer, turn_timer};
use toasts::Toasts;

use crate::{
    afresh::afresh,
    api::Admission,
    art::{Mood, Portrait},
    browser::install,
    controls::{Button, loading},
    device::{Device, device},
    notices::Notice,
    stored::Stored,
    text::t,
};

/// What every part of a room's screens shares.
#[derive(Clone, Copy)]
pub(crate) struct InRoom {
    pub(crate) view: Memo<RoomView>,
    /// In words, what this player has sent for the game as it stands, while that is unanswered.
    pub(crate) sending: Memo<Option<String>>,
    pub(crate) review: OpenReview,
    code: Code,
    device: StoredValue<Device>,
    connection: Connection,
    toasts: Toasts,
    /// The finished game whose results have been left for the lobby.
    dismissed: RwSignal<Option<u32>>,
}

impl InRoom {
    pub(crate) fn send(self, command: RoomCommand) {
        // Only the first answer to a moment could count, so a second one is not sent.
        if untrack(|| self.sending.read().is_none() || !game::answers(&command, &self.view.read())) {
            self.connection.send(command);
        }
    }

    /// What `read` makes of the latest unanswered command that it knows, so that a control shows where
    /// the room is headed.
    fn last_sent<T>(self, read: impl Fn(&RoomCommand) -> Option<T>) -> Option<T> {
        self.connection.outbox.read().iter().rev().find_map(|(_, command)| read(command))
    }

    fn hosting(self) -> bool {
        self.view.with(|view| view.host == view.you)
    }

    /// Whether this browser has asked for a seat, or had one that has moved on.
    pub(crate) fn has_a_seat_elsewhere(self) -> bool {
        let view = self.view.read();
        view.requests.iter().any(|request| request.from == view.you)
            || view.member(view.you).is_some_and(|you| you.lost_seat_to.is_some())
    }

    fn host_name(self) -> String {
        self.name_of(self.view.read().host)
    }

    pub(crate) fn claim(self) -> Option<SpokenClaim> {
        self.view.read().table.as_ref()?.claim
    }

    /// Whether it is this player's turn, or their answer that a spoken call needs.
    pub(crate) fn waits_for(self, table: &TableView) -> bool {
        match table.bidding {
            Bidding::Tapped => table.on_turn(),
            Bidding::Spoken => self.claim().is_some_and(|claim| Some(claim.waiting_on) == table.seat()),
        }
    }

    pub(crate) fn emote_of(self, member: MemberId) -> Option<Emote> {
        self.toasts.emote_of(member)
    }

    pub(crate) fn go_to_lobby(self) {
        self.dismissed.set(Some(self.view.read_untracked().game_number));
    }

    /// Whether the player has rolled their covered cup in this round.
    pub(crate) fn rolled(self) -> bool {
        let round = self.this_round();
        self.device().place(self.code).and_then(|place| place.rolled) == Some(round)
    }

    pub(crate) fn mark_rolled(self) {
        let round = untrack(|| self.this_round());
        self.device().change_place(self.code, |place| place.rolled = Some(round));
    }

    fn device(self) -> Device {
        self.device.get_value()
    }

    fn this_round(self) -> (u32, usize) {
        self.view.with(|view| (view.game_number, view.known().rounds))
    }

    fn name_of(self, member: MemberId) -> String {
        self.view.read().member(member).map(|member| member.name.to_string()).unwrap_or_default()
    }
}

/// `ended` is told when the token is of no more use.
pub(crate) fn room(admission: Admission, ended: Callback<Cause>) -> AnyView {
    let (device, code, token) = (device(), admission.code, admission.token.clone());
    device.games_shown.count_this_component();
    device.remember(|memory| memory.visit(admission.clone()));

    let last = Stored::<LastView>::new("liars-dice.room-view", device.notices, Notice::GameUnreadable);
    last.refresh();
    let stored = last.with(|last| last.filter(|last| last.token == token).map(|last| last.view.clone()));
    let toasts = Toasts::default();
    let connection = Connection::open(
        admission,
        stored,
        Callback::new(move |(command, cause)| toasts.refused(&command, cause)),
    );
    Effect::new(move || {
        if let Some(view) = connection.view.get() {
            last.update(|last| *last = Some(LastView { format: Version, token: token.clone(), view }));
        }
    });
    Effect::new(move || {
        if let Some(cause) = connection.ended.get().filter(|&cause| cause != Cause::UpdateNeeded) {
            match cause {
                Cause::Removed | Cause::Unreadable => {
                    device.change_place(code, |place| place.shut_out = true)
                }
                _ => device.remember(|memory| memory.forget(code)),
            }
            ended.run(cause);
        }
    });

    let sending = Memo::new(move |_| {
        let (view, outbox) = (connection.view.read(), connection.outbox.read());
        let view = view.as_ref()?;
        outbox.iter().find(|(_, command)| game::answers(command, view)).map(|(_, command)| match command {
            RoomCommand::Move { action, .. } => t!(room::sending_move(*action)),
            _ => t!(room::SENDING).into(),
        })
    });
    let state =
        move || (connection.ended.get() == Some(Cause::UpdateNeeded), connection.view.read().is_some());
    let screen = afresh(state, move |state| match state {
        (true, _) => update_needed(),
        (_, false) => loading(),
        (_, true) => {
            let view = Memo::new(move |_| connection.view.get().expect("a view is never taken away"));
            inside(InRoom {
                view,
                sending,
                review: OpenReview::default(),
                code,
                device: StoredValue::new(device),
                connection,
                toasts,
                dismissed: RwSignal::new(None),
            })
        }
    });
    (toasts.view(connection.reconnecting.into(), sending.into()), screen).into_any()
}

fn inside(room: InRoom) -> AnyView {
    record::record_past_games(room);
    // Someone who comes in after a game has no results to see.
    let view = room.view.get_untracked();
    if view
        .table
        .as_ref()
        .is_some_and(|table| table.over && !table.sitters.contains(&Sitter::Member(view.you)))
    {
        room.go_to_lobby();
    }
    let game_on_show = move || {
        let view = room.view.read();
        let table = view
            .table
            .as_ref()
            .filter(|table| !table.over || room.dismissed.get() != Some(view.game_number))?;
        Some((view.game_number, table.sitters.iter().position(|&sitter| sitter == Sitter::Member(view.you))))
    };
    room.toasts.tell_events(room.view, move || game_on_show().is_none());
    let screen =
        afresh(game_on_show, move |game| if game.is_some() { game::game(room) } else { lobby::lobby(room) });
    (screen, review::review_sheet(room)).into_any()
}

fn update_needed() -> AnyView {
    view! {
        <main class="screen message">
            <Portrait character=ai::Character::Taro mood=Mood::Asleep />
            <h1>{t!(room::UPDATE_TITLE)}</h1>
            <p>{t!(room::cause(Cause::UpdateNeeded))}</p>
            <Button class="btn go" on_press=install::update_now>{t!(room::UPDATE)}</Button>
            <a class="btn" href="/">{t!(common::GO_HOME)}</a>
        </main>
    }
    .into_any()
}
