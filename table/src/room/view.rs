//! A room as one member may see it.

use engine::{Record, Seat, View};
use serde::{Deserialize, Serialize};

use super::{
    Code, Context, Event, Match, MemberId, Presence, Room, RoomSettings, SeatRequest, Sitter, SpokenClaim,
};
use crate::{Bidding, Guess, Name, Player, TableView};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomView {
    pub code: Code,
    /// It rises with each stored change. Presence can differ between views of one version.
    pub version: u64,
    pub you: MemberId,
    pub host: MemberId,
    pub locked: bool,
    pub settings: RoomSettings,
    pub members: Vec<MemberView>,
    /// Who plays the next game, in order.
    pub chairs: Vec<Sitter>,
    pub wins: Vec<(Sitter, u32)>,
    pub requests: Vec<SeatRequest>,
    pub events: Vec<Event>,
    pub game_number: u32,
    /// The seat's view of the latest game, without the rounds before `from_round`.
    pub game: Option<Record>,
    pub from_round: usize,
    pub table: Option<TableState>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MemberView {
    pub id: MemberId,
    pub name: Name,
    pub presence: Presence,
    pub lost_seat_to: Option<MemberId>,
}

/// What a game in a room has beside its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableState {
    pub players: Vec<Player>,
    pub sitters: Vec<Sitter>,
    pub bidding: Bidding,
    pub finished_rounds: usize,
    pub over: bool,
    pub stand_ins: Vec<Seat>,
    /// Without those before `from_round`.
    pub guesses: Vec<Guess>,
    pub ready: Vec<Seat>,
    pub claim: Option<SpokenClaim>,
    /// Until the turn timer runs out, or the next round is rolled.
    pub deadline_in_ms: Option<u64>,
    /// Until an AI makes the move that is its turn.
    pub ai_move_in_ms: Option<u64>,
}

/// The finished rounds that a client has already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// Where it is given, the rounds count only for that game.
    pub game_number: Option<u32>,
    pub rounds: usize,
}

/// The part of a [`RoomView`] that is the same for every member, so that a server can write it once.
#[derive(Serialize)]
pub struct CommonView<'a> {
    code: Code,
    version: u64,
    host: MemberId,
    locked: bool,
    settings: RoomSettings,
    members: Vec<MemberView>,
    chairs: &'a [Sitter],
    wins: &'a [(Sitter, u32)],
    requests: &'a [SeatRequest],
    events: &'a [Event],
    game_number: u32,
}

/// The rest of it.
#[derive(Serialize)]
pub struct OwnView {
    you: MemberId,
    game: Option<Record>,
    from_round: usize,
    table: Option<TableState>,
}

impl Room {
    pub fn view(&self, code: Code, version: u64, you: MemberId, known: Known, context: Context) -> RoomView {
        let CommonView {
            code,
            version,
            host,
            locked,
            settings,
            members,
            chairs,
            wins,
            requests,
            events,
            game_number,
        } = self.common_view(code, version, context);
        let (chairs, wins, requests, events) = (chairs.into(), wins.into(), requests.into(), events.into());
        let OwnView { you, game, from_round, table } = self.own_view(you, known, context);
        RoomView {
            code,
            version,
            you,
            host,
            locked,
            settings,
            members,
            chairs,
            wins,
            requests,
            events,
            game_number,
            game,
            from_round,
            table,
        }
    }

