//! A cup that shows its dice only while it is held. At any other time they are not in the page.

use std::time::Duration;

use engine::Face;
use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};

use crate::{
    platform::browser,
    text::t,
    ui::{
        activity::activity,
        art::{cup, die, icon},
        button::Button,
    },
};

/// How long the dice stay for someone who cannot hold.
const A_LOOK: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Hidden,
    Held,
    Timed,
}

#[component]
pub(crate) fn Peek(
    /// Asked only while the dice show.
    #[prop(into)]
    faces: Signal<Vec<Face>>,
    #[prop(into)] ones_wild: Signal<bool>,
    /// One row, to leave room for the composer.
    #[prop(optional)]
    compact: bool,
    #[prop(optional, into)] on_open: Option<Callback<()>>,
) -> impl IntoView {
    let look = RwSignal::new(Look::Hidden);
    let showing = Memo::new(move |_| look.get() != Look::Hidden);
    let toggle = move || look.set(if showing.get_untracked() { Look::Hidden } else { Look::Timed });
    Effect::new(move || {
        if look.get() == Look::Timed {
            browser::after(A_LOOK, move || look.set(Look::Hidden));
        }
    });

    Effect::new(move || _ = on_open.filter(|_| showing.get()).map(|on_open| on_open.run(())));

    for event in ["blur", "visibilitychange", "pagehide"] {
        browser::on_window(event, move |_| look.set(Look::Hidden));
    }
    let let_go = move || {
        if look.get_untracked() == Look::Held {
            look.set(Look::Hidden);
        }
    };
    for event in ["pointerup", "pointercancel", "touchcancel"] {
        browser::on_window(event, move |_| let_go());
    }
    // Whoever opens a sheet may be about to hand the phone over.
    let sheets_open = activity().sheets_open;
    Effect::new(move || {
        sheets_open.any();
        look.set(Look::Hidden);
    });
    let hold = move |press: PointerEvent| {
        if press.button() == 0 {
            look.set(Look::Held);
        }
    };
    // A key or a screen reader clicks without a press.
    let click = move |click: MouseEvent| {
        if click.detail() == 0 {
            toggle();
        }
    };

    let dice = move || {
        showing.get().then(|| {
            let faces = faces.get();
            let slots =
                faces.iter().map(|&face| view! { <span class="slot">{die(face, ones_wild.get())}</span> });
            view! {
                {slots.collect_view()}
                <span class="spoken">{t!(play::own_dice(&faces))}</span>
            }
        })
    };
    let label =
        move || if look.get() == Look::Timed { t!(peek::HIDE).into() } else { t!(peek::show_for(A_LOOK)) };
    view! {
        <div class="peek" class:compact=compact class:open=move || showing.get()>
            <div class="peeked" aria-live="polite">
                {dice}
            </div>
            <button
                type="button"
                class="peek-cup"
                aria-label=t!(peek::HOLD)
                on:pointerdown=hold
                on:pointerleave=move |_| let_go()
                on:click=click
                on:mousedown=|press: MouseEvent| press.prevent_default()
                on:contextmenu=|menu: MouseEvent| menu.prevent_default()
            >
                {cup()}
                <b aria-hidden="true">{t!(peek::HOLD)}</b>
            </button>
            <Button class="tool" label=Signal::derive(label) shortcut="P" on_press=toggle>
                {icon("eye")}
                <span>{label}</span>
                <small>{t!(peek::briefly(A_LOOK))}</small>
            </Button>
        </div>
    }
    .into_any()
}
