use ai::{Character, Level};
use serde::{Deserialize, Serialize};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// The one person of a solo game, who needs no name.
    You,
    Ai {
        character: Character,
        level: Level,
    },
}

impl Player {
    pub fn character(&self) -> Option<Character> {
        match self {
            Self::Ai { character, .. } => Some(*character),
            Self::You => None,
        }
    }

    pub(crate) fn is_person(&self) -> bool {
        self.character().is_none()
    }
}
