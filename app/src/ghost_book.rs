//! Each ghost's score over all the games on this device.

use serde::{Deserialize, Serialize};
use table::{Name, Player, Score, Version};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GhostBook {
    format: Version<1>,
    /// The device's owner.
    you: Score,
    /// Those who have shared it, by name.
    people: Vec<(Name, Score)>,
}

impl GhostBook {
    pub(crate) fn score(&self, player: &Player) -> Score {
        match player {
            Player::Person { name } => {
                self.line_of(name).map_or(Score::default(), |line| self.people[line].1)
            }
            _ => self.you,
        }
    }

    pub(crate) fn add(&mut self, player: &Player, score: Score) {
        let total = self.score(player) + score;
        match player {
            Player::Person { name } => match self.line_of(name) {
                Some(line) => self.people[line].1 = total,
                None => self.people.push((name.clone(), total)),
            },
            _ => self.you = total,
        }
    }

    fn line_of(&self, name: &Name) -> Option<usize> {
        self.people.iter().position(|(known, _)| known.matches(name.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens_whole_and_a_name_is_found_in_any_letter_case() {
        let mut book: GhostBook = serde_json::from_str(include_str!("../tests/data/ghosts-1.json")).unwrap();
        let person = |name| Player::Person { name: Name::new(name).unwrap() };
        book.add(&person("ANA"), Score { right: 1, of: 2 });
        book.add(&person("Ben"), Score { right: 0, of: 1 });
        assert_eq!(
            [Player::You, person("Ana"), person("Ben")].map(|player| book.score(&player)),
            [Score { right: 12, of: 20 }, Score { right: 4, of: 6 }, Score { right: 0, of: 1 }]
        );
    }
}
