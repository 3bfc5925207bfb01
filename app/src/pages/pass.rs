//! One phone, passed around.

use leptos::prelude::*;
use table::OnePhone;

use super::{pass_setup::pass_setup, saved_game};
use crate::{
    board::{Handling, Mode, SharedPhone, board},
    browser,
    device::device,
};

#[component]
pub(crate) fn Pass() -> impl IntoView {
    let device = device();
    let deal = Callback::new(move |()| {
        let dealt = device.settings().pass.deal(browser::fresh_seed());
        dealt.map(|phone| device.pass.update(|saved| *saved = Some(phone))).is_ok()
    });
    let saved = Signal::derive(move || device.pass.with(|phone| phone.is_some()));
    saved_game::page("/pass", saved, deal, pass_setup, game)
}

fn game(play_again: Callback<()>) -> AnyView {
    let device = device();
    device.kept_awake.count_this_component();
    let saved = device.pass;
    let handle = move |handling| {
        saved.act(&|phone| match handling {
            Handling::Take(seat) => phone.take(seat),
            Handling::HandOn(seat) => phone.hand_on(seat),
            Handling::RollForAll => phone.roll_for_all(),
        });
    };
    let phone = SharedPhone {
        stage: Memo::new(move |_| saved.game(OnePhone::stage)),
        yet_to_guess: Memo::new(move |_| saved.game(|phone| phone.table().yet_to_guess())),
        peek: Callback::new(move |seat| {
            saved.game(|phone| phone.peek(seat).unwrap_or_default().faces().to_vec())
        }),
        handle: Callback::new(handle),
    };
    board(saved.run(Mode::OnePhone(phone), play_again, "/pass?new"))
}
