//! A program that speaks the bot protocol.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use ai::Policy;
use engine::{Move, View};
use serde::Deserialize;

const LONGEST_ANSWER: u64 = 1 << 20;

pub(super) struct Outside {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

#[derive(Deserialize)]
struct Answer {
    policy: BTreeMap<String, f64>,
}

impl Outside {
    pub(super) fn start(command: &[String]) -> Result<Self, String> {
        let started = Command::new(&command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = started.map_err(|why| format!("cannot start {}: {why}", command[0]))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, asked), (answered, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        // On a thread of its own, as a program that hangs can block a write too.
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            for question in asked {
                let mut line = Vec::new();
                let heard = input
                    .write_all(question.as_bytes())
                    .and_then(|()| output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line));
                if !heard.is_ok_and(|length| length > 0) || answered.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self { child, questions, answers })
    }

    /// An error says why the program forfeits.
    pub(super) fn policy(&self, view: &View, timeout: Duration) -> Result<Policy, String> {
        _ = self
            .questions
            .send(serde_json::to_string(&view.to_record()).map_err(|why| why.to_string())? + "\n");
        let line = self.answers.recv_timeout(timeout).map_err(|why| match why {
            RecvTimeoutError::Timeout => format!("it gave no answer within {} ms", timeout.as_millis()),
            RecvTimeoutError::Disconnected => "it stopped without answering".into(),
        })?;
        let quoted = || String::from_utf8_lossy(&line).trim().chars().take(120).collect::<String>();
        let Answer { policy } =
            serde_json::from_slice(&line).map_err(|_| format!("its answer is not a policy: {}", quoted()))?;
        if policy.values().any(|&chance| chance < 0.0) || (policy.values().sum::<f64>() - 1.0).abs() > 0.01 {
            return Err(format!("its chances do not sum to 1: {}", quoted()));
        }

        let (position, seat) = (view.position(), view.seat().unwrap_or(0));
        let legal = |name: &str| match name {
            "pass" if position.turn() == Some(seat) => Err("nobody passes on turn".into()),
            "pass" => Ok(None),
            _ => {
                let action = name.parse::<Move>().map_err(|why| why.to_string())?;
                position.check(seat, action).map(|()| Some(action)).map_err(|why| why.to_string())
            }
        };
        let offered = policy.iter().filter(|(_, chance)| **chance > 0.0);
        let weights = offered.map(|(name, &chance)| {
            Ok((legal(name).map_err(|why: String| format!("it played {name:?}, but {why}"))?, chance))
        });
        weights.collect::<Result<_, String>>().map(Policy::in_proportion)
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
