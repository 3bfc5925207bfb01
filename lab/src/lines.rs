//! The line protocol that the commands share.

use std::io::{self, BufRead, Read, Write};

use engine::{Record, RecordError, View};
use serde::Serialize;
use serde_json::{Value, json};

/// Hundreds of times the longest real game.
const MAX_LINE_BYTES: usize = 4 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Serialize)]
pub(crate) struct Refusal {
    error: String,
    round: Option<usize>,
    #[serde(rename = "move")]
    move_index: Option<usize>,
}

impl Refusal {
    pub(crate) fn new(error: impl Into<String>) -> Self {
        Self { error: error.into(), round: None, move_index: None }
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self { error: error.to_string(), round: error.round(), move_index: error.move_index() }
    }
}

/// Answers each line of standard input until it ends.
pub(crate) fn serve(answer: impl Fn(&View) -> Result<Value, Refusal>) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    loop {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let reply = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Refusal::new(format!("the line is over {} MiB", MAX_LINE_BYTES >> 20)))
        } else {
            read(&line).and_then(|view| answer(&view))
        };
        writeln!(output, "{}", reply.unwrap_or_else(|refusal| json!(refusal)))?;
        output.flush()?;
    }
}

fn read(line: &[u8]) -> Result<View, Refusal> {
    let record: Record = serde_json::from_slice(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line))
        .map_err(|why| Refusal::new(format!("not a game record on one line of UTF-8 JSON: {why}")))?;
    Ok(View::from_record(&record)?)
}
