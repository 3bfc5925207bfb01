//! Prints how often Balanced beats Relaxed.

#[path = "../tests/common/mod.rs"]
mod common;

use engine::Preset;

const GAMES: u64 = 6000;

fn main() {
    for preset in Preset::ALL {
        for seats in [2, 6] {
            let share = common::balanced_share(preset.rules(), seats, GAMES);
            let margin = 1.96 * (share * (1.0 - share) / GAMES as f64).sqrt();
            println!("{preset:?}, {seats} seats: {:.1}% ± {:.1}", share * 100.0, margin * 100.0);
        }
    }
}
