use engine::View;
use serde_json::{Value, json};

pub(crate) fn answer(view: &View) -> Value {
    let position = view.position();
    let legal: Vec<Vec<String>> = (0..position.dice().len())
        .map(|seat| position.legal_moves(seat).iter().map(ToString::to_string).collect())
        .collect();
    let mut answer = json!({
        "dice": position.dice(),
        "turn": position.turn(),
        "palifico": position.palifico(),
        "winner": position.winner(),
        "legal": legal,
    });
    if let Some(lives) = position.lives() {
        answer["lives"] = json!(lives);
    }
    answer
}
