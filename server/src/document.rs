//! The HTML around the app.

use app::{App, Description, Fallbacks, NotFoundHook};
use axum::http::{HeaderValue, StatusCode, header};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_axum::ResponseOptions;

use crate::assets::url;

/// Inline, so that every picture is there at first paint and costs the WASM nothing.
const SPRITE: &str = include_str!("../../public/art.svg");

/// Nothing loads from another origin. The nonce admits the inline script that Leptos appends.
pub(crate) fn content_security_policy(nonce: Option<&str>) -> HeaderValue {
    let nonce = nonce.map(|nonce| format!(" 'nonce-{nonce}'")).unwrap_or_default();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{nonce}; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    policy.try_into().expect("a nonce is ASCII")
}

/// The page for the request in context.
pub(crate) fn page() -> impl IntoView {
    let response = expect_context::<ResponseOptions>();
    response.insert_header(header::CONTENT_SECURITY_POLICY, content_security_policy(use_nonce().as_deref()));
    provide_context(NotFoundHook(|| expect_context::<ResponseOptions>().set_status(StatusCode::NOT_FOUND)));
    document(view! { <div id="app"><App /></div> })
}

/// The page that the service worker gives for every address.
pub(crate) fn shell() -> String {
    Owner::new().with(|| document(view! { <div id="app"></div> }).to_html())
}

fn document(app: impl IntoView) -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="theme-color" content="#0b211f" />
                <Description />
                <link rel="stylesheet" href=url("style.css") />
                <link rel="icon" type="image/svg+xml" href=url("icons/icon.svg") />
                <link rel="apple-touch-icon" href=url("icons/apple-touch-icon.png") />
                <link rel="manifest" href=url("manifest.webmanifest") />
                <link rel="modulepreload" href=url("frontend.js") />
                <link rel="modulepreload" href=url("install.js") />
                <link rel="modulepreload" href=url("phone.js") />
                <script type="module" src=url("boot.js")></script>
            </head>
            <body>
                <div class="sprite" inner_html=SPRITE></div>
                <Fallbacks />
                {app}
            </body>
        </html>
    }
}
