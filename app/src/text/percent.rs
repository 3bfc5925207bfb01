/// Only a certainty reads as 0% or 100%.
pub(crate) fn percent(chance: impl Into<f64>) -> String {
    let chance = chance.into();
    match (chance * 100.0).round() as u8 {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}
