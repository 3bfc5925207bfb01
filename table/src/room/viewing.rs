//! Works out a member's view of a room. Whatever must stay hidden is left out here.

use std::ops::Not;

use engine::Record;
use serde::Serialize;

use super::{
    Code, Context, Event, Known, Match, Member, MemberId, MemberView, OpenRequest, PROTOCOL, Permissions,
    Room, RoomSettings, RoomView, SeatRequest, Sitter, TableState,
};
use crate::{Score, TableView, night::Night};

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
