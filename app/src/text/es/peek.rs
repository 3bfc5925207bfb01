use std::time::Duration;

pub(crate) const HOLD: &str = "Presiona para mirar";
pub(crate) const HIDE: &str = "Tapar los dados";

pub(crate) fn show_for(time: Duration) -> String {
    format!("Mostrar {} segundos", time.as_secs())
}

pub(crate) fn briefly(time: Duration) -> String {
    format!("{} s", time.as_secs())
}
