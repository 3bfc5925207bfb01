//! The game loop that every way to play drives: who sits where, what a player may do, and what
//! falls due next. Time and randomness are passed in.

mod command;
mod draft;
mod pace;
mod player;
mod save;
mod seed;
mod state;
mod version;
mod view;

pub use command::{Command, Moment, Refusal};
pub use draft::Draft;
pub use pace::Pace;
pub use player::Player;
pub use seed::Seed;
pub use state::Table;
pub use version::Version;
pub use view::TableView;
