//! A game that has left a room's table. It is kept for a device that did not see its end.

use engine::Rules;
use serde::{Deserialize, Serialize};

use super::{Code, Context, Known, Match, MemberId, Room, RoomView, Sitter, TableState};
use crate::{Table, Version};

/// It holds every cup, so it goes to storage but never to a client.
#[derive(Serialize, Deserialize)]
pub struct PastGame {
    format: Version<1>,
    number: u32,
    sitters: Vec<Sitter>,
    table: Table,
}

impl PastGame {
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn rules(&self) -> Rules {
        self.table.position().rules()
    }
}

impl Room {
    /// The game that the room had one change ago, if that change put it away.
    pub fn game_put_away_since(&self, earlier: &Self) -> Option<PastGame> {
        let game = earlier
            .game
            .as_ref()
            .filter(|_| self.game.is_none() || self.game_number != earlier.game_number)?;
        let (sitters, table) = (game.sitters.clone(), game.table.clone());
        Some(PastGame { format: Version, number: earlier.game_number, sitters, table })
    }

    /// This member's view, with a past game in place of the room's own.
    pub fn view_of_past_game(
        &self,
        past: PastGame,
        code: Code,
        version: u64,
        you: MemberId,
        context: Context,
    ) -> RoomView {
        let game = Match::new(past.table, past.sitters, 0);
        // They may have played it from another browser.
        let member = self.current_members().find(|member| member.id() == you);
        let seat = member.and_then(|member| member.browsers().find_map(|browser| game.seat_of(browser.id)));
        let seen = game.table.view(seat);
        let record = seen.game.to_record();
        let table = self.table_state(&game, you, seen, 0, context);
        RoomView {
            game_number: past.number,
            game: Some(record),
            table: Some(TableState { deadline_in_ms: None, ai_move_in_ms: None, ..table }),
            ..self.view(code, version, you, Known::default(), context)
        }
    }
}
