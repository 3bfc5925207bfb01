use serde::{Deserialize, Serialize};

use crate::{MAX_LIVES, SetupError};

/// What the 1s do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ones {
    /// Wild until anyone bids 1s.
    #[default]
    Classic,
    /// Always wild, and a bid on 1s is worth double.
    Aces,
    Always,
    Off,
}

impl Ones {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Aces, Self::Always, Self::Off];
}

/// What a lost call costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    #[default]
    Die,
    /// As many dice as the bid was out by. A bid that is met exactly costs everyone else one.
    Difference,
    /// One of [`Rules::lives`]. The dice all go with the last.
    Life,
}

impl Loss {
    pub const ALL: [Self; 3] = [Self::Die, Self::Difference, Self::Life];
}

/// The default is the classic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Rules {
    pub ones: Ones,
    pub calza: bool,
    pub spot_on: bool,
    pub palifico: bool,
    pub loss: Loss,
    /// What each seat starts with under [`Loss::Life`].
    pub lives: u8,
    /// Palifico comes once for each player, never with two left, and allows no exact call.
    pub strict_palifico: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            ones: Ones::Classic,
            calza: false,
            spot_on: false,
            palifico: false,
            loss: Loss::Die,
            lives: 2,
            strict_palifico: false,
        }
    }
}

impl Rules {
    /// Whether a reader of record format 1 would misjudge a game with these.
    pub fn need_format_2(self) -> bool {
        self.loss != Loss::Die || self.strict_palifico
    }

    /// Lives that play no part go back to their default, so that two sets that play alike are equal.
    pub fn checked(self) -> Result<Self, SetupError> {
        match self.lives {
            1..=MAX_LIVES if self.loss == Loss::Life => Ok(self),
            1..=MAX_LIVES => Ok(Self { lives: Self::default().lives, ..self }),
            _ => Err(SetupError::Lives),
        }
    }
}

/// The JSON of the rules. An unknown one is refused, since a game would be misjudged without it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    ones: Ones,
    calza: bool,
    spot_on: bool,
    palifico: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strict_palifico: Option<bool>,
}

impl From<Rules> for Written {
    fn from(rules @ Rules { ones, calza, spot_on, palifico, .. }: Rules) -> Self {
        let newer = rules.need_format_2();
        Self {
            ones,
            calza,
            spot_on,
            palifico,
            loss: newer.then_some(rules.loss),
            lives: newer.then_some(rules.lives),
            strict_palifico: newer.then_some(rules.strict_palifico),
        }
    }
}

impl TryFrom<Written> for Rules {
    type Error = SetupError;

    fn try_from(
        written @ Written { ones, calza, spot_on, palifico, .. }: Written,
    ) -> Result<Self, SetupError> {
        let rules = Self {
            ones,
            calza,
            spot_on,
            palifico,
            loss: written.loss.unwrap_or_default(),
            lives: written.lives.unwrap_or(Self::default().lives),
            strict_palifico: written.strict_palifico.unwrap_or_default(),
        };
        rules.checked()
    }
}

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Dudo,
    SpotOn,
    Pirate,
    BoxRules,
    HighStakes,
    TwoLives,
}

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Dudo,
        Self::SpotOn,
        Self::Pirate,
        Self::BoxRules,
        Self::HighStakes,
        Self::TwoLives,
    ];

    pub fn rules(self) -> Rules {
        let plain = |ones| Rules { ones, ..Rules::default() };
        match self {
            Self::Classic => plain(Ones::Classic),
            Self::Dudo => Rules { calza: true, palifico: true, ..plain(Ones::Aces) },
            Self::SpotOn => Rules { spot_on: true, ..plain(Ones::Aces) },
            Self::Pirate => plain(Ones::Always),
            Self::BoxRules => Rules { strict_palifico: true, ..Self::Dudo.rules() },
            Self::HighStakes => Rules { loss: Loss::Difference, ..plain(Ones::Always) },
            Self::TwoLives => Rules { spot_on: true, loss: Loss::Life, ..plain(Ones::Classic) },
        }
    }
}
