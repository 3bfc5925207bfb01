//! A room as one member may see it.

use std::ops::Not;

use engine::{Record, Seat, View};
use serde::{Deserialize, Serialize};

use super::{
    Code, Context, Event, GalleryGuess, Match, Member, MemberId, OpenRequest, PROTOCOL, Permissions,
    Presence, Room, RoomSettings, SeatRequest, Shout, Sitter, SpokenClaim,
};
use crate::{Bidding, GameId, Guess, Look, Moment, Name, Player, Score, TableView, night::Night};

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
    #[serde(default)]
    pub may: Permissions,
    /// Who waits for a chair, the longest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub queue: Vec<MemberId>,
    /// How many big screens are connected.
    #[serde(default)]
    pub screens: usize,
    /// Between games, once one has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<Night>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub night_over: bool,
    /// Unless a command comes first, in milliseconds since 1970.
    #[serde(default)]
    pub expires_at: u64,
    /// Whether this view is a big screen's, so that `you` is none of the members.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub on_screen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MemberView {
    pub id: MemberId,
    pub name: Name,
    /// The one that they asked for. [`RoomView::look_of`] gives the one to draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    pub presence: Presence,
    /// Where this is only a browser that a seat has moved on from, the id that its member now goes by.
    pub lost_seat_to: Option<MemberId>,
    /// Their app cannot play the newer rules.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub old_app: bool,
    /// Their guesses tonight, where they have no seat and have made any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guesses: Option<Score>,
}

/// What a game in a room has beside its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableState {
    /// The same for every member, and for no other game.
    #[serde(default)]
    pub id: Option<GameId>,
    pub players: Vec<Player>,
    pub sitters: Vec<Sitter>,
    pub bidding: Bidding,
    pub finished_rounds: usize,
    pub over: bool,
    pub stand_ins: Vec<Seat>,
    /// Without those before `from_round`.
    pub guesses: Vec<Guess>,
    /// Where an AI moved for a person, without those before `from_round`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in_moves: Vec<Moment>,
    pub ready: Vec<Seat>,
    pub claim: Option<SpokenClaim>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shout: Option<Shout>,
    /// The member's own guesses in this round, and everyone's at its reveal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gallery: Vec<GalleryGuess>,
    /// Whether a big screen has shown the verdict of the reveal.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub shown: bool,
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
    wins: Vec<(Sitter, u32)>,
    requests: Vec<SeatRequest>,
    events: &'a [Event],
    game_number: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    queue: Vec<MemberId>,
    screens: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    night: Option<&'a Night>,
    #[serde(skip_serializing_if = "Not::not")]
    night_over: bool,
    expires_at: u64,
}

