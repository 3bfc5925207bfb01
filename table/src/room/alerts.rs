//! Which member of a slow room is due a notification. The room notes each one before it is sent, so
//! whichever node stores that note is the only one to send it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Browser, Cause, Context, EXPIRY_WARNING_MS, Member, MemberId, Room, Sitter};
use crate::Moment;

/// For this long after a move, anyone who is not connected has missed it. Later they may only be reloading.
const JUST_HAPPENED_MS: u64 = 2000;
const LONGEST_SUBSCRIPTION: usize = 2500;

/// A browser's Web Push subscription, and what is needed to write to it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushTarget {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    /// A tag such as `es`.
    pub language: String,
    /// The app's origin, which a push service takes as the sender's contact.
    pub site: String,
}

impl fmt::Debug for PushTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PushTarget(..)")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Subscriber {
    target: PushTarget,
    /// The game and the moment of the last alert about play.
    told_of: Option<(u32, Moment)>,
    /// The time of expiry that they were last warned of.
    warned_of: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    YourTurn,
    Started,
    Over,
    Expiring,
}

/// A notification to send. It holds nothing of anyone's dice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alert {
    pub target: PushTarget,
    pub occasion: Occasion,
    pub rivals: Vec<String>,
    member: MemberId,
    /// The moment that it speaks of, and the room's time of expiry then.
    about: (Option<(u32, Moment)>, u64),
}

impl Room {
    /// With `None`, this browser gets no more alerts.
    pub(super) fn subscribe(&mut self, by: MemberId, target: Option<PushTarget>) -> Result<(), Cause> {
        let size = |target: &PushTarget| {
            [&target.endpoint, &target.p256dh, &target.auth, &target.language, &target.site]
                .map(String::len)
                .iter()
                .sum()
        };
        Cause::TooLarge.unless(target.as_ref().map_or(0, size) <= LONGEST_SUBSCRIPTION)?;
        // What stands now is no news to a new subscriber, who is looking at the room.
        let earlier = self.browser_mut(by).subscriber.take();
        let (told_of, warned_of) =
            earlier.map_or((self.moment(), None), |earlier| (earlier.told_of, earlier.warned_of));
        self.browser_mut(by).subscriber = target.map(|target| Subscriber { target, told_of, warned_of });
        Ok(())
    }

    /// The room without a subscription that its push service says has gone, if it had that one.
    pub fn without_subscription(&self, endpoint: &str) -> Option<Self> {
        let has_it = |browser: &Browser| {
            browser.subscriber.as_ref().is_some_and(|own| own.target.endpoint == endpoint)
        };
        self.browsers().any(has_it).then(|| {
            let mut room = self.clone();
            let browsers = room.members.iter_mut().flat_map(Member::browsers_mut);
            browsers.filter(|browser| has_it(browser)).for_each(|browser| browser.subscriber = None);
            room
        })
    }

    /// When a slow room's players are next to be warned of its expiry, if they are not looking then.
    pub fn next_warning_at(&self, now: u64) -> Option<u64> {
        self.subscribers().next()?;
        Some(self.expires_at().saturating_sub(EXPIRY_WARNING_MS)).filter(|&at| at > now)
    }

    /// When [`Self::note_alerts`] next has something to do, if presence stays as it is.
    pub(super) fn alert_due_at(&self, context: Context) -> Option<u64> {
        let due =
            |(id, subscriber): (MemberId, &Subscriber)| match self.has_missed_play(id, subscriber, context) {
                true => Some(context.now),
                false => self.warning_due_at(id, subscriber, context),
            };
        self.subscribers().filter_map(due).min()
    }

