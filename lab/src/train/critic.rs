//! What a bid tends to earn, by facts that only the trainer knows. It steadies training, and is not shipped.

const TABLES: usize = 3;
const MARGINS: usize = 7;
const DOUBTS: usize = 8;
const FILES: usize = TABLES * MARGINS * DOUBTS;
/// What is left of the old batches after each new one.
const MEMORY: f32 = 0.98;

pub(super) type Tally = super::tally::Tally<FILES>;

#[derive(Default)]
pub(super) struct Critic(Tally);

impl Critic {
    /// By the size of the table, the dice that the bid truly has to spare, and its chance by the next player's cup.
    pub(super) fn file(rivals: usize, spare: i32, chance_to_next: f32) -> usize {
        let doubt = ((chance_to_next * DOUBTS as f32) as usize).min(DOUBTS - 1);
        ((rivals.min(TABLES) - 1) * MARGINS + (spare.clamp(-3, 3) + 3) as usize) * DOUBTS + doubt
    }

    pub(super) fn worth(&self, file: usize) -> f32 {
        self.0.mean(file, 3.0)
    }

    pub(super) fn learn(&mut self, batch: &Tally) {
        self.0.fade(MEMORY);
        self.0.merge(batch);
    }
}
