use crate::{
    Bid, Cup, Odds, Position, Record, RecordError, Round, Seat,
    history::History,
    replay::{self, KnownCups},
};

/// What one seat, or a watcher, may know. It has room for one live cup only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    history: History,
    seat: Option<Seat>,
    cup: Option<Cup>,
}

impl View {
    pub(crate) fn new(history: History, seat: Option<Seat>, cup: Option<Cup>) -> Self {
        Self { history, seat, cup }
    }

    /// Replays a record as its `seat` sees it. Any other live cup in it is dropped.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        Self::of_seat(record.seat.flatten(), replay::replay(record)?)
    }

    /// This view, brought up to date by a later [`Self::record_from`] of the same game. It replays only
    /// the rounds that have not finished here.
    pub fn continued(&self, record: &Record, from_round: usize) -> Result<Self, RecordError> {
        let known = self.rounds().len().checked_sub(from_round);
        let new_rounds = known.and_then(|known| record.rounds.get(known..));
        let new_rounds =
            new_rounds.ok_or_else(|| RecordError::in_header("it does not follow on from the view"))?;
        Self::of_seat(record.seat.flatten(), replay::replay_after(self.history.clone(), new_rounds)?)
    }

    fn of_seat(seat: Option<Seat>, (history, live_cups): (History, KnownCups)) -> Result<Self, RecordError> {
        if seat.is_some_and(|seat| seat >= history.position.dice().len()) {
            return Err(RecordError::in_header("\"seat\" is not a seat at this table"));
        }
        let cup = match seat.and_then(|seat| live_cups.get(seat)) {
            Some(None) => {
                return Err(RecordError::in_cups(history.rounds.len(), "the seat's own cup is missing"));
            }
            own => own.cloned().flatten(),
        };
        Ok(Self { history, seat, cup })
    }

    pub fn to_record(&self) -> Record {
        self.record_from(0)
    }

    /// Without the finished rounds before `round`, for a reader that has them.
    pub fn record_from(&self, round: usize) -> Record {
        Record::write(&self.history, round, Some(self.seat), |seat| {
            self.cup.as_ref().filter(|_| self.seat == Some(seat))
        })
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The seat's own dice, during a round.
    pub fn cup(&self) -> Option<&Cup> {
        self.cup.as_ref()
    }

    pub fn position(&self) -> &Position {
        &self.history.position
    }

    /// The finished rounds, first to last.
    pub fn rounds(&self) -> &[Round] {
        &self.history.rounds
    }

    /// The winner, then the seats from the last one out to the first. Empty until there is a winner.
    pub fn places(&self) -> Vec<Seat> {
        let Some(winner) = self.position().winner() else {
            return Vec::new();
        };
        let losers = self.rounds().iter().rev();
        let losers = losers.flat_map(|round| round.position.living().filter(|&seat| round.puts_out(seat)));
        [winner].into_iter().chain(losers).collect()
    }

    /// 1 for every seat that still has dice. Those who go out together share the best place left.
    pub fn place_of(&self, seat: Seat) -> usize {
        let last_round = self.rounds().iter().find(|round| round.puts_out(seat));
        1 + last_round
            .map_or(0, |round| round.position.living().filter(|&other| !round.puts_out(other)).count())
    }

    /// The odds of a bid in this round, going by this view's dice alone.
    pub fn odds(&self, bid: Bid) -> Odds {
        Odds::new(self.position(), self.cup.as_ref().unwrap_or(&Cup::default()), bid)
    }
}
