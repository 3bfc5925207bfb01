use ai::{Character, Level};
use engine::View;
use serde_json::{Map, Value, json};

use crate::lines::Refusal;

pub(crate) fn answer(view: &View, level: Level, character: Option<Character>) -> Result<Value, Refusal> {
    let policy = ai::policy(view, level, character).ok_or_else(|| {
        Refusal::new(match view.seat() {
            None => "a bot needs a seat's view, and this one names no \"seat\"",
            Some(_) if !view.position().in_round() => "no round is being played",
            Some(_) => "that seat is out",
        })
    })?;
    let chances: Map<String, Value> = policy
        .chances()
        .iter()
        .map(|(action, chance)| (action.map_or("pass".into(), |action| action.to_string()), json!(chance)))
        .collect();
    Ok(json!({ "policy": chances }))
}
