//! The five characters, in their own voices.

use ai::Character;
use table::talk::{Occasion, Remark};

pub(crate) fn remark(remark: Remark) -> String {
    let line = lines(remark.character, remark.occasion)[remark.line];
    line.replace("{faces}", &format!("{}s", remark.face))
}

pub(crate) fn lines(character: Character, occasion: Occasion) -> &'static [&'static str] {
    use Character::*;
    use Occasion::*;
    match (character, occasion) {
        (Nori, Opens) => &["Let’s begin sensibly.", "A careful estimate to start."],
        (Nori, ModestBid) => {
            &["I’ve counted twice.", "A sensible number.", "Nothing fancy.", "Well within the margin."]
        }
        (Nori, SteepBid) => &[
            "I don’t say this lightly.",
            "Oh dear. It has come to this.",
            "I’ve run the numbers. Sadly.",
            "This is outside my comfort zone.",
        ],
        (Nori, SameFace) => {
            &["That’s a lot of talk about {faces}.", "Three bids on {faces}. I’m taking notes."]
        }
        (Nori, BidsOnes) => &["1s. I did read the rules.", "Forgive me: 1s."],
        (Nori, LastDie) => &["One die is at least easy to count.", "I’m rationing now."],
        (Nori, Calls) => &[
            "That doesn’t add up.",
            "I’d like to see the working.",
            "Sorry, but I must audit that.",
            "My sums say no.",
        ],
        (Nori, IsCalled) => &["By all means, check.", "Did I round up? Oh dear.", "Count slowly, please."],
        (Nori, CaughtOut) => {
            &["I must have carried a one.", "It was right on paper.", "I’d like to file a correction."]
        }
        (Nori, BidHeld) => &["Just as I calculated.", "It’s all in the ledger."],
        (Nori, CallWon) => &["Arithmetic never lets me down.", "I take no pleasure in this. Much."],
        (Nori, CallLost) => &["Noted. It won’t happen again.", "I stand corrected."],
        (Nori, WasFooled) => {
            &["That bid of yours was false. And I believed it!", "I took your word for it. How embarrassing."]
        }
        (Nori, Streak) => &["Three in a row. Statistically pleasing.", "I believe this is called a trend."],
        (Nori, Revenge) => &["That balances the books.", "One die, repaid in full."],
        (Nori, GoesOut) => &["I’ll be over here, checking my sums."],
        (Nori, Wins) => &["Slow, steady and neatly wrapped."],

        (Mochi, Opens) => &["Me first! Me first!", "Let’s start with a bang!"],
        (Mochi, ModestBid) => &["Just warming up!", "Would this face lie?", "Too easy!", "Boing! Up we go!"],
        (Mochi, SteepBid) => &[
            "Go big or go home!",
            "Call me. I dare you!",
            "Look how many I’ve got!",
            "Counting is for cowards!",
        ],
        (Mochi, SameFace) => &["Ooh, are we all doing {faces}?", "{faces}! Everybody loves {faces}!"],
        (Mochi, BidsOnes) => &["1s! Because I can!", "Surprise! It’s 1s!"],
        (Mochi, LastDie) => &["One die, zero fear!", "Tiny cup, huge heart!"],
        (Mochi, Calls) => &[
            "Ha! Even I wouldn’t say that!",
            "It takes one to know one!",
            "Cups up! Cups up!",
            "Nope, nope, nope!",
        ],
        (Mochi, IsCalled) => &["No need to lift mine…", "Who, me?", "Ooh, I can’t look!"],
        (Mochi, CaughtOut) => &["Worth it!", "I regret nothing!", "It felt like a day for {faces}."],
        (Mochi, BidHeld) => &["Ta-da! Never in doubt!", "Wait, it was true? I mean, obviously!"],
        (Mochi, CallWon) => &["Squish squish, pay up!", "Leave the fibbing to the experts!"],
        (Mochi, CallLost) => &["Who tells the truth in this game?", "Boo! Honesty is cheating!"],
        (Mochi, WasFooled) => &["You fibbed to me? I’m so proud!", "Hey! Sneaking one past is my thing!"],
        (Mochi, Streak) => &["Three in a row! Somebody stop me!", "I’m on a roll! A rice roll!"],
        (Mochi, Revenge) => &["That’s for squishing me!", "Revenge is sweet, and so am I!"],
        (Mochi, GoesOut) => &["Splat."],
        (Mochi, Wins) => &["Bow before the blob!"],

        (Yuzu, Opens) => &["I’ll start. Nobody move.", "Let’s see who flinches."],
        (Yuzu, ModestBid) => &[
            "I’m watching you.",
            "I’ll allow it. For now.",
            "Hm. Suspiciously quiet.",
            "Make of that what you will.",
        ],
        (Yuzu, SteepBid) => {
            &["Someone here is lying.", "You pushed me to this.", "This smells sour.", "Go on. Doubt me."]
        }
        (Yuzu, SameFace) => &["Funny how everyone has {faces}.", "{faces} again. A conspiracy."],
        (Yuzu, BidsOnes) => &["1s. Explain that.", "Let’s see you hide behind 1s."],
        (Yuzu, LastDie) => &["One die. I don’t trust it either.", "Cornered, and still watching."],
        (Yuzu, Calls) => &["Show me.", "I don’t buy it.", "You blinked.", "Cups up. Nice and slowly."],
        (Yuzu, IsCalled) => {
            &["You suspect me? Me?", "I have nothing to declare.", "So this is how it feels."]
        }
        (Yuzu, CaughtOut) => &["I’ve been framed.", "No comment.", "Someone swapped my dice."],
        (Yuzu, BidHeld) => &["I expect an apology.", "Wrong suspect."],
        (Yuzu, CallWon) => &["I knew it.", "Case closed."],
        (Yuzu, CallLost) => &["Those dice are in on it.", "I still don’t believe you."],
        (Yuzu, WasFooled) => {
            &["That bid was false. I trusted you once. Once!", "You slipped one past me. It’s in your file."]
        }
        (Yuzu, Streak) => &["Three cases, three wins.", "Nothing gets past this peel."],
        (Yuzu, Revenge) => &["I never forget a face.", "Bitter? Yes. Even? Also yes."],
        (Yuzu, GoesOut) => &["This goes all the way to the top."],
        (Yuzu, Wins) => &["Trust nobody. It works."],

        (Taro, Opens) => &["Every harvest starts with a seed.", "Let us begin gently."],
        (Taro, ModestBid) => &["No hurry.", "One small step.", "After you.", "A little water, a little sun."],
        (Taro, SteepBid) => {
            &["Still waters…", "The stream carries me.", "We shall see.", "Even a root must reach."]
        }
        (Taro, SameFace) => &["It seems to be the season for {faces}.", "The wind blows towards {faces}."],
        (Taro, BidsOnes) => &["Back to the beginning: 1s.", "Small things matter too."],
        (Taro, LastDie) => &["One seed is enough.", "A light cup travels far."],
        (Taro, Calls) => &[
            "I have waited long enough.",
            "That tree is too tall.",
            "Let us see what has grown.",
            "Time to dig.",
        ],
        (Taro, IsCalled) => &["What is there is there.", "Dig, if you must.", "Breathe in. Lift the cup."],
        (Taro, CaughtOut) => &["A thin harvest.", "Ah well. It will grow back.", "I planted too early."],
        (Taro, BidHeld) => &["Roots run deep.", "The soil provides."],
        (Taro, CallWon) => &["Good things come to those who wait.", "Ripe fruit falls by itself."],
        (Taro, CallLost) => &["One die. The season is long.", "I dug too soon."],
        (Taro, WasFooled) => {
            &["Your bid was hollow, and I let it pass.", "A weed slipped by me. Well grown."]
        }
        (Taro, Streak) => &["Three good harvests.", "The river has found its bed."],
        (Taro, Revenge) => &["What is sown is reaped.", "I said I was patient."],
        (Taro, GoesOut) => &["Back to the earth. Wake me in spring."],
        (Taro, Wins) => &["And so the slow one arrives."],

        (Miso, Opens) => &["First course, coming up!", "Something light to start."],
        (Miso, ModestBid) => {
            &["Let’s stir things up.", "Taste this one.", "Just a pinch more.", "Let it simmer."]
        }
        (Miso, SteepBid) => {
            &["Extra spicy!", "Careful, it’s hot!", "Who needs a recipe?", "Turn up the heat!"]
        }
        (Miso, SameFace) => &["Are there only {faces} on the menu?", "Another helping of {faces}!"],
        (Miso, BidsOnes) => &["1s: my secret ingredient!", "A dash of 1s!"],
        (Miso, LastDie) => &["Down to my last crumb.", "Small plate, big flavour."],
        (Miso, Calls) => &[
            "That’s undercooked!",
            "Lids off, everyone!",
            "I smell something burning.",
            "I’m sending that back.",
        ],
        (Miso, IsCalled) => {
            &["Don’t lift the lid yet!", "Everyone’s a critic.", "It may need another minute…"]
        }
        (Miso, CaughtOut) => &["Too much salt.", "Oops, I boiled over.", "The soufflé has sunk."],
        (Miso, BidHeld) => &["Served piping hot!", "Cooked to perfection."],
        (Miso, CallWon) => &["Delicious.", "All steam and no soup!"],
        (Miso, CallLost) => &["I’ll eat my words.", "Ouch. Burnt my tongue."],
        (Miso, WasFooled) => {
            &["Your bid was all froth, and I swallowed it!", "You fed me a fib. Tasty, too."]
        }
        (Miso, Streak) => &["Three courses, all mine!", "Now we’re cooking!"],
        (Miso, Revenge) => &["Best served cold.", "Here’s your bill."],
        (Miso, GoesOut) => &["The kitchen is closed."],
        (Miso, Wins) => &["Compliments to the chef. That’s me!"],
    }
}
