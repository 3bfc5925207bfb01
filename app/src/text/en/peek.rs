use std::time::Duration;

pub(crate) const HOLD: &str = "Hold to peek";
pub(crate) const HIDE: &str = "Hide the dice";

pub(crate) fn show_for(time: Duration) -> String {
    format!("Show for {} seconds", time.as_secs())
}

pub(crate) fn briefly(time: Duration) -> String {
    format!("{} s", time.as_secs())
}
