//! The daily five: the bank of puzzles, and what a player has made of them.

mod bank;

pub use bank::Bank;
use engine::Move;
use serde::{Deserialize, Serialize};

use crate::{GameId, Moment, Version};

pub const PER_DAY: usize = 5;
const HOUR: u64 = 3600;
/// Flying east can skip a whole date, so days that are this close in real time count as running.
const LONGEST_GAP: u64 = 36 * HOUR;
/// The latest mistakes that are remembered as practised.
const PRACTISED_KEPT: usize = 500;

/// A date on the player's own calendar, as days since 1970.
pub type Day = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub day: Day,
    /// In seconds since 1970.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(rename = "move")]
    pub action: Move,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attempt {
    day: Day,
    answers: Vec<Answer>,
    /// Of the latest answer, in seconds since 1970.
    time: u64,
    /// All five were answered by the end of the next day, which leaves room for midnight.
    on_time: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    format: Version<1>,
    /// The earliest day first.
    days: Vec<Attempt>,
    /// How many of the bank's practice puzzles have been answered.
    practised: u32,
    mistakes_practised: Vec<(GameId, Moment)>,
}

impl Daily {
    pub fn answers(&self, day: Day) -> &[Answer] {
        self.attempt(day).map_or(&[], |attempt| &attempt.answers)
    }

    /// Each puzzle has one try, in order. Any other answer changes nothing.
    pub fn answer(&mut self, day: Day, number: usize, answer: Answer, now: Now) {
        if number == self.answers(day).len() && number < PER_DAY {
            let attempt = self.attempt_mut(day);
            attempt.answers.push(answer);
            (attempt.time, attempt.on_time) = (now.time, number + 1 == PER_DAY && now.day <= day + 1);
        }
    }

    /// Today, unless midnight has just passed in the middle of yesterday's five.
    pub fn day_to_play(&self, now: Now) -> Day {
        let under_way =
            |attempt: &&Attempt| attempt.answers.len() < PER_DAY && now.time.abs_diff(attempt.time) < HOUR;
        let yesterday = self.attempt(now.day.saturating_sub(1)).filter(|_| self.answers(now.day).is_empty());
        yesterday.filter(under_way).map_or(now.day, |attempt| attempt.day)
    }

    /// The days in a row whose five were all answered, rightly or not. Today need not be among them yet.
    pub fn streak(&self, now: Now) -> u32 {
        // Flying west makes a played day tomorrow. Any later one comes from a clock that was wrong.
        let counted = self.days.iter().rev().filter(|attempt| attempt.on_time && attempt.day <= now.day + 1);
        let (mut streak, mut later) = (0, now);
        for &Attempt { day, time, .. } in counted {
            let skipped_in_flight = later.day == day + 2 && later.time.abs_diff(time) < LONGEST_GAP;
            if later.day > day + 1 && !skipped_in_flight {
                break;
            }
            (streak, later) = (streak + 1, Now { day, time });
        }
        streak
    }

    pub fn practised(&self) -> usize {
        self.practised as usize
    }

    pub fn note_practice(&mut self, number: usize) {
        self.practised = self.practised.max((number as u32).saturating_add(1));
    }

    pub fn has_practised(&self, mistake: &(GameId, Moment)) -> bool {
        self.mistakes_practised.contains(mistake)
    }

    pub fn note_mistake_practised(&mut self, mistake: (GameId, Moment)) {
        if !self.has_practised(&mistake) {
            if self.mistakes_practised.len() >= PRACTISED_KEPT {
                self.mistakes_practised.remove(0);
            }
            self.mistakes_practised.push(mistake);
        }
    }

    /// Where both have answered a puzzle, this one's answer stands.
    pub fn merge(&mut self, other: Self) {
        for theirs in other.days {
            let own = self.attempt_mut(theirs.day);
            if theirs.answers.len() > own.answers.len() || (theirs.on_time && !own.on_time) {
                own.answers.extend(theirs.answers.iter().skip(own.answers.len()));
                (own.time, own.on_time) = (theirs.time, theirs.on_time);
            }
        }
        self.practised = self.practised.max(other.practised);
        other.mistakes_practised.into_iter().for_each(|mistake| self.note_mistake_practised(mistake));
    }

    /// For one that comes from a file.
    pub(crate) fn is_possible(&self) -> bool {
        const END_OF_9999: Day = 2_932_896;
        let fits = |attempt: &Attempt| {
            let answers = attempt.answers.len();
            attempt.day <= END_OF_9999 && answers <= PER_DAY && (answers == PER_DAY || !attempt.on_time)
        };
        self.days.is_sorted_by(|one, next| one.day < next.day)
            && self.days.iter().all(fits)
            && self.mistakes_practised.len() <= PRACTISED_KEPT
    }

    fn attempt(&self, day: Day) -> Option<&Attempt> {
        self.days.get(self.place_of(day)).filter(|attempt| attempt.day == day)
    }

    fn attempt_mut(&mut self, day: Day) -> &mut Attempt {
        let place = self.place_of(day);
        if self.attempt(day).is_none() {
            self.days.insert(place, Attempt { day, answers: Vec::new(), time: 0, on_time: false });
        }
        &mut self.days[place]
    }

    fn place_of(&self, day: Day) -> usize {
        self.days.partition_point(|attempt| attempt.day < day)
    }
}
