use serde::{Deserialize, Serialize};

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

/// The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub ones: Ones,
    pub calza: bool,
    pub spot_on: bool,
    pub palifico: bool,
}

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Dudo,
    SpotOn,
    Pirate,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Dudo, Self::SpotOn, Self::Pirate];

    pub fn rules(self) -> Rules {
        let plain = |ones| Rules { ones, ..Rules::default() };
        match self {
            Self::Classic => plain(Ones::Classic),
            Self::Dudo => Rules { calza: true, palifico: true, ..plain(Ones::Aces) },
            Self::SpotOn => Rules { spot_on: true, ..plain(Ones::Aces) },
            Self::Pirate => plain(Ones::Always),
        }
    }
}