    pub(super) fn note_alerts(&mut self, context: Context) {
        let (moment, expiry) = (self.moment(), self.expires_at());
        let due = |(id, subscriber): (MemberId, &Subscriber)| {
            let warn = self.warning_due_at(id, subscriber, context).is_some_and(|at| at <= context.now);
            (id, self.has_missed_play(id, subscriber, context), warn)
        };
        for (id, tell, warn) in self.subscribers().map(due).collect::<Vec<_>>() {
            let Some(subscriber) = &mut self.browser_mut(id).subscriber else { continue };
            subscriber.told_of = if tell { moment } else { subscriber.told_of };
            subscriber.warned_of = if warn { Some(expiry) } else { subscriber.warned_of };
        }
    }

    /// Those that a tick has noted since `earlier`, which is the room just before it.
    pub fn alerts_since(&self, earlier: &Self) -> Vec<Alert> {
        let alert = |(id, now): (MemberId, &Subscriber)| {
            let (_, before) = earlier.subscribers().find(|&(other, _)| other == id)?;
            let occasion = match (now.told_of != before.told_of, now.warned_of != before.warned_of) {
                (_, true) => Occasion::Expiring,
                (true, _) => self.occasion_for(id)?,
                _ => return None,
            };
            let about = (self.moment(), self.expires_at());
            Some(Alert {
                target: now.target.clone(),
                occasion,
                rivals: self.rivals_of(id),
                member: id,
                about,
            })
        };
        self.subscribers().filter_map(alert).collect()
    }

    /// Whether what the alert speaks of still stands, and its member is still not looking.
    pub fn still_calls_for(&self, alert: &Alert, context: Context) -> bool {
        let (moment, expiry) = alert.about;
        let stands = if alert.occasion == Occasion::Expiring {
            expiry == self.expires_at()
        } else {
            moment == self.moment()
        };
        stands && !context.here(alert.member)
    }

    fn subscribers(&self) -> impl Iterator<Item = (MemberId, &Subscriber)> {
        let members = self.current_members().filter(|_| self.is_slow());
        members.filter_map(|member| Some((member.id(), member.browser.subscriber.as_ref()?)))
    }

    fn moment(&self) -> Option<(u32, Moment)> {
        Some((self.game_number, self.game.as_ref()?.table.moment()))
    }

    fn occasion_for(&self, id: MemberId) -> Option<Occasion> {
        let game = self.game.as_ref()?;
        let (seat, position) = (game.seat_of(id)?, game.table.position());
        if position.winner().is_some() {
            Some(Occasion::Over)
        } else if position.in_round() && position.turn() == Some(seat) && !game.table.played_by_ai(seat) {
            Some(Occasion::YourTurn)
        } else {
            (game.table.moment() == Moment { round: 0, after: 0 }).then_some(Occasion::Started)
        }
    }

    /// Someone who saw their turn come, and left without moving, is reminded once they have been gone a while.
    fn has_missed_play(&self, id: MemberId, subscriber: &Subscriber, context: Context) -> bool {
        let Some((game, occasion)) = self.game.as_ref().zip(self.occasion_for(id)) else { return false };
        let missed = !context.here(id) && context.now <= game.moved_at.saturating_add(JUST_HAPPENED_MS);
        subscriber.told_of != self.moment()
            && (missed || (occasion == Occasion::YourTurn && context.away(id)))
    }

    fn warning_due_at(&self, id: MemberId, subscriber: &Subscriber, context: Context) -> Option<u64> {
        let unfinished = self.live_game().is_some() || self.game_number == 0;
        let unwarned = subscriber.warned_of != Some(self.expires_at());
        (unfinished && unwarned && self.is_seated(id) && !context.here(id))
            .then(|| self.expires_at().saturating_sub(EXPIRY_WARNING_MS))
    }

    fn rivals_of(&self, id: MemberId) -> Vec<String> {
        let sitters = self.game.as_ref().map_or(&self.chairs, |game| &game.sitters);
        let name = |sitter: &Sitter| match *sitter {
            Sitter::Member(other) => {
                self.find_member(other).filter(|_| other != id).map(|member| member.name.to_string())
            }
            Sitter::Ai(character) => Some(character.name().into()),
        };
        sitters.iter().filter_map(name).collect()
    }
}
