//! What a night of games adds up to: its standings, and awards with the moments that earned them.

mod highlight;

use std::cmp::Reverse;

use engine::{Change, Round};
pub use highlight::Highlight;
use serde::{Deserialize, Serialize};

use crate::{Avatar, Guess, Player, Score, TableView};

/// More than a room holds at once.
const MOST_STANDINGS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Night {
    games: u32,
    /// In the order they came. A name stands for one player all night.
    standings: Vec<Standing>,
    bluff: Option<(Player, Highlight)>,
    bad_luck: Option<(Player, Highlight)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    pub player: Player,
    /// An AI has its own face, whatever stands here.
    pub avatar: Avatar,
    pub games: u32,
    pub wins: u32,
    /// One for each rival who went out sooner.
    pub points: u32,
    pub calls: Score,
    /// As a ghost, or from the gallery.
    pub guesses: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_call: Option<Highlight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_guess: Option<Highlight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    BoldestBluff,
    BestCaller,
    Unluckiest,
    SharpestGhost,
}

impl Night {
    pub fn games(&self) -> u32 {
        self.games
    }

    pub fn is_empty(&self) -> bool {
        self.standings.is_empty()
    }

    pub fn standing_of(&self, name: &str) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.player.name() == Some(name))
    }

    pub(crate) fn set_avatar(&mut self, name: &str, avatar: Avatar) {
        let named = self.standings.iter_mut().filter(|standing| standing.player.name() == Some(name));
        named.for_each(|standing| standing.avatar = avatar);
    }

    /// By wins and then by points, each with its place. Equals share one.
    pub fn standings(&self) -> Vec<(usize, &Standing)> {
        let rank = |standing: &Standing| Reverse((standing.wins, standing.points, standing.games > 0));
        let mut placed: Vec<(usize, &Standing)> = Vec::new();
        for standing in &self.standings {
            let place = 1 + self.standings.iter().filter(|other| rank(other) < rank(standing)).count();
            placed.insert(placed.partition_point(|&(other, _)| other <= place), (place, standing));
        }
        placed
    }

    /// Only those that someone has earned.
    pub fn awards(&self) -> Vec<(Award, &Standing, &Highlight)> {
        let awards = [
            (Award::BoldestBluff, self.holder(&self.bluff)),
            (Award::BestCaller, self.leader(|standing| Some((standing.calls, standing.best_call.as_ref()?)))),
            (Award::Unluckiest, self.holder(&self.bad_luck)),
            (
                Award::SharpestGhost,
                self.leader(|standing| Some((standing.guesses, standing.best_guess.as_ref()?))),
            ),
        ];
        awards.into_iter().filter_map(|(award, won)| won.map(|(by, moment)| (award, by, moment))).collect()
    }

    fn holder<'a>(&'a self, held: &'a Option<(Player, Highlight)>) -> Option<(&'a Standing, &'a Highlight)> {
        let (player, moment) = held.as_ref()?;
        Some((self.standing_of(player.name()?)?, moment))
    }

    /// Whoever was right most often, less the times that they were wrong.
    fn leader(
        &self,
        record: fn(&Standing) -> Option<(Score, &Highlight)>,
    ) -> Option<(&Standing, &Highlight)> {
        let rank = |Score { right, of }| (2 * i64::from(right) - i64::from(of), right);
        let records = self.standings.iter().filter_map(|standing| Some((standing, record(standing)?)));
        let best = records.max_by_key(|&(_, (score, moment))| (rank(score), Reverse(moment.percent)));
        best.map(|(standing, (_, moment))| (standing, moment))
    }

    /// For a game that is over. What an AI did in a person's seat earns them no award.
    pub fn note_game(&mut self, view: &TableView) {
        let (game, seats) = (self.games.saturating_add(1), 0..view.players.len());
        for seat in seats.clone() {
            let place = view.game.place_of(seat);
            let outlasted = seats.clone().filter(|&other| view.game.place_of(other) > place).count();
            let standing = self.entry(&view.players[seat], view.looks[seat].avatar);
            standing.games = standing.games.saturating_add(1);
            standing.wins = standing.wins.saturating_add((place == 1).into());
            standing.points = standing.points.saturating_add(outlasted as u32);
        }
        for (number, round) in view.game.rounds().iter().enumerate() {
            self.note_round(view, game, number, round);
        }
        for guess in &view.guesses {
            let (player, look) = (&view.players[guess.seat], view.looks[guess.seat]);
            self.note_guess(player, look.avatar, guess, view.game.rounds());
        }
        self.games = game;
    }

    /// For a guess in the game being played, once its cups are lifted.
    pub(crate) fn note_guess(&mut self, player: &Player, avatar: Avatar, guess: &Guess, rounds: &[Round]) {
        let Some(moment) = Highlight::of_guess(self.games.saturating_add(1), guess, rounds) else { return };
        let standing = self.entry(player, avatar);
        standing.guesses = standing.guesses + [moment.came_off].into_iter().sum();
        keep_the_least_likely(&mut standing.best_guess, moment);
    }

    fn note_round(&mut self, view: &TableView, game: u32, number: usize, round: &Round) {
        let Some(reveal) = round.reveal() else { return };
        let own = |after| !view.stand_in_moved(number, after);
        for (after, seat, moment) in Highlight::of_bids(game, number, round) {
            let rank = |moment: &Highlight| (moment.came_off, Reverse(moment.percent));
            if own(after)
                && moment.percent < 50
                && self.bluff.as_ref().is_none_or(|(_, best)| rank(&moment) > rank(best))
            {
                self.bluff = Some((view.players[seat].clone(), moment.clone()));
            }
            if own(after) {
                self.note_bad_luck(&view.players[seat], moment);
            }
        }
        let caller = reveal.claim.caller;
        if let Some(moment) =
            Highlight::of_call(game, number, round).filter(|_| own(round.position.bids().len()))
        {
            let standing = self.entry(&view.players[caller], view.looks[caller].avatar);
            standing.calls = standing.calls + [reveal.change != Change::Lost(caller)].into_iter().sum();
            keep_the_least_likely(&mut standing.best_call, moment.clone());
            self.note_bad_luck(&view.players[caller], moment);
        }
    }

    fn note_bad_luck(&mut self, player: &Player, moment: Highlight) {
        if !moment.came_off && moment.percent > self.bad_luck.as_ref().map_or(50, |(_, worst)| worst.percent)
        {
            self.bad_luck = Some((player.clone(), moment));
        }
    }

    fn entry(&mut self, player: &Player, avatar: Avatar) -> &mut Standing {
        let known = self.standings.iter().position(|standing| standing.player.name() == player.name());
        if let Some(index) = known {
            self.standings[index].avatar = avatar;
            return &mut self.standings[index];
        }
        let least = (0..self.standings.len()).min_by_key(|&index| self.standings[index].games);
        if let Some(index) = least.filter(|_| self.standings.len() >= MOST_STANDINGS) {
            self.standings.remove(index);
        }
        self.standings.push_mut(Standing {
            player: player.clone(),
            avatar,
            games: 0,
            wins: 0,
            points: 0,
            calls: Score::default(),
            guesses: Score::default(),
            best_call: None,
            best_guess: None,
        })
    }
}

/// Of those that came off.
fn keep_the_least_likely(best: &mut Option<Highlight>, moment: Highlight) {
    if moment.came_off && best.as_ref().is_none_or(|best| moment.percent < best.percent) {
        *best = Some(moment);
    }
}
