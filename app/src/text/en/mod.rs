//! English.

pub(crate) mod cast;
pub(crate) mod common;
pub(crate) mod cup;
pub(crate) mod daily;
pub(crate) mod ghost;
mod grammar;
pub(crate) mod home;
pub(crate) mod lesson;
pub(crate) mod pass;
pub(crate) mod peek;
pub(crate) mod play;
pub(crate) mod puzzle;
pub(crate) mod rating;
pub(crate) mod reasons;
pub(crate) mod record;
pub(crate) mod reveal;
pub(crate) mod review;
pub(crate) mod rivals;
pub(crate) mod room;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod share;
pub(crate) mod spoken;
pub(crate) mod talk;
pub(crate) mod tour;
pub(crate) mod trouble;
