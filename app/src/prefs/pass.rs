use ai::{Character, Level};
use engine::{MAX_SEATS, MIN_SEATS, Rules, SetupError};
use serde::{Deserialize, Serialize};
use table::{Bidding, Name, NameError, OnePhone, Player, Seed, Table};

use super::StartingDice;
use crate::text::t;

/// The last set-up of a game on one phone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PassSetup {
    pub(crate) chairs: Chairs,
    pub(crate) level: Level,
    pub(crate) bidding: Bidding,
    pub(crate) rules: Rules,
    pub(crate) dice: StartingDice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Chair {
    /// The name as it was typed. A blank one is numbered.
    Person(String),
    Ai(Character),
}

/// In the order they sit: two people at least, and six players at most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Chair>")]
pub(crate) struct Chairs(Vec<Chair>);

impl Default for PassSetup {
    fn default() -> Self {
        Self {
            chairs: Chairs(vec![Chair::Person(String::new()); MIN_SEATS]),
            level: Level::Balanced,
            bidding: Bidding::Tapped,
            rules: Rules::default(),
            dice: StartingDice::FULL,
        }
    }
}

impl PassSetup {
    /// An AI sits out where bids are spoken.
    pub(crate) fn deal(&self, seed: Seed) -> Result<OnePhone, NameError> {
        let (players, dice) = (self.players()?.into_iter(), self.dice.get());
        let table = match self.bidding {
            Bidding::Tapped => Table::new(players.map(|player| (player, dice)).collect(), self.rules, seed),
            Bidding::Spoken => {
                let people = players.filter_map(|player| match player {
                    Player::Person { name } => Some((name, dice)),
                    _ => None,
                });
                Table::spoken(people.collect(), self.rules, seed)
            }
        };
        Ok(OnePhone::new(table.expect("a set-up is valid by construction")))
    }

    /// Everyone, under names that differ.
    pub(crate) fn players(&self) -> Result<Vec<Player>, NameError> {
        let mut players: Vec<Player> = Vec::new();
        for (index, chair) in self.chairs.0.iter().enumerate() {
            let player = match chair {
                &Chair::Ai(character) => Player::Ai { character, level: self.level },
                Chair::Person(typed) => {
                    let name = match Name::new(typed) {
                        Err(NameError::Blank) => Name::new(&t!(pass::numbered(index + 1))),
                        named => named,
                    };
                    let characters = self.chairs.characters().map(|character| character.name());
                    let taken: Vec<&str> =
                        players.iter().filter_map(Player::name).chain(characters).collect();
                    Player::Person { name: name?.apart_from(&taken) }
                }
            };
            players.push(player);
        }
        Ok(players)
    }
}

impl Chairs {
    pub(crate) fn all(&self) -> &[Chair] {
        &self.0
    }

    pub(crate) fn characters(&self) -> impl Iterator<Item = Character> {
        self.0.iter().filter_map(|chair| match chair {
            Chair::Ai(character) => Some(*character),
            Chair::Person(_) => None,
        })
    }

    /// The chairs after an edit, if a table can sit that way.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Vec<Chair>)) -> Option<Self> {
        let mut chairs = self.0.clone();
        edit(&mut chairs);
        chairs.try_into().ok()
    }
}

impl TryFrom<Vec<Chair>> for Chairs {
    type Error = SetupError;

    fn try_from(listed: Vec<Chair>) -> Result<Self, SetupError> {
        let people = listed.iter().filter(|chair| matches!(chair, Chair::Person(_))).count();
        if people >= MIN_SEATS && listed.len() <= MAX_SEATS {
            Ok(Self(listed))
        } else {
            Err(SetupError::Seats)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &[&str], bidding: Bidding) -> Result<Vec<String>, NameError> {
        let people = typed.iter().map(|&name| Chair::Person(name.into()));
        let chairs = Chairs(people.chain([Chair::Ai(Character::Nori)]).collect());
        let view = PassSetup { chairs, bidding, ..PassSetup::default() }.deal([0; 32].into())?.view();
        Ok(view.players.iter().filter_map(|player| player.name().map(Into::into)).collect())
    }

    #[test]
    fn everyone_gets_a_name_of_their_own() {
        assert_eq!(
            names(&[" Ana ", "ana", "", "nori"], Bidding::Tapped).unwrap(),
            ["Ana", "ana 2", "Player 3", "nori 2", "Nori"]
        );
        assert_eq!(names(&["Ana", &"x".repeat(21)], Bidding::Tapped), Err(NameError::TooLong));
    }

    #[test]
    fn an_ai_sits_out_where_bids_are_spoken() {
        assert_eq!(names(&["Ana", "Ben"], Bidding::Spoken).unwrap(), ["Ana", "Ben"]);
    }
}
