//! The ways into a room: its code, link and QR code, and a member's own way back.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use table::room::Code;

use super::InRoom;
use super::memory;
use crate::{
    platform::{browser, phone},
    text::t,
    ui::{button::Button, keyed::keyed},
};

const QUIET_ZONE: i32 = 4;

pub(super) fn invite(room: InRoom) -> AnyView {
    let (link, qr_open) = (move || link_to(room.code), RwSignal::new(false));
    let qr = keyed(
        move || qr_open.get(),
        move |open| open.then(|| (qr_code(&link()), link_text(link()))).into_any(),
    );
    view! {
        {code_tiles(room.code)}
        <div class="actions">
            {share_button(t!(room::SHARE), link(), qr_open)}
            <Button on_press=move || {
                qr_open.update(|open| *open = !*open)
            }>{move || if qr_open.get() { t!(room::HIDE_QR) } else { t!(room::SHOW_QR) }}</Button>
        </div>
        {qr}
        {warning_if_local()}
    }
    .into_any()
}

pub(super) fn link_to(code: Code) -> String {
    format!("{}/r/{code}", browser::origin())
}

pub(super) fn code_tiles(code: Code) -> AnyView {
    view! {
        <p class="code" role="img" aria-label=t!(room::spelled(code.as_str()))>
            {code.as_str().chars().map(|letter| view! { <b>{letter.to_string()}</b> }).collect_view()}
        </p>
    }
    .into_any()
}

pub(super) fn warning_if_local() -> AnyView {
    let local = ["localhost", "127.", "[::1]"].iter().any(|host| browser::host().starts_with(host));
    local.then(|| view! { <p class="muted local">{t!(room::ONLY_THIS_COMPUTER)}</p> }).into_any()
}

/// It stays folded, as anyone who sees it can take the seat.
pub(super) fn way_back(room: InRoom) -> AnyView {
    let open = RwSignal::new(false);
    let details = move || {
        let recovery = memory::admission(room.code)?.recovery;
        let link = format!("{}#{recovery}", link_to(room.code));
        let groups = recovery.as_bytes().chunks(4).map(String::from_utf8_lossy);
        let typed = groups.fold(room.code.to_string(), |typed, group| typed + "-" + &group);
        Some(view! {
            <p class="muted">{t!(room::WAY_BACK_HELP)}</p>
            <b class="recovery">{typed}</b>
            {link_text(link.clone())}
            {share_button(t!(room::SAVE_LINK), link, open)}
        })
    };
    view! {
        <Button
            class="btn quiet"
            on_press=move || open.update(|open| *open = !*open)
            attr:aria-expanded=move || open.get().to_string()
        >
            {t!(room::WAY_BACK)}
        </Button>
        {keyed(move || open.get(), move |open| open.then(details).flatten().into_any())}
    }
    .into_any()
}

/// Where the link can be neither shared nor copied, `shown` puts it on screen to copy by hand.
fn share_button(label: &'static str, link: String, shown: RwSignal<bool>) -> AnyView {
    let copied = RwSignal::new(false);
    let report = move |done| _ = if done { copied.try_set(true) } else { shown.try_set(true) };
    view! {
        <Button on_press=move || phone::share(None, &link, report)>
            <span aria-live="polite">{move || if copied.get() { t!(room::COPIED) } else { label }}</span>
        </Button>
    }
    .into_any()
}

fn link_text(link: String) -> AnyView {
    view! { <p class="link-text">{link}</p> }.into_any()
}

pub(super) fn qr_code(link: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size().pow(2)).map(|module| (module % code.size(), module / code.size())) {
        if code.get_module(x, y) {
            _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(
        view! {
            <svg class="qr" role="img" aria-label=t!(room::QR) viewBox=view_box>
                <path d=path />
            </svg>
        }
        .into_any(),
    )
}
