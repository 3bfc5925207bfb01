use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Bid, NotationError};

/// A move that ends the round and lifts the cups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Liar,
    SpotOn,
    Calza,
}

impl Call {
    pub const ALL: [Self; 3] = [Self::Liar, Self::SpotOn, Self::Calza];

    fn notation(self) -> &'static str {
        match self {
            Self::Liar => "liar",
            Self::SpotOn => "spot_on",
            Self::Calza => "calza",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Move {
    Bid(Bid),
    Call(Call),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => bid.fmt(f),
            Self::Call(call) => f.write_str(call.notation()),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match Call::ALL.into_iter().find(|call| call.notation() == text) {
            Some(call) => Ok(Self::Call(call)),
            None => text.parse().map(Self::Bid),
        }
    }
}

impl TryFrom<String> for Move {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Move> for String {
    fn from(action: Move) -> Self {
        action.to_string()
    }
}