/// The rest of it.
#[derive(Serialize)]
pub struct OwnView {
    you: MemberId,
    game: Option<Record>,
    from_round: usize,
    table: Option<TableState>,
    may: Permissions,
    #[serde(skip_serializing_if = "Not::not")]
    on_screen: bool,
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
            queue,
            screens,
            night,
            night_over,
            expires_at,
        } = self.common_view(code, version, context);
        let (chairs, events) = (chairs.into(), events.into());
        let OwnView { you, game, from_round, table, may, on_screen } = self.own_view(you, known, context);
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
            may,
            queue,
            screens,
            night: night.cloned(),
            night_over,
            expires_at,
            on_screen,
        }
    }

    pub fn common_view(&self, code: Code, version: u64, context: Context) -> CommonView<'_> {
        let browsers = self.current_members().flat_map(|member| {
            member.browsers().map(|browser| MemberView {
                id: browser.id,
                name: member.name.clone(),
                look: member.look,
                presence: self.presence_of(browser.id, context),
                lost_seat_to: (browser.id != member.id()).then(|| member.id()),
                old_app: browser.protocol < PROTOCOL,
                guesses: self.gallery_score(member),
            })
        });
        // A browser that its seat has moved on from is listed only so that it can find itself.
        let members = browsers.filter(|shown| shown.lost_seat_to.is_none() || !context.away(shown.id));
        let wins = self.wins.iter().filter(|(winner, _)| winner.member().is_none_or(|id| self.is_member(id)));
        CommonView {
            code,
            version,
            host: self.host,
            locked: self.locked,
            settings: self.settings,
            members: members.collect(),
            chairs: &self.chairs,
            wins: wins.copied().collect(),
            requests: self.requests.iter().map(OpenRequest::view).collect(),
            events: &self.events,
            game_number: self.game_number,
            queue: self.queue.clone(),
            screens: self.screens_here(context),
            night: Some(&self.night).filter(|night| night.games() > 0 && self.live_game().is_none()),
            night_over: self.night_over,
            expires_at: self.expires_at(),
        }
    }

    fn gallery_score(&self, member: &Member) -> Option<Score> {
        self.game.as_ref().filter(|game| game.seat_of(member.id()).is_none())?;
        Some(self.night.standing_of(member.name.as_str())?.guesses).filter(|score| score.of > 0)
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
            table: seen.map(|(game, seen)| self.table_state(game, you, seen, from_round, context)),
            may: self.permissions(you, context),
            on_screen: self.is_screen(you),
        }
    }

    /// What a member has once they have been sent this room.
    pub fn known(&self) -> Known {
        let rounds = self.game.as_ref().map_or(0, |game| game.table.moment().round);
        Known { game_number: Some(self.game_number), rounds }
    }

    pub(super) fn table_state(
        &self,
        game: &Match,
        you: MemberId,
        seen: TableView,
        from_round: usize,
        context: Context,
    ) -> TableState {
        let ai_on_turn = game.table.position().turn().is_some_and(|seat| game.table.played_by_ai(seat));
        let left = |at: u64| at.saturating_sub(context.now);
        TableState {
            id: Some(game.table.id()),
            players: seen.players,
            sitters: game.sitters.clone(),
            bidding: seen.bidding,
            finished_rounds: seen.game.rounds().len(),
            over: game.table.position().winner().is_some(),
            stand_ins: game.table.stand_ins.clone(),
            guesses: seen.guesses.into_iter().filter(|guess| guess.round >= from_round).collect(),
            stand_in_moves: seen.stand_in_moves.into_iter().filter(|at| at.round >= from_round).collect(),
            ready: game.ready.clone(),
            claim: game.claim,
            shout: game.shout,
            gallery: game.gallery_seen_by(you),
            shown: game.shown,
            deadline_in_ms: self.deadline(context).map(left),
            ai_move_in_ms: self.ai_moves_at(context).filter(|_| ai_on_turn).map(left),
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
            let TableState { guesses, stand_in_moves, .. } = self.table.as_mut()?;
            let earlier_guesses = earlier_table.guesses.iter().filter(|guess| guess.round < missing);
            *guesses = earlier_guesses.chain(&*guesses).copied().collect();
            let earlier_moves = earlier_table.stand_in_moves.iter().filter(|at| at.round < missing);
            *stand_in_moves = earlier_moves.chain(&*stand_in_moves).copied().collect();
            self.from_round = 0;
        }
        Some(self)
    }

    /// As [`Self::completed`], with the rounds taken from what [`Self::table_view_after`] gave for this view.
    pub fn completed_from(mut self, seen: &TableView) -> Self {
        (self.game, self.from_round) = (Some(seen.game.to_record()), 0);
        if let Some(table) = &mut self.table {
            (table.guesses, table.stand_in_moves) = (seen.guesses.clone(), seen.stand_in_moves.clone());
        }
        self
    }

    /// For the board, with the member's own seat as "you". It needs a complete view.
    pub fn table_view(&self) -> Option<TableView> {
        self.table_view_after(None)
    }

    /// The same, for a view that leaves out rounds which `earlier`, of the same game, has. They are
    /// shared and not replayed, so a late round costs what an early one does.
    pub fn table_view_after(&self, earlier: Option<&TableView>) -> Option<TableView> {
        let (table, record, missing) = (self.table.as_ref()?, self.game.as_ref()?, self.from_round);
        let (game, guesses, stand_in_moves) = match missing {
            0 => (View::from_record(record), &[][..], &[][..]),
            _ => earlier.map(|seen| {
                (seen.game.continued(record, missing), &seen.guesses[..], &seen.stand_in_moves[..])
            })?,
        };
        let (game, mut players) = (game.ok()?, table.players.clone());
        if players.len() != game.position().dice().len() {
            return None;
        }
        if let Some(seat) = game.seat() {
            players[seat] = Player::You;
        }
        let guesses = guesses.iter().filter(|guess| guess.round < missing);
        let stand_in_moves = stand_in_moves.iter().filter(|at| at.round < missing);
        Some(TableView {
            players,
            looks: self.looks_at(table, earlier),
            bidding: table.bidding,
            guesses: guesses.chain(&table.guesses).copied().collect(),
            stand_in_moves: stand_in_moves.chain(&table.stand_in_moves).copied().collect(),
            seat: game.seat(),
            game,
            undo_allowed: false,
            hinted: false,
            hinted_behind: false,
        })
    }

    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    /// `None` for an AI, and for someone who has gone.
    pub fn member_at(&self, seat: Seat) -> Option<&MemberView> {
        self.member(self.table.as_ref()?.sitters.get(seat)?.member()?)
    }

    pub fn live_table(&self) -> Option<&TableState> {
        self.table.as_ref().filter(|table| !table.over)
    }

    /// In the game being played, or else in the lobby.
    pub fn is_seated(&self, id: MemberId) -> bool {
        self.live_table().map_or(&self.chairs, |table| &table.sitters).contains(&Sitter::Member(id))
    }

    /// Unless the host has chosen, the meter is off where two or more people play.
    pub fn allows_odds(&self) -> bool {
        let sitters = self.live_table().map_or(&self.chairs, |table| &table.sitters);
        self.settings.odds_meter.unwrap_or(sitters.iter().filter_map(|sitter| sitter.member()).count() < 2)
    }

    /// Counted from 1.
    pub fn place_in_queue(&self, id: MemberId) -> Option<usize> {
        self.queue.iter().position(|&waiting| waiting == id).map(|before| before + 1)
    }

    pub fn wins_of(&self, sitter: Sitter) -> u32 {
        self.wins.iter().find(|(winner, _)| *winner == sitter).map_or(0, |(_, wins)| *wins)
    }
}
