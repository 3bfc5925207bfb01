//! One round between two seats with few dice, laid out in full for the solver and for best responses.

use ai::Situation;
use engine::{Call, Cup, Face, Game, Move, Ones, Position, Rules, Seat};

pub(crate) struct Duel {
    /// Seat 0 opens.
    pub(crate) start: Position,
    /// For each seat, every hand and its chance, in the order of `endgame::hand_index`.
    pub(crate) hands: [Vec<(Cup, f64)>; 2],
}

impl Duel {
    /// Each seat has one die or two.
    pub(crate) fn new(ones: Ones, dice: [u8; 2]) -> Self {
        let hands = dice.map(|dice| {
            let pairs = Face::ALL.into_iter().flat_map(|high| {
                Face::ALL.into_iter().filter(move |&low| low <= high).map(move |low| [low, high])
            });
            match dice {
                1 => Face::ALL.map(|face| (Cup::from_iter([face]), 1.0 / 6.0)).to_vec(),
                _ => pairs
                    .map(|pair| (Cup::from_iter(pair), if pair[0] == pair[1] { 1.0 } else { 2.0 } / 36.0))
                    .collect(),
            }
        });
        let mut game =
            Game::new(Rules { ones, ..Rules::default() }, &dice, 0).expect("two seats make a game");
        game.deal(hands.iter().map(|hands| hands[0].0.clone()).collect()).expect("the hands match the dice");
        Self { start: game.position().clone(), hands }
    }

    /// What a call in `position` is worth to the caller: 1 or −1.
    pub(crate) fn call_pays(position: &Position, one: &Cup, other: &Cup) -> f64 {
        let (_, bid) = position.standing_bid().expect("a call is on a bid");
        let found: u8 = [one, other].map(|cup| cup.matching(bid.face(), position.ones_wild())).iter().sum();
        if found < bid.count() { 1.0 } else { -1.0 }
    }

    /// The most that anyone can expect to win in a round against `strategy` in `seat`, remembering
    /// every bid.
    pub(crate) fn best_response(&self, seat: Seat, strategy: &dyn Fn(&Situation) -> ai::Policy) -> f64 {
        let reach: Vec<f64> = self.hands[seat].iter().map(|(_, chance)| *chance).collect();
        let values = self.respond(&self.start, seat, strategy, &reach);
        self.hands[1 - seat].iter().zip(values).map(|((_, chance), value)| chance * value).sum()
    }

    /// For each of the responder's hands, weighted by `reach`: how likely each of the other's is to get here.
    fn respond(
        &self,
        position: &Position,
        seat: Seat,
        strategy: &dyn Fn(&Situation) -> ai::Policy,
        reach: &[f64],
    ) -> Vec<f64> {
        let (theirs, own) = (&self.hands[seat], &self.hands[1 - seat]);
        let turn = position.turn().expect("the round is on");
        let value_of = |action, reach: &[f64]| match action {
            Move::Bid(bid) => {
                self.respond(&position.with_bid(bid).expect("the move is legal"), seat, strategy, reach)
            }
            Move::Call(call) => {
                debug_assert_eq!(call, Call::Liar);
                let sign = if turn == seat { -1.0 } else { 1.0 };
                let against = |own| {
                    theirs
                        .iter()
                        .zip(reach)
                        .map(|((cup, _), reach)| reach * Self::call_pays(position, own, cup))
                        .sum::<f64>()
                };
                own.iter().map(|(cup, _)| sign * against(cup)).collect()
            }
        };
        let moves = position.legal_moves(turn).into_iter();
        let merged = |merge: fn(f64, f64) -> f64| {
            move |a: Vec<f64>, b: Vec<f64>| a.into_iter().zip(b).map(|(a, b)| merge(a, b)).collect()
        };
        if turn != seat {
            return moves
                .map(|action| value_of(action, reach))
                .reduce(merged(f64::max))
                .expect("a seat on turn has a move");
        }
        let policy = |((cup, _), &reach): (&(Cup, f64), &f64)| {
            (reach > 0.0).then(|| strategy(&Situation { position, seat, cup }))
        };
        let policies: Vec<_> = theirs.iter().zip(reach).map(policy).collect();
        let values = moves.filter_map(|action| {
            let chance = |policy: &ai::Policy| {
                policy.chances().iter().find(|(made, _)| *made == Some(action)).map(|(_, chance)| *chance)
            };
            let reach: Vec<f64> = policies
                .iter()
                .zip(reach)
                .map(|(policy, reach)| reach * policy.as_ref().and_then(chance).unwrap_or(0.0))
                .collect();
            reach.iter().any(|&reach| reach > 0.0).then(|| value_of(action, &reach))
        });
        values.fold(vec![0.0; own.len()], merged(|a, b| a + b))
    }

    /// The least and the most that the opener's equilibrium value can be, as `strategy` proves it.
    /// Half the gap is its exploitability.
    pub(crate) fn bounds(&self, strategy: &dyn Fn(&Situation) -> ai::Policy) -> (f64, f64) {
        (-self.best_response(0, strategy), self.best_response(1, strategy))
    }
}
