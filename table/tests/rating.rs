mod common;

use ai::Level::{self, Balanced, Relaxed, Ruthless};
use common::{play_round, played_out, reloaded, solo_table};
use engine::Rules;
use serde_json::{Value, json};
use table::{
    Command, Table,
    career::{Career, KEPT_FOR_REVIEW, Played, Rating},
};

fn table(level: Level, dice: &[u8], seed: u8) -> Table {
    solo_table(level, dice, Rules::default(), seed)
}

fn entry(table: &Table) -> Played {
    Played::of(&table.view(Some(0)), table.id(), 0, false).unwrap()
}

fn ratings(games: impl IntoIterator<Item = Played>) -> Vec<Rating> {
    let mut career = Career::default();
    games.into_iter().for_each(|game| career.note(game));
    Career::import(&career.export(None)).unwrap().ratings().into_iter().map(|(_, rating)| rating).collect()
}

/// As the first release wrote it.
fn old_entry(number: usize, level: &str, seats: usize, place: usize) -> Played {
    let fixture: Value = serde_json::from_str(include_str!("data/career-1.json")).unwrap();
    let game = &fixture["games"][0];
    serde_json::from_value(
        json!({"id": format!("{number:016}"), "ended": 0, "seats": seats, "rounds": 9, "level": level,
        "place": place, "hinted": false, "calls": game["calls"], "bluffs": game["bluffs"], "ghosts": []}),
    )
    .unwrap()
}

#[test]
fn old_games_count_by_their_place_and_their_level() {
    let first = |level, seats, place| ratings([old_entry(0, level, seats, place)])[0];
    // By hand from Glickman's paper: 1000 ± 350 beats a fixed 1280.
    assert_eq!((first("balanced", 2, 1).points, first("balanced", 2, 1).change), (1376, 376));
    assert!(
        (1..=6).map(|place| first("balanced", 6, place).points).rev().is_sorted_by(|low, high| low < high)
    );
    assert!(["relaxed", "balanced", "ruthless"].map(|level| first(level, 2, 2).points).is_sorted());

    let even = ratings((0..20).map(|number| old_entry(number, "ruthless", 2, 1 + number % 2)));
    assert!(even[3].provisional && !even[19].provisional && even[19].even_match() == Ruthless);
}

/// `cargo test -p table --test rating -- --nocapture` prints the figures in the manual.
#[test]
fn a_player_as_good_as_a_level_settles_near_its_rating() {
    for (own, rivals, seats) in [
        (Balanced, Balanced, 2),
        (Balanced, Relaxed, 2),
        (Ruthless, Balanced, 2),
        (Relaxed, Balanced, 4),
        (Ruthless, Balanced, 6),
        (Balanced, Ruthless, 6),
    ] {
        let games = (0..120).map(|seed| entry(&played_out(table(rivals, &vec![5; seats], seed), own)));
        let settled = ratings(games)[60..].iter().map(|rating| rating.points).sum::<i32>() / 60;
        println!("{own:?} against {rivals:?} at {seats} seats: {settled}");
        assert!(settled.abs_diff(Rating::of_level(own)) < if seats == 2 { 150 } else { 250 });
    }
}

#[test]
fn a_handicap_a_short_game_and_a_room_are_not_rated_even_once_their_moves_are_gone() {
    let played = |dice: &[u8], seed| entry(&played_out(table(Relaxed, dice, seed), Balanced));
    let unrated = [played(&[5, 1], 0), played(&[2, 2], 1), played(&[3, 3], 2).in_a_room()];
    let rated = (3..).take(KEPT_FOR_REVIEW).map(|seed| played(&[3, 3], seed));
    assert_eq!(ratings(unrated.into_iter().chain(rated)).len(), KEPT_FOR_REVIEW);
}

#[test]
fn walking_out_after_the_first_round_is_last_place_for_the_rating_and_the_rivals() {
    let mut table = table(Balanced, &[5; 3], 1);
    let leave = |table: &Table| Played::walked_out_of(&table.view(Some(0)), table.id(), 0);
    assert_eq!(leave(&table), None);
    play_round(&mut table, Relaxed);
    let left = leave(&table).unwrap();
    assert_eq!(ratings([left.clone()]), ratings([old_entry(0, "balanced", 3, 3)]));
    let mut career = Career::default();
    career.note(left);
    assert_eq!(career.totals().wins.of, 0);
    assert_eq!(career.scores_against_the_cast()[..2], [table::Score { right: 0, of: 1 }; 2]);
    assert_eq!(leave(&played_out(table, Relaxed)), None);
}

#[test]
fn a_hint_makes_a_game_unrated_but_does_not_undo_a_loss_that_was_coming() {
    let mut outcomes = Vec::new();
    for (seed, when_behind) in (0..30).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut table = table(Balanced, &[3, 3], seed);
        if when_behind {
            play_round(&mut table, Balanced);
        }
        let behind = table.position().dice()[0] < 3;
        table.apply(0, Command::TakeHint(table.moment())).unwrap();
        let game = entry(&played_out(reloaded(&table), Balanced));
        let lost = game.place == Some(2);
        assert_eq!(ratings([game]).len(), usize::from(behind && lost));
        outcomes.push((behind, lost));
    }
    assert!([(true, true), (true, false), (false, true)].iter().all(|case| outcomes.contains(case)));
}
