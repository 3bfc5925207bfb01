//! `dice-lab`: the engine and the AI for outside programs, one JSON object a line.

mod bot;
mod lines;
mod replay;

use std::{io, process::ExitCode};

use ai::{Character, Level};
use clap::{Parser, Subcommand};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

/// Tools for Liar's Dice. Each command reads one JSON object a line on standard input and
/// answers each with one line.
#[derive(Parser)]
#[command(name = "dice-lab", version)]
struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Take a game record; answer with where the game stands and each seat's legal moves
    Replay,
    /// Take a seat's view; answer with the chance of each move
    Bot {
        /// relaxed or balanced
        #[arg(long, value_parser = by_name::<Level>)]
        level: Level,
        /// nori, mochi, yuzu, taro or miso; all five play their level's plain game
        #[arg(long, value_parser = by_name::<Character>)]
        character: Option<Character>,
    },
}

fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.trim().to_lowercase().into_deserializer())
}

fn main() -> ExitCode {
    let served = match Options::parse().command {
        Command::Replay => lines::serve(|view| Ok(replay::answer(view))),
        Command::Bot { level, character: _ } => lines::serve(|view| bot::answer(view, level)),
    };
    match served {
        // A reader that has had enough, such as `head`, is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("dice-lab: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
