use std::fmt;

use serde::{Deserialize, Serialize};

/// What a person is called: 1 to [`Name::LIMIT`] characters of any script, on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("a name cannot be blank")]
    Blank,
    #[error("a name has at most {} characters", Name::LIMIT)]
    TooLong,
}

impl Name {
    pub const LIMIT: usize = 20;

    /// Takes a name as it was typed or pasted: stray spaces and control characters are dropped.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let kept: String = typed.chars().filter(|&sign| sign.is_whitespace() || !is_control(sign)).collect();
        let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().all(is_invisible) {
            Err(NameError::Blank)
        } else if name.chars().count() > Self::LIMIT {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ by letter case at most.
    pub fn matches(&self, other: &str) -> bool {
        self.0.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
    }

    /// This name, with a number after it if it matches one that is `taken`.
    pub fn apart_from(self, taken: &[&str]) -> Self {
        let numbered = (2..).map(|number| {
            let stem: String = self.0.chars().take(Self::LIMIT - 3).collect();
            Self(format!("{} {number}", stem.trim_end()))
        });
        let mut candidates = [self.clone()].into_iter().chain(numbered);
        candidates
            .find(|name| !taken.iter().any(|other| name.matches(other)))
            .expect("numbers do not run out")
    }
}

/// Includes the marks that would reverse the sentence around a name, and the mark of a misread file.
fn is_control(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{200B}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFD}')
}

/// Joiners and the like belong in some names, but do not make one.
fn is_invisible(sign: char) -> bool {
    matches!(
        sign,
        ' ' | '\u{AD}' | '\u{200C}'..='\u{200F}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}'
    )
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(typed: String) -> Result<Self, NameError> {
        Self::new(&typed)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
