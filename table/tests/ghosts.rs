mod common;

use common::{reloaded, seeded};
use engine::{Call, Change, Move, Ones, Rules};
use proptest::prelude::*;
use serde_json::json;
use table::{Command, Heard, Pace, Player, Refusal, Score, Table, Verdict};

const GHOST: usize = 0;

/// Seat 0 is out. Seat 1 holds 1 4 4 and opens; seat 2 holds 1 2 4.
fn haunted(bidding: &str) -> Table {
    let people = ["Ana", "Ben", "Cho"].map(|name| json!({"person": {"name": name}}));
    let save = json!({"format": 1, "players": people, "seed": vec![0; 32], "bidding": bidding,
        "record": {"format": 1, "dice": [1, 3, 3], "opener": 0, "rounds": [
            {"cups": [[2], [3, 3, 3], [3, 3, 3]], "moves": [[0, "7x6"], [1, "liar"]]},
            {"cups": [[], [1, 4, 4], [1, 2, 4]], "moves": []}]}});
    serde_json::from_value(save).unwrap()
}

fn play(table: &mut Table, action: &str) {
    let turn = table.position().turn().unwrap();
    table.apply(turn, Command::Play(table.moment(), action.parse().unwrap())).unwrap();
}

fn guess(table: &mut Table, verdict: Verdict) {
    table.apply(GHOST, Command::Guess(table.moment(), verdict)).unwrap();
}

fn score(table: &Table) -> Score {
    table.view(None).ghost_score(GHOST, ..)
}

#[test]
fn each_bid_is_judged_with_the_wilds_as_they_were_and_skipped_ones_do_not_count() {
    let mut table = haunted("tapped");
    for (bid, verdict) in [
        ("2x2", None),
        ("3x2", Some(Verdict::Legit)), // Met exactly, with two wilds.
        ("4x1", Some(Verdict::Legit)), // Wrong: there are two.
        ("4x4", Some(Verdict::Bluff)), // Five with wilds, but they have ended.
    ] {
        play(&mut table, bid);
        verdict.inspect(|&verdict| guess(&mut table, verdict));
    }
    assert_eq!(table.view(Some(GHOST)).ghost_score(GHOST, ..), Score::default());
    play(&mut table, "liar");
    assert_eq!(score(&reloaded(&table)), Score { right: 2, of: 3 });
    assert_eq!(table.view(None).ghost_score(GHOST, ..1), Score::default());
}

#[test]
fn a_guess_can_change_until_the_next_move_and_goes_with_an_undone_bid() {
    let mut table = haunted("tapped");
    play(&mut table, "2x4");
    let first_bid = table.moment();
    guess(&mut table, Verdict::Bluff);
    guess(&mut table, Verdict::Legit);
    play(&mut table, "6x6");
    assert_eq!(table.apply(GHOST, Command::Guess(first_bid, Verdict::Bluff)), Err(Refusal::Stale));
    guess(&mut table, Verdict::Bluff);
    table.apply(2, Command::Undo(table.moment())).unwrap();
    play(&mut table, "liar");
    assert_eq!(score(&table), Score { right: 1, of: 1 });
}

#[test]
fn only_ghosts_guess_and_nobody_else_sees_it_before_the_reveal() {
    let mut table = haunted("tapped");
    let guess_as =
        |table: &mut Table, seat| table.apply(seat, Command::Guess(table.moment(), Verdict::Bluff));
    assert_eq!(guess_as(&mut table, GHOST), Err(Refusal::NothingToGuess));
    play(&mut table, "2x4");
    assert_eq!(guess_as(&mut table, 2), Err(Refusal::NotAGhost));
    assert_eq!(guess_as(&mut table, 9), Err(Refusal::NotAGhost));
    let before = table.clone();
    guess_as(&mut table, GHOST).unwrap();
    for seat in [Some(1), Some(2), None] {
        assert_eq!(table.view(seat), before.view(seat));
    }
    assert_eq!(table.view(Some(GHOST)).own_guess(), Some(Verdict::Bluff));
    play(&mut table, "liar");
    assert_eq!(table.view(Some(1)).guesses.len(), 1);
}

#[test]
fn out_loud_a_ghost_enters_the_bid_and_only_spoken_commands_count() {
    let mut table = haunted("spoken");
    let at = table.moment();
    let heard = |bid: &str, ones_bid| Heard { bid: bid.parse().unwrap(), ones_bid };
    assert_eq!(table.apply(1, Command::Play(at, "2x4".parse().unwrap())), Err(Refusal::BidsAreSpoken));
    assert!(table.apply(GHOST, Command::GuessHeard(at, Verdict::Bluff, heard("7x4", false))).is_err());
    table.apply(GHOST, Command::GuessHeard(at, Verdict::Legit, heard("3x2", false))).unwrap();
    table.apply(GHOST, Command::GuessHeard(at, Verdict::Legit, heard("4x4", true))).unwrap();
    let call = Command::CallHeard(at, Call::Liar, 1, heard("4x4", true));
    assert_eq!(haunted("tapped").apply(2, call), Err(Refusal::BidsAreTapped));
    assert!(table.clone().apply(1, call).is_err(), "a call on one's own bid");
    table.apply(2, call).unwrap();
    assert_eq!(table.position().dice(), [0, 2, 3]);
    assert_eq!(score(&reloaded(&table)), Score { right: 1, of: 2 });
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The score is checked by calling each bid for real, on a copy of the table.
    #[test]
    fn the_score_is_what_calling_each_bid_would_show(ones in 0..4usize, palifico: bool, seed: u8) {
        let ai = |character| (Player::Ai { character, level: ai::Level::Relaxed }, 4);
        let seats = vec![(Player::You, 1), ai(ai::Character::Nori), ai(ai::Character::Miso)];
        let rules = Rules { ones: Ones::ALL[ones], palifico, ..Rules::default() };
        let mut table = Table::new(seats, rules, [seed; 32].into()).unwrap();
        let mut expected = Vec::new();
        while let Some(turn) = table.position().turn() {
            let at = table.moment();
            let liar = Command::Play(at, Move::Call(Call::Liar));
            if !table.yet_to_guess().is_empty() {
                prop_assert!(table.ai_pause(Pace::Fast).unwrap().as_secs() >= 4);
                let verdict = [Verdict::Bluff, Verdict::Legit][(at.round + at.after) % 2];
                guess(&mut table, verdict);
                let mut called = table.clone();
                called.apply(turn, liar).unwrap();
                let held = called.view(None).ended_round().unwrap().reveal().unwrap().change == Change::Lost(turn);
                expected.push(held == (verdict == Verdict::Legit));
            }
            let wildest = table.position().legal_bids(turn).last();
            let (seat, command) = table.ai_move().unwrap_or(match wildest {
                _ if !table.position().in_round() => (turn, Command::NextRound(at)),
                Some(bid) => (turn, Command::Play(at, Move::Bid(bid))),
                None => (turn, liar),
            });
            table.apply(seat, command).unwrap();
        }
        prop_assert!(!expected.is_empty());
        prop_assert_eq!(score(&table), expected.into_iter().sum());
    }
}
