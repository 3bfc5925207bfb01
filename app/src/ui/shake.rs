use leptos::prelude::*;

use crate::{platform::phone, text::t, ui::button::Button};

/// Listens for a shake while it is on screen, and says so. It asks first where the phone needs that.
#[component]
pub(crate) fn Shake(#[prop(into)] on_shake: Callback<()>) -> impl IntoView {
    phone::on_shake(move || on_shake.run(()));
    let allowed = RwSignal::new(phone::shake_allowed().then_some(true));
    let ask = move || phone::ask_to_shake(move |answer| _ = allowed.try_set(Some(answer)));
    if allowed.get_untracked().is_none() {
        // Without a tap this prompts nobody, but it succeeds where leave was given before.
        phone::ask_to_shake(move |answer| _ = allowed.try_set(answer.then_some(true)));
    }
    let line = move || match allowed.get() {
        None => view! {
            <Button class="tool link" on_press=ask>
                {t!(cup::ALLOW_SHAKE)}
            </Button>
        }
        .into_any(),
        Some(true) => view! { <p class="muted">{t!(cup::OR_SHAKE)}</p> }.into_any(),
        Some(false) => view! { <p class="muted">{t!(cup::SHAKE_REFUSED)}</p> }.into_any(),
    };
    phone::can_shake().then_some(line)
}
