//! A notification's words, which the server sends and `public/sw.js` shows.

use leptos::prelude::*;
use serde_json::json;
use table::room::{Alert, Code, Occasion};

use crate::text::{Language, t};

/// As JSON, in the language that its browser asked for.
pub fn notification(code: Code, alert: &Alert) -> String {
    let rivals: Vec<&str> = alert.rivals.iter().map(String::as_str).collect();
    let (title, body) = Owner::new().with(|| {
        provide_context(Language::best_of(&alert.target.language));
        t!(slow::notification(alert.occasion, &rivals, code.as_str()))
    });
    let your_turn = alert.occasion == Occasion::YourTurn;
    json!({"title": title, "body": body, "address": format!("/r/{code}"), "your_turn": your_turn}).to_string()
}
