use std::sync::Arc;

use leptos::prelude::*;

/// Draws new elements whenever `key` changes, and at no other time.
///
/// A plain closure would patch the old ones. That restarts no animation, and leaves the effects of
/// spread attributes (`attr:`) running after their signals are gone.
pub(crate) fn keyed<K: Clone + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    draw: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (key, draw) = (Memo::new(move |_| key()), Arc::new(draw));
    redrawn(Arc::new(move || {
        let (key, draw) = (key.get(), draw.clone());
        Arc::new(move || draw(key.clone()))
    }))
}

/// Draws a screen again when the language changes. State that is to outlast that is made outside it.
pub(crate) fn translated(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    keyed(crate::text::tracked_language, move |_| draw())
}

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

// Not generic, so that the WASM holds one copy. Leptos never patches one closure into another.
fn redrawn(choose: Arc<dyn Fn() -> Draw + Send + Sync>) -> AnyView {
    let outer = move || {
        let draw = choose();
        move || untrack(|| draw())
    };
    outer.into_any()
}