    pub fn common_view(&self, code: Code, version: u64, context: Context) -> CommonView<'_> {
        let members = self.current_members().map(|member| MemberView {
            id: member.id,
            name: member.name.clone(),
            presence: (context.presence)(member.id),
            lost_seat_to: member.lost_seat_to.filter(|&holder| self.is_member(holder)),
        });
        let &Self {
            host, locked, settings, game_number, ref chairs, ref wins, ref requests, ref events, ..
        } = self;
        CommonView {
            code,
            version,
            host,
            locked,
            settings,
            members: members.collect(),
            chairs,
            wins,
            requests,
            events,
            game_number,
        }
    }

    pub fn own_view(&self, you: MemberId, known: Known, context: Context) -> OwnView {
        let same_game = known.game_number.is_none_or(|number| number == self.game_number);
        let from_round = if same_game { known.rounds.min(self.known().rounds) } else { 0 };
        let seat = |game: &Match| game.seat_of(you).filter(|_| self.is_member(you));
        let seen = self.game.as_ref().map(|game| (game, game.table.view(seat(game))));
        OwnView {
            you,
            game: seen.as_ref().map(|(_, seen)| seen.game.record_from(from_round)),
            from_round,
            table: seen.map(|(game, seen)| self.table_state(game, seen, from_round, context)),
        }
    }

    /// What a member has once they have been sent this room.
    pub fn known(&self) -> Known {
        let rounds = self.game.as_ref().map_or(0, |game| game.table.moment().round);
        Known { game_number: Some(self.game_number), rounds }
    }

    fn table_state(&self, game: &Match, seen: TableView, from_round: usize, context: Context) -> TableState {
        let ai_on_turn = game.table.position().turn().is_some_and(|seat| game.table.played_by_ai(seat));
        let left = |at: u64| at.saturating_sub(context.now);
        TableState {
            players: seen.players,
            sitters: game.sitters.clone(),
            bidding: seen.bidding,
            finished_rounds: seen.game.rounds().len(),
            over: self.live_game().is_none(),
            stand_ins: game.table.stand_ins.clone(),
            guesses: seen.guesses.into_iter().filter(|guess| guess.round >= from_round).collect(),
            ready: game.ready.clone(),
            claim: game.claim,
            deadline_in_ms: self.deadline(context).map(left),
            ai_move_in_ms: self.ai_moves_at().filter(|_| ai_on_turn).map(left),
        }
    }
}

impl RoomView {
    pub fn known(&self) -> Known {
        let rounds = self.table.as_ref().map_or(0, |table| table.finished_rounds);
        Known { game_number: Some(self.game_number), rounds }
    }

    /// This view with the rounds that it left out. `None` if `earlier` does not have them.
    pub fn completed(mut self, earlier: Option<&Self>) -> Option<Self> {
        let missing = self.from_round;
        if missing > 0 {
            let earlier = earlier.filter(|earlier| earlier.game_number == self.game_number)?;
            let earlier_table = earlier.table.as_ref().filter(|table| table.finished_rounds >= missing)?;
            self.game = Some(self.game?.after(earlier.game.as_ref()?.rounds().get(..missing)?.to_vec()));
            let guesses = &mut self.table.as_mut()?.guesses;
            let earlier_guesses = earlier_table.guesses.iter().filter(|guess| guess.round < missing);
            *guesses = earlier_guesses.chain(&*guesses).copied().collect();
            self.from_round = 0;
        }
        Some(self)
    }

    /// For the board, with the member's own seat as "you". It needs a complete view.
    pub fn table_view(&self) -> Option<TableView> {
        let (table, game) = (self.table.as_ref()?, View::from_record(self.game.as_ref()?).ok()?);
        let mut players = table.players.clone();
        if players.len() != game.position().dice().len() {
            return None;
        }
        if let Some(seat) = game.seat() {
            players[seat] = Player::You;
        }
        let (bidding, guesses) = (table.bidding, table.guesses.clone());
        Some(TableView {
            players,
            bidding,
            guesses,
            seat: game.seat(),
            game,
            undo_allowed: false,
            hinted: false,
        })
    }

    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    /// `None` for an AI, and for someone who has gone.
    pub fn member_at(&self, seat: Seat) -> Option<&MemberView> {
        if let Sitter::Member(id) = *self.table.as_ref()?.sitters.get(seat)? { self.member(id) } else { None }
    }

    pub fn live_table(&self) -> Option<&TableState> {
        self.table.as_ref().filter(|table| !table.over)
    }

    /// In the game being played, or else in the lobby.
    pub fn is_seated(&self, id: MemberId) -> bool {
        self.live_table().map_or(&self.chairs, |table| &table.sitters).contains(&Sitter::Member(id))
    }

    pub fn wins_of(&self, sitter: Sitter) -> u32 {
        self.wins.iter().find(|(winner, _)| *winner == sitter).map_or(0, |(_, wins)| *wins)
    }
}
