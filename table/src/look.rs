//! How a person appears at the table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A person's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Avatar {
    Fox,
    Frog,
    Penguin,
    Llama,
    Bear,
    Cat,
    Octopus,
    Panda,
    Owl,
    Pig,
    Rabbit,
    Tiger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CupStyle {
    Chili,
    Ocean,
    Jade,
    Plum,
    Ivory,
    Copper,
    Midnight,
    Silver,
    Gold,
    /// Also stands for a style from a later release.
    #[default]
    #[serde(other)]
    Leather,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub avatar: Avatar,
    #[serde(default)]
    pub cup: CupStyle,
}

impl Avatar {
    pub const ALL: &[Self] = &[
        Self::Fox,
        Self::Frog,
        Self::Penguin,
        Self::Llama,
        Self::Bear,
        Self::Cat,
        Self::Octopus,
        Self::Panda,
        Self::Owl,
        Self::Pig,
        Self::Rabbit,
        Self::Tiger,
    ];
}

impl CupStyle {
    /// Those that everyone has. The rest are won on the tour.
    pub const ALL: &[Self] = &[Self::Leather, Self::Chili, Self::Ocean, Self::Jade, Self::Plum, Self::Ivory];
}

impl Look {
    /// For someone who has not chosen. Any number will do, and the next gives another face and cup.
    pub fn dealt(number: usize) -> Self {
        Self {
            avatar: Avatar::ALL[number % Avatar::ALL.len()],
            cup: CupStyle::ALL[number % CupStyle::ALL.len()],
        }
    }

    /// Everyone's look, with no face twice for as long as the faces last. Of two who want the same, the
    /// first keeps it and the second gets the next that is free.
    ///
    /// ```
    /// # use table::{Avatar, Look};
    /// let looks = Look::apart([Look::dealt(0), Look::dealt(0)]);
    /// assert_eq!([looks[0].avatar, looks[1].avatar], [Avatar::Fox, Avatar::Frog]);
    /// ```
    pub fn apart(wanted: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut looks: Vec<Self> = Vec::new();
        for look in wanted {
            let from_wanted = Avatar::ALL.iter().cycle().skip(look.avatar as usize).take(Avatar::ALL.len());
            let free = from_wanted.copied().find(|&avatar| looks.iter().all(|other| other.avatar != avatar));
            looks.push(Self { avatar: free.unwrap_or(look.avatar), ..look });
        }
        looks
    }
}

/// As it is stored.
impl fmt::Display for Avatar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for CupStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
