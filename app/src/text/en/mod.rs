//! English.

pub(crate) mod common;
mod grammar;
pub(crate) mod home;
pub(crate) mod play;
pub(crate) mod reveal;
pub(crate) mod setup;
pub(crate) mod trouble;
