pub(crate) const TITLE: &str = "Liar’s Dice";
pub(crate) const TAGLINE: &str = "Five dice, one cup and a straight face.";
pub(crate) const DESCRIPTION: &str =
    "Play Liar’s Dice against five AI characters, online or off. No accounts, no ads.";
pub(crate) const PLAY: &str = "Play vs AI";
pub(crate) const CONTINUE: &str = "Continue game";
pub(crate) const WORKS_OFFLINE: &str = "Works offline";
pub(crate) const INSTALL: &str = "Install";
pub(crate) const IOS_HINT: &str = "Tap your browser’s Share button, then choose “Add to Home Screen”.";
