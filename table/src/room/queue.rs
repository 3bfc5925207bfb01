//! The queue for a chair, and rotating the chairs between games.

use engine::MAX_SEATS;

use super::{Context, MemberId, Room, Sitter};

impl Room {
    /// The next in the queue who can sit, with the place of the chair that they take over if none is free.
    /// Someone who is away keeps their place in the queue.
    pub(super) fn next_to_sit(&self, context: Context) -> Option<(MemberId, Option<usize>)> {
        let mut waiting = self
            .queue
            .iter()
            .copied()
            .filter(|&id| !self.is_away(id, context) && self.can_play(id, self.settings.rules));
        if self.chairs.len() < MAX_SEATS {
            return Some((waiting.next()?, None));
        }
        let game = self.game.as_ref().filter(|_| self.settings.rotate && self.live_game().is_none())?;
        let next = waiting.find(|&id| game.seat_of(id).is_none())?;
        // An AI gives way first, then whoever went out first. A person who has won stays.
        let places = game.table.game.view(None).places();
        let first_out = places[1..].iter().rev().map(|&seat| game.sitters[seat]);
        let ai = self.chairs.iter().copied().filter(|chair| chair.member().is_none());
        let chair =
            ai.chain(first_out).find_map(|sitter| self.chairs.iter().position(|&chair| chair == sitter))?;
        Some((next, Some(chair)))
    }

    pub(super) fn seat_the_queue(&mut self, context: Context) {
        while let Some((next, chair)) = self.next_to_sit(context) {
            self.queue.retain(|&id| id != next);
            match chair {
                Some(place) => {
                    let giving_way = std::mem::replace(&mut self.chairs[place], Sitter::Member(next));
                    self.queue.extend(giving_way.member());
                }
                None => self.chairs.push(Sitter::Member(next)),
            }
        }
    }

    /// Their chair, or their place in the queue.
    pub(super) fn give_up_place(&mut self, id: MemberId) {
        self.chairs.retain(|&chair| chair != Sitter::Member(id));
        self.queue.retain(|&waiting| waiting != id);
    }
}
