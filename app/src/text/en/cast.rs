//! The five characters, in their own voices.

use ai::Character;

use crate::text::nouns::Occasion;

pub(crate) fn profile(character: Character) -> &'static str {
    match character {
        Character::Nori => "Careful, and mostly honest.",
        Character::Mochi => "Bluffs, and bids big when the dice are thin.",
        Character::Yuzu => "Suspicious: quick to call, and fond of exact calls.",
        Character::Taro => "Patient: follows your face and hides its own.",
        Character::Miso => "Switches faces, and loves a bid on 1s.",
    }
}

/// The lines that a character has for an occasion.
pub(crate) fn talk(character: Character, occasion: Occasion) -> &'static [&'static str] {
    use Character::*;
    use Occasion::*;
    match (character, occasion) {
        (Nori, ModestBid) => &["I’ve counted twice.", "A sensible number.", "Nothing fancy."],
        (Nori, SteepBid) => {
            &["I don’t say this lightly.", "Oh dear. It has come to this.", "I’ve run the numbers. Sadly."]
        }
        (Nori, Won) => &["Just as I calculated.", "Honesty pays."],
        (Nori, Lost) => &["I must have carried a one.", "Noted. It won’t happen again."],
        (Mochi, ModestBid) => &["Just warming up!", "Would this face lie?", "Too easy!"],
        (Mochi, SteepBid) => &["Go big or go home!", "Call me. I dare you!", "Look how many I’ve got!"],
        (Mochi, Won) => &["Ta-da! Never in doubt!", "Squish squish, pay up!"],
        (Mochi, Lost) => &["Worth it!", "I regret nothing!"],
        (Yuzu, ModestBid) => &["I’m watching you.", "I’ll allow it. For now.", "Hm. Suspiciously quiet."],
        (Yuzu, SteepBid) => &["Someone here is lying.", "Don’t think I believe you.", "This smells sour."],
        (Yuzu, Won) => &["I knew it.", "Trust nobody."],
        (Yuzu, Lost) => &["Those dice are in on it.", "I still don’t believe you."],
        (Taro, ModestBid) => &["No hurry.", "One small step.", "After you."],
        (Taro, SteepBid) => &["Still waters…", "The stream carries me.", "We shall see."],
        (Taro, Won) => &["Good things come to those who wait.", "Roots run deep."],
        (Taro, Lost) => &["One die. The season is long.", "Ah well. It will grow back."],
        (Miso, ModestBid) => &["Let’s stir things up.", "A new flavour!", "Just a pinch more."],
        (Miso, SteepBid) => &["Extra spicy!", "Careful, it’s hot!", "Who needs a recipe?"],
        (Miso, Won) => &["Delicious.", "Served piping hot!"],
        (Miso, Lost) => &["Too much salt.", "Oops, I boiled over."],
    }
}
