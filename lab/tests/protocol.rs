use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

/// A running `dice-lab` whose input stays open, so an answer that is not flushed never comes.
struct Lab(Child, BufReader<ChildStdout>);

impl Lab {
    fn start(arguments: &[&str]) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_dice-lab"))
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn ask_raw(&mut self, line: &[u8]) -> Value {
        self.0.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    fn ask(&mut self, line: &Value) -> Value {
        self.ask_raw(line.to_string().as_bytes())
    }

    fn finish(mut self) {
        assert!(self.0.wait().unwrap().success());
    }
}

fn example(moves: Value) -> Value {
    json!({"format": 1, "rules": {"ones": "classic", "calza": true, "spot_on": false, "palifico": false},
           "dice": [5, 5, 5], "opener": 0,
           "rounds": [{"cups": [[1,2,4,4,6], [2,3,4,4,5], [2,3,3,5,6]], "moves": moves}]})
}

fn view(seat: usize) -> Value {
    let mut view = example(json!([[0, "3x4"]]));
    view["seat"] = json!(seat);
    for other in (0..3).filter(|&other| other != seat) {
        view["rounds"][0]["cups"][other] = json!(null);
    }
    view
}

#[test]
fn replay_says_where_the_game_stands_or_where_it_went_wrong() {
    let mut lab = Lab::start(&["replay"]);
    assert_eq!(
        lab.ask(&example(json!([[0, "3x4"], [1, "4x4"], [2, "4x6"], [0, "liar"]]))),
        json!({"dice": [5, 5, 4], "turn": 2, "palifico": false, "winner": null, "legal": [[], [], []]})
    );
    assert_eq!(lab.ask(&example(json!([[0, "15x5"]])))["legal"], json!([[], ["15x6", "liar"], ["calza"]]));
    assert_eq!(
        lab.ask(&example(json!([[0, "3x4"], [1, "3x3"]]))),
        json!({"error": "the bid does not raise the standing bid", "round": 0, "move": 1})
    );
    lab.finish();
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let mut lab = Lab::start(&["replay"]);
    for line in
        [&b""[..], b"{", b"[]", b"{\"format\": 1}", b"\xff\xfe", &b"[".repeat(1000), &b" ".repeat(5 << 20)]
    {
        assert!(lab.ask_raw(line)["error"].is_string());
        assert_eq!(lab.ask(&example(json!([])))["turn"], 0);
    }
    assert_eq!(lab.ask_raw(format!("\u{feff}{}\r", example(json!([]))).as_bytes())["turn"], 0);
    lab.finish();
}

#[test]
fn the_bot_gives_the_apps_policy_whatever_came_before() {
    let mut lab = Lab::start(&["bot", "--level", "Ruthless", "--character", "nori"]);
    let answer = lab.ask(&view(1));
    let parsed = engine::View::from_record(&serde_json::from_value(view(1)).unwrap()).unwrap();
    let policy = ai::policy(&parsed, ai::Level::Ruthless, Some(ai::Character::Nori)).unwrap();
    assert_eq!(answer["policy"].as_object().unwrap().len(), policy.chances().len());
    for (action, chance) in policy.chances() {
        assert!((answer["policy"][action.unwrap().to_string()].as_f64().unwrap() - chance).abs() < 1e-12);
    }

    assert_eq!(lab.ask(&view(2)), json!({"policy": {"pass": 1.0}}));
    assert!(lab.ask(&example(json!([])))["error"].as_str().unwrap().contains("seat"));
    assert_eq!(lab.ask(&view(1)), answer);
    lab.finish();
}

#[test]
fn an_unknown_level_names_the_known_ones() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_dice-lab")).args(["bot", "--level", "cruel"]).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("`relaxed`, `balanced`, `ruthless`"));
}
