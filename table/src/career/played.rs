use ai::{Level, Situation, is_bluff, lost_a_die};
use engine::{Change, Record, Round, Seat, View};
use serde::{Deserialize, Serialize};

use crate::{Bidding, GameId, Look, Moment, Player, Score, TableView};

/// One game. The place, calls and bluffs are those of the device's owner, whom a shared phone lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Played {
    pub id: GameId,
    /// In seconds since 1970.
    pub ended: u64,
    pub seats: usize,
    pub(super) rounds: usize,
    /// The AI's, where no other person played.
    pub level: Option<Level>,
    /// The winner's is 1.
    pub place: Option<usize>,
    pub hinted: bool,
    pub calls: Score,
    pub bluffs: Score,
    pub(super) ghosts: Vec<(Player, Score)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) record: Option<Record>,
    /// Where in the record an AI moved for a person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_in_moves: Vec<Moment>,
}

impl Played {
    /// `None` while its owner still plays, or for a watcher. A game counts from the moment that it
    /// is lost, so walking away from the rest changes nothing.
    pub fn of(view: &TableView, id: GameId, ended: u64, shared_phone: bool) -> Option<Self> {
        let (rounds, position) = (view.game.rounds(), view.game.position());
        let owner = view.owner();
        let ghosts: Vec<Seat> =
            view.ghosts().into_iter().filter(|&seat| shared_phone || Some(seat) == owner).collect();
        if ghosts.is_empty() && (position.winner().is_none() || (owner.is_none() && !shared_phone)) {
            return None;
        }
        let seats = view.players.len();
        let place = |seat| {
            let out_before = rounds.iter().filter_map(Round::knocked_out).position(|out| out == seat);
            out_before.map_or(1, |others| seats - others)
        };
        let alone = view.players.iter().filter(|player| player.is_person()).count() == 1;
        let level = view.players.iter().find_map(|player| match player {
            Player::Ai { level, .. } if alone => Some(*level),
            _ => None,
        });
        let ghost_score = |seat: Seat| (view.players[seat].clone(), view.ghost_score(seat, ..));
        Some(Self {
            id,
            ended,
            seats,
            rounds: rounds.len(),
            level,
            place: owner.map(place),
            hinted: view.hinted,
            calls: owner.map(|seat| calls(view, seat)).unwrap_or_default(),
            bluffs: owner.map(|seat| bluffs(view, seat)).unwrap_or_default(),
            ghosts: ghosts.into_iter().map(ghost_score).filter(|(_, score)| score.of > 0).collect(),
            players: view.players.clone(),
            record: (view.bidding == Bidding::Tapped).then(|| view.game.to_record().up_to(rounds.len())),
            stand_in_moves: view.stand_in_moves.clone(),
        })
    }

    pub fn has_moves(&self) -> bool {
        self.record.is_some()
    }

    /// The game as it ended, if its moves are kept.
    pub fn view(&self) -> Option<TableView> {
        let game = View::from_record(self.record.as_ref()?).ok()?;
        (game.position().dice().len() == self.players.len()).then(|| TableView {
            looks: (0..self.players.len()).map(Look::dealt).collect(),
            players: self.players.clone(),
            game,
            bidding: Bidding::Tapped,
            guesses: Vec::new(),
            stand_in_moves: self.stand_in_moves.clone(),
            hinted: self.hinted,
            seat: None,
            undo_allowed: false,
        })
    }

    /// Takes another copy of this game, if that adds something and loses nothing.
    pub(super) fn complete_from(&mut self, other: Self) -> bool {
        let (held, offered) = ((self.rounds, self.has_moves()), (other.rounds, other.has_moves()));
        let fuller = offered != held && offered.0 >= held.0 && (offered.1 || !held.1);
        if fuller {
            *self = Self { ended: self.ended, ..other };
        }
        fuller
    }

    pub(super) fn forget_moves(&mut self) {
        (self.players, self.record, self.stand_in_moves) = Default::default();
    }
}

fn calls(view: &TableView, seat: Seat) -> Score {
    let own_call = |(number, round): (usize, &Round)| {
        let reveal = round.reveal().filter(|reveal| reveal.claim.caller == seat)?;
        let own = !view.stand_in_moved(number, round.position.bids().len());
        own.then_some(reveal.change != Change::Lost(seat))
    };
    view.game.rounds().iter().enumerate().filter_map(own_call).sum()
}

/// A bluff comes off unless it costs a die.
fn bluffs(view: &TableView, seat: Seat) -> Score {
    let mut came_off = Vec::new();
    for (number, round) in view.game.rounds().iter().enumerate() {
        let Some(reveal) = round.reveal() else { continue };
        let own_bids = round.position.bids().iter().enumerate().filter(|(_, (bidder, _))| *bidder == seat);
        for (after, &(_, bid)) in own_bids.filter(|&(after, _)| !view.stand_in_moved(number, after)) {
            let position = &round.position.rewound_to(after);
            if is_bluff(&Situation { position, seat, cup: &reveal.cups[seat] }, bid) {
                came_off.push(!lost_a_die(round, after));
            }
        }
    }
    came_off.into_iter().sum()
}
