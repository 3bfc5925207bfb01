use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Cause, RoomError};

/// Without vowels a code spells no word, and has no I or O to mistake for a digit.
const CONSONANTS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

/// What is rude even without its vowels, in English or Spanish.
const RUDE: &[&str] = &[
    "BCH", "BTC", "CCK", "CLT", "CMS", "CNT", "DCK", "DMN", "FCK", "FGG", "FGS", "FGT", "FK", "FX", "HDP",
    "JDR", "JZZ", "KK", "KNT", "MLF", "MRD", "NG", "NZ", "PNS", "PRN", "PSS", "PTM", "RTRD", "SCK", "SHT",
    "SLT", "SPC", "SX", "TTS", "TWT", "VGN", "VRG", "WHR", "WNK", "WTF", "XXX",
];

/// The four letters that name a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 4]);

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        loop {
            let code = Self([(); 4].map(|()| CONSONANTS[rng.random_range(0..CONSONANTS.len())]));
            if !RUDE.iter().any(|rude| code.as_str().contains(rude)) {
                return code;
            }
        }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII")
    }
}

impl FromStr for Code {
    type Err = RoomError;

    fn from_str(typed: &str) -> Result<Self, RoomError> {
        Ok(typed.parse::<Invitation>()?.code)
    }
}

impl TryFrom<String> for Code {
    type Error = RoomError;

    fn try_from(typed: String) -> Result<Self, RoomError> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.as_str().into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A way into a room as someone typed or pasted it: a code or a link, with or without the recovery
/// code of a seat.
#[derive(Clone, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub recovery: Option<String>,
}

impl Invitation {
    const RECOVERY_LENGTH: usize = 12;

    /// About 52 bits, which the limit on wrong codes puts out of reach.
    pub fn random_recovery(rng: &mut impl Rng) -> String {
        (0..Self::RECOVERY_LENGTH)
            .map(|_| char::from(CONSONANTS[rng.random_range(0..CONSONANTS.len())]))
            .collect()
    }
}

/// The letters and digits in capitals, full-width ones too.
pub(super) fn signs(typed: &str) -> String {
    let narrow = |sign| match sign {
        'Ａ'..='ｚ' => char::from((u32::from(sign) - 0xFEE0) as u8),
        _ => sign,
    };
    let filler = |sign: &char| {
        sign.is_whitespace()
            || sign.is_ascii_punctuation()
            || matches!(sign, '\u{200B}'..='\u{206F}' | '«' | '»' | '\u{FEFF}')
    };
    typed.chars().map(narrow).filter(|sign| !filler(sign)).map(|sign| sign.to_ascii_uppercase()).collect()
}

impl FromStr for Invitation {
    type Err = RoomError;

    fn from_str(typed: &str) -> Result<Self, RoomError> {
        let typed = typed.to_ascii_uppercase();
        let letters = match typed.rsplit_once("/R/") {
            None if typed.contains('/') => String::new(),
            None => signs(&typed),
            // A link may come inside a message, and with a query that an app has added.
            Some((_, rest)) => {
                let link = rest.split_whitespace().next().unwrap_or("");
                let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
                let recovery =
                    Some(signs(fragment)).filter(|recovery| recovery.len() == Self::RECOVERY_LENGTH);
                signs(address.split('?').next().unwrap_or("")) + recovery.as_deref().unwrap_or("")
            }
        };
        let all_letters = letters.bytes().all(|sign| sign.is_ascii_uppercase());
        match letters.as_bytes().split_first_chunk() {
            Some((&code, rest)) if all_letters && [0, Self::RECOVERY_LENGTH].contains(&rest.len()) => {
                Ok(Self { code: Code(code), recovery: (!rest.is_empty()).then(|| letters[4..].into()) })
            }
            _ => Err(Cause::BadCode.into()),
        }
    }
}
