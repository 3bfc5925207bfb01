//! Reduces a name to what a reader sees, so that two which read alike compare equal.

/// Greek and Cyrillic letters that pass for Latin ones in either letter case, and those Latin letters.
const LOOKALIKES: (&str, &str) = ("αβεζηικμνορτυχавекмнорстухіјѕ", "abezhikmnoptyxabekmhopctyxijs");

pub(super) fn appearance(name: &str) -> String {
    // Normalising would make an acute accent that stands for an apostrophe into a space and a mark.
    let visible: String = name.chars().filter(|&sign| !is_invisible(sign)).map(plain).collect();
    let folded: String = normalised(&visible).chars().flat_map(char::to_lowercase).map(plain).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default-ignorable characters, and the blank Braille pattern. Some belong in a name, as a
/// joiner does in an emoji, but they do not make one.
pub(super) fn is_invisible(sign: char) -> bool {
    matches!(
        u32::from(sign),
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F
            | 0x202A..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0
            | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF
    )
}

fn plain(sign: char) -> char {
    match sign {
        '’' | '‘' | 'ʼ' | 'ʻ' | '′' | '`' | '´' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        'ς' => 'σ',
        _ => {
            let mut pairs = LOOKALIKES.0.chars().zip(LOOKALIKES.1.chars());
            pairs.find(|&(foreign, _)| foreign == sign).map_or(sign, |(_, latin)| latin)
        }
    }
}

/// As NFKD, which parts each accent from its letter and makes wide or styled letters plain.
#[cfg(not(target_arch = "wasm32"))]
fn normalised(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

#[cfg(target_arch = "wasm32")]
fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}
