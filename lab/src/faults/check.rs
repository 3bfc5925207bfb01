//! Judges all that the players of one game were told, against how the game ended.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Record, Seat, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::network::Exchange;

pub(super) struct History {
    /// The host's view when all was over.
    pub(super) end: Value,
    pub(super) ais: usize,
    pub(super) stall: Option<String>,
    pub(super) witnesses: Vec<Witness>,
}

pub(super) struct Witness {
    pub(super) seat: Seat,
    pub(super) token: String,
    pub(super) exchanges: Vec<Exchange>,
    pub(super) pushes: Vec<Value>,
}

macro_rules! ensure {
    ($holds:expr, $($breach:tt)+) => {
        if !$holds {
            return Err(format!($($breach)+));
        }
    };
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

/// Gives the number of moves in the game, or the first breach.
pub(super) fn check(history: &History) -> Result<usize, String> {
    let History { end, ais, stall, witnesses } = history;
    let record = Record::deserialize(&end["game"]).map_err(|_| format!("the game is gone: {end}"))?;
    // The engine refuses a move out of turn, so this also finds an AI turn played twice.
    let game = View::from_record(&record).map_err(|why| format!("the engine refuses the game: {why}"))?;
    let rounds = list(&end["game"]["rounds"]);
    let mut progress = BTreeMap::new();
    for witness in witnesses {
        check_answers(witness, rounds)?;
        let answers = witness.exchanges.iter().filter(|exchange| exchange.request["token"].is_string());
        let answers = answers.map(|exchange| (&exchange.answer, &exchange.answer));
        for (message, view) in answers.chain(witness.pushes.iter().map(|push| (push, &push["room"]))) {
            let text = message.to_string();
            let secret =
                witnesses.iter().any(|holder| text.contains(&holder.token)) || text.contains("\"seed\"");
            ensure!(!secret, "seat {} was sent a secret", witness.seat);
            if view["game"].is_object() {
                let (version, reached) = (number(&view["version"]), check_view(witness.seat, view, rounds)?);
                ensure!(
                    *progress.entry(version).or_insert(reached) == reached,
                    "version {version} was two games"
                );
            }
        }
    }
    ensure!(progress.values().is_sorted(), "a later version went back on an earlier one");
    let counts = [list(&end["members"]).len(), list(&end["chairs"]).len(), number(&end["game_number"])];
    ensure!(
        counts == [witnesses.len(), witnesses.len() + ais, 1],
        "members, chairs and games came to {counts:?}"
    );
    ensure!(stall.is_none() && game.position().winner().is_some(), "the game did not finish: {stall:?}");
    Ok(rounds.iter().map(|round| list(&round["moves"]).len()).sum())
}

/// A seat's moves in the record are exactly those that were acknowledged to it.
fn check_answers(Witness { seat, token, exchanges, .. }: &Witness, rounds: &[Value]) -> Result<(), String> {
    let mut acknowledged = BTreeSet::new();
    for Exchange { request, status, answer } in exchanges {
        let command = &request["command"];
        let may_be_late = command["round"].is_number() && answer["error"] == "stale";
        ensure!(*status == 200 || may_be_late, "seat {seat} got {answer} for {command}");
        ensure!(request["key"].is_null() || answer["token"] == *token, "seat {seat} was let in twice");
        if command["type"] == "move" {
            let (round, after) = (number(&command["round"]), number(&command["after"]));
            let kept = rounds
                .get(round)
                .is_some_and(|round| round["moves"][after] == json!([seat, command["move"]]));
            ensure!(kept || *status != 200, "seat {seat}'s acknowledged {command} was lost");
            ensure!(!kept || *status == 200, "seat {seat}'s refused {command} was played");
            acknowledged.extend(kept.then_some((round, after)));
        }
    }
    let played =
        rounds.iter().flat_map(|round| list(&round["moves"])).filter(|made| made[0] == *seat).count();
    ensure!(played == acknowledged.len(), "seat {seat} has a move that it never made");
    Ok(())
}

/// A view shows the start of the final game, and no cup too soon. Gives how far it had got.
fn check_view(seat: Seat, view: &Value, rounds: &[Value]) -> Result<(usize, usize), String> {
    let mut reached = (2 * number(&view["from_round"]), 0);
    for (index, seen) in (number(&view["from_round"])..).zip(list(&view["game"]["rounds"])) {
        let (moves, last) = (list(&seen["moves"]), rounds.get(index).unwrap_or(&Value::Null));
        ensure!(
            list(&last["moves"]).starts_with(moves),
            "seat {seat} saw a move in round {index} that was undone"
        );
        let lifted = moves.last().is_some_and(|made| made[1] == "liar" || made[1] == "calza");
        for (owner, cup) in list(&seen["cups"]).iter().enumerate().filter(|(_, cup)| !cup.is_null()) {
            ensure!(lifted || owner == seat, "seat {seat} saw cup {owner} during round {index}");
            let in_the_end = &last["cups"][owner];
            ensure!(in_the_end.is_null() || in_the_end == cup, "cup {owner} changed in round {index}");
        }
        reached = if lifted { (2 * index + 2, 0) } else { (2 * index + 1, moves.len()) };
    }
    Ok(reached)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(version: u64, cups: Value, moves: Value) -> Value {
        let game = json!({"format": 1, "dice": [1, 1], "opener": 0, "seat": 0, "rounds": [{"cups": cups, "moves": moves}]});
        json!({"version": version, "game": game, "members": [0], "chairs": [0, 1], "game_number": 1})
    }

    fn sound_history() -> History {
        let command = json!({"type": "move", "round": 0, "after": 0, "move": "1x4"});
        let answer = view(4, json!([[4], null]), json!([[0, "1x4"]]));
        let pushes = vec![json!({"room": view(3, json!([[4], null]), json!([]))}), json!({"room": answer})];
        let exchanges =
            vec![Exchange { request: json!({"token": "hush", "command": command}), status: 200, answer }];
        let end = view(5, json!([[4], [2]]), json!([[0, "1x4"], [1, "liar"]]));
        History {
            end,
            ais: 1,
            stall: None,
            witnesses: vec![Witness { seat: 0, token: "hush".into(), exchanges, pushes }],
        }
    }

    fn round(view: &mut Value) -> &mut Value {
        &mut view["game"]["rounds"][0]
    }

    fn push(history: &mut History, index: usize) -> &mut Value {
        &mut history.witnesses[0].pushes[index]["room"]
    }

    #[test]
    fn each_kind_of_breach_is_found() {
        assert_eq!(check(&sound_history()), Ok(2));
        type Damage = fn(&mut History);
        let breaches: [(Damage, &str); 12] = [
            (|all| round(&mut all.end)["moves"][0][1] = "1x5".into(), "was lost"),
            (
                |all| round(&mut all.end)["moves"] = json!([[0, "1x4"], [1, "1x5"], [1, "1x6"]]),
                "engine refuses",
            ),
            (|all| all.end["chairs"] = json!([0, 1, 2]), "chairs"),
            (|all| all.witnesses[0].exchanges.clear(), "never made"),
            (|all| all.witnesses[0].exchanges[0].status = 409, "got"),
            (|all| round(push(all, 0))["cups"][1] = json!([2]), "saw cup 1"),
            (|all| round(push(all, 0))["cups"][0] = json!([6]), "cup 0 changed"),
            (|all| round(push(all, 1))["moves"] = json!([[0, "1x4"], [1, "2x4"]]), "undone"),
            (|all| push(all, 0)["version"] = 4.into(), "two games"),
            (|all| push(all, 0)["version"] = 9.into(), "went back"),
            (|all| push(all, 0)["note"] = "hush".into(), "secret"),
            (|all| all.end = push(all, 1).clone(), "did not finish"),
        ];
        for (damage, breach) in breaches {
            let mut history = sound_history();
            damage(&mut history);
            let found = check(&history).unwrap_err();
            assert!(found.contains(breach), "{found}");
        }
    }
}
