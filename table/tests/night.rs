//! Standings and awards.

mod common;

use common::{person, reloaded};
use serde_json::{Value, json};
use table::{
    Table, TableView,
    night::{Award, Night},
};

fn game(rules: Value, dice: [u8; 3], rounds: Value, guesses: Value) -> TableView {
    let format = if rules["loss"].is_null() { 1 } else { 2 };
    let record = json!({"format": format, "rules": rules, "dice": dice, "opener": 0, "rounds": rounds});
    let players = ["Ana", "Ben", "Cho"].map(person);
    let save =
        json!({"format": 1, "players": players, "seed": vec![0; 32], "record": record, "guesses": guesses});
    let view = serde_json::from_value::<Table>(save).unwrap().view(None);
    assert!(view.game.position().winner().is_some());
    view
}

/// Ana's bluff gets past Ben, and Cho catches his raise. Then Ana's fair bid meets no die at all.
fn won_by_cho() -> TableView {
    let rounds = json!([
        {"cups": [[2], [3], [4, 5]], "moves": [[0, "3x6"], [1, "4x6"], [2, "liar"]]},
        {"cups": [[5], [], [2, 3]], "moves": [[2, "1x2"], [0, "1x4"], [2, "liar"]]}]);
    let guess = json!({"round": 1, "seat": 1, "bid": "1x4", "ones_bid": false, "verdict": "bluff"});
    game(json!({}), [1, 1, 2], rounds, json!([guess]))
}

/// The bid is met exactly, so Ben and Cho go out together.
fn won_by_ana() -> TableView {
    let rounds = json!([{"cups": [[2], [3], [4]], "moves": [[0, "1x2"], [1, "liar"]]}]);
    game(json!({"loss": "difference"}), [1; 3], rounds, json!([]))
}

fn table_of(night: &Night) -> Vec<(usize, &str, u32, u32)> {
    let rows = night.standings().into_iter();
    rows.map(|(place, row)| (place, row.player.name().unwrap(), row.wins, row.points)).collect()
}

#[test]
fn wins_come_first_then_rivals_outlasted_and_equals_share_a_place() {
    let mut night = Night::default();
    night.note_game(&won_by_ana());
    assert_eq!(table_of(&night), [(1, "Ana", 1, 2), (2, "Ben", 0, 0), (2, "Cho", 0, 0)]);
    night.note_game(&won_by_cho());
    assert_eq!(table_of(&night), [(1, "Ana", 1, 3), (2, "Cho", 1, 2), (3, "Ben", 0, 0)]);
    assert_eq!(reloaded(&night), night);
}

#[test]
fn each_award_comes_with_the_moment_that_earned_it() {
    let mut night = Night::default();
    night.note_game(&won_by_ana());
    assert!(night.awards().iter().all(|&(award, ..)| award == Award::Unluckiest));
    night.note_game(&won_by_cho());
    let awards: Vec<_> = night
        .awards()
        .into_iter()
        .map(|(award, by, at)| {
            (award, by.player.name().unwrap(), at.game, at.round, at.bid.to_string(), at.percent)
        })
        .collect();
    // With 1s wild a hidden die counts one time in three: 1/27 for three of three, and 5/9 for one of two.
    assert_eq!(
        awards,
        [
            (Award::BoldestBluff, "Ana", 2, 0, "3x6".into(), 4),
            (Award::BestCaller, "Cho", 2, 1, "1x4".into(), 67),
            (Award::Unluckiest, "Ana", 2, 1, "1x4".into(), 56),
            (Award::SharpestGhost, "Ben", 2, 1, "1x4".into(), 30),
        ]
    );
}
