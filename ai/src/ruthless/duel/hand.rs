//! What the duel's net needs to know of a cup.

use engine::{Cup, Face, MAX_DICE};

use crate::ruthless::{CHOICES, inputs::COUNTS};

/// From none of a face to a cup full.
pub const HOLDINGS: usize = MAX_DICE as usize + 1;
pub(super) const TRAITS: usize = 5;

/// A number for each choice, by how many dice a hand has of that choice's face.
pub type ByHolding = [[f32; CHOICES]; HOLDINGS];

#[derive(Clone, Copy)]
pub struct Hand {
    /// By face, with wild 1s.
    pub held: [u8; 6],
    /// By face, the most that it holds of any lower face, and of any higher.
    best_lower: [u8; 6],
    best_higher: [u8; 6],
}

impl Hand {
    pub fn new(cup: &Cup, ones_wild: bool) -> Self {
        let held = Face::ALL.map(|face| cup.matching(face, ones_wild));
        let most = |faces: &[u8]| faces.iter().copied().fold(0, u8::max);
        Self {
            held,
            best_lower: std::array::from_fn(|face| most(&held[..face])),
            best_higher: std::array::from_fn(|face| most(&held[face + 1..])),
        }
    }

    /// What else can make a hand like a face, besides holding it. It takes the faces of the last two bids.
    #[inline]
    pub(super) fn traits(&self, face: usize, [standing, own]: [usize; 2]) -> [usize; TRAITS] {
        [self.best_lower[face], self.best_higher[face], self.held[0], self.held[standing], self.held[own]]
            .map(usize::from)
    }

    /// This hand's number for each choice.
    #[inline]
    pub fn pick(&self, table: &ByHolding, standing_face: usize) -> [f32; CHOICES] {
        let mut numbers = table[usize::from(self.held[standing_face])];
        for (face, &held) in self.held.iter().enumerate() {
            let bids = face * COUNTS..(face + 1) * COUNTS;
            numbers[bids.clone()].copy_from_slice(&table[usize::from(held)][bids]);
        }
        numbers
    }

    /// Adds each number where [`Self::pick`] would find it.
    #[inline]
    pub fn add(&self, numbers: &[f32; CHOICES], table: &mut ByHolding, standing_face: usize) {
        for (face, &held) in self.held.iter().enumerate() {
            for choice in face * COUNTS..(face + 1) * COUNTS {
                table[usize::from(held)][choice] += numbers[choice];
            }
        }
        for choice in 6 * COUNTS..CHOICES {
            table[usize::from(self.held[standing_face])][choice] += numbers[choice];
        }
    }
}
