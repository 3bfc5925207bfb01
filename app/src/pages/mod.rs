mod home;
mod not_found;
mod rules_form;
mod solo;
mod solo_setup;

pub(crate) use home::Home;
pub(crate) use not_found::NotFound;
pub use not_found::NotFoundHook;
pub(crate) use solo::Solo;
