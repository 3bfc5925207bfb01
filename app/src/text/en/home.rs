pub(crate) const TITLE: &str = "Liar’s Dice";
pub(crate) const TAGLINE: &str = "Five dice, one cup and a straight face.";
pub(crate) const DESCRIPTION: &str =
    "Play Liar’s Dice against five AI characters or with friends, online or off. No accounts, no ads.";
pub(crate) const PLAY: &str = "Play vs AI";
pub(crate) const PLAY_LINE: &str = "Five characters, three levels";
pub(crate) const LEARN: &str = "Learn in five minutes";
pub(crate) const LEARN_LINK: &str = "Learn";
pub(crate) const CONTINUE_LESSON: &str = "Continue learning";
pub(crate) const IN_PERSON: (&str, &str) = ("Play in person", "One phone, or one each");
pub(crate) const ONE_PHONE: (&str, &str) = ("One phone", "Pass it round two to six players");
pub(crate) const PHONE_EACH: (&str, &str) = ("A phone each", "Every phone is a private cup");
pub(crate) const BIG_SCREEN: (&str, &str) = ("A big screen", "The table on this TV or laptop");
pub(crate) const PRIVATE_ROOM: (&str, &str) = ("Private room", "Play online by a code");
pub(crate) const LONE_CUP: (&str, &str) = ("A lone cup", "Just your dice, with no signal needed");
pub(crate) const DEAL: &str = "Deal a game";
pub(crate) const CONTINUE: &str = "Continue game";
pub(crate) const WORKS_OFFLINE: &str = "Works offline";
pub(crate) const INSTALL: &str = "Install";
pub(crate) const IOS_HINT: &str = "Tap your browser’s Share button, then choose “Add to Home Screen”.";
pub(crate) const DAILY: (&str, &str) = ("Daily five", "Puzzles for today");
pub(crate) const TOUR: (&str, &str) = ("The tour", "Fifteen tables");

pub(crate) fn back_to_room(code: &str) -> String {
    format!("Back to room {code}")
}
