//! The reasons for a verdict or a hint, from facts that the player can check.

use ai::coach::{Decision, Rated, Verdict};
use engine::{Call, Move, Position, Seat};
use table::TableView;

use crate::{
    game::story::paragraph,
    text::{
        Who,
        grounds::{BluffWorks, Grounds},
        t,
    },
};

/// One seat's place in a round, before it moves.
struct Scene<'a> {
    view: &'a TableView,
    position: &'a Position,
    seat: Seat,
    /// A hint speaks of now, and a review of then.
    now: bool,
}

/// Why a move got its verdict.
pub(crate) struct Reason {
    /// What the player could see.
    pub(crate) facts: String,
    /// What follows from that, unless it is plain.
    pub(crate) lesson: Option<String>,
    /// How it turned out, which has no say in the verdict.
    pub(crate) outcome: Option<String>,
}

/// For the seat on turn.
pub(crate) fn for_hint(view: &TableView, best: Rated) -> String {
    let position = view.game.position();
    let scene = Scene { view, position, seat: position.turn().unwrap_or(0), now: true };
    let grounds = scene.grounds(best);
    let reason = match best.bluff {
        true => [Some(t!(reasons::holding(&grounds))), Some(t!(reasons::bluff(&grounds))), None],
        false => {
            [Some(t!(reasons::need(&grounds))), t!(reasons::chance(&grounds)), against_the_odds(&grounds)]
        }
    };
    paragraph([Some(t!(reasons::advice(&best)))].into_iter().chain(reason))
}

pub(crate) fn for_verdict(view: &TableView, seat: Seat, decision: &Decision) -> Reason {
    let round = &view.game.rounds()[decision.round];
    let lost_a_die = ai::lost_a_die(round, decision.after) && decision.played.action.is_some();
    let mistake = decision.verdict().is_mistake();
    let (lost, loss) = (round.lost_by(seat), round.position.rules().loss);
    let outcome = match lost {
        _ if lost_a_die => Some(t!(reasons::cost(lost, loss, !mistake && decision.played.keep >= 0.6))),
        0 if mistake && decision.played.action.is_some() => Some(t!(reasons::GOT_AWAY).into()),
        _ => None,
    };
    Reason { outcome, ..for_move(view, &round.position.rewound_to(decision.after), seat, decision) }
}

/// For a move whose outcome is not known.
pub(crate) fn for_move(view: &TableView, position: &Position, seat: Seat, decision: &Decision) -> Reason {
    let scene = Scene { view, position, seat, now: false };
    let (played, verdict) = (scene.grounds(decision.played), decision.verdict());
    let better = decision.better().map(|better| scene.grounds(better));
    let subject = &scene.grounds(subject(decision));
    let lesson = match &better {
        Some(better) => Some(t!(reasons::better(better, &decision.played, decision.edge()))),
        None if verdict == Verdict::TightSpot => Some(t!(reasons::NOTHING_BETTER).into()),
        None if verdict == Verdict::GoodBluff => Some(t!(reasons::bluff(&played))),
        None => None,
    };
    Reason {
        facts: paragraph([Some(t!(reasons::need(subject))), t!(reasons::chance(subject))]),
        lesson,
        outcome: None,
    }
}

/// The option whose bid the reason is about. Where a call was missed, that is the bid which went unchallenged.
pub(crate) fn subject(decision: &Decision) -> Rated {
    decision.better().filter(|better| matches!(better.action, Some(Move::Call(_)))).unwrap_or(decision.played)
}

/// For a move that is advised although it is likelier wrong than right.
fn against_the_odds(grounds: &Grounds) -> Option<String> {
    let Rated { action, read, .. } = grounds.rated;
    let right = if action == Some(Move::Call(Call::Liar)) { 1.0 - read } else { read };
    (right < 0.5).then(|| t!(reasons::ALL_ELSE_WORSE).into())
}

impl Scene<'_> {
    fn grounds(&self, rated: Rated) -> Grounds {
        let (position, who) = (self.position, |seat| Who::at(self.view, seat));
        let by_others =
            position.bids().iter().filter(|(by, bid)| *by != self.seat && bid.face() == rated.bid.face());
        let backers: Vec<Seat> = by_others.map(|&(by, _)| by).collect();
        let mut living = position.living();
        let next = living.find(|&seat| seat > self.seat).or(position.living().next());
        Grounds {
            rated,
            now: self.now,
            hidden: position.dice_in_play() - position.dice()[self.seat],
            bidder: position.standing_bid().filter(|_| !rated.is_bid()).map(|(bidder, _)| who(bidder)),
            next: who(next.unwrap_or(self.seat)),
            backed: backers.len() as u8,
            backer: backers
                .first()
                .filter(|first| backers.iter().all(|seat| seat == *first))
                .map(|&seat| who(seat)),
            loss: position.rules().loss,
            has_a_prize: position.can_regain_die(self.seat),
            bluff_works: match rated {
                Rated { read: 0.5.., .. } => BluffWorks::LikelyTrue,
                Rated { called: ..0.5, .. } => BluffWorks::SeldomCalled,
                _ => BluffWorks::BestChance,
            },
        }
    }
}

#[cfg(test)]
mod tests;
