use ai::{
    Character, Level,
    review::{Habit, Review, Verdict, hint},
};
use engine::{Game, Move, Preset, Record, Rules};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

type Player = (Level, Option<Character>);

/// The player in the first seat, against two Balanced. `watch` sees the game before each of its moves.
fn played(player: Player, rules: Rules, seed: u64, mut watch: impl FnMut(&Game, Move)) -> Game {
    let (mut game, mut rng) = (Game::new(rules, &[5; 3], 0).unwrap(), ChaCha8Rng::seed_from_u64(seed));
    while let Some(turn) = game.position().turn() {
        if !game.position().in_round() {
            game.roll(&mut rng).unwrap();
        }
        let choice = |seat: usize| {
            let (level, character) = if seat == 0 { player } else { (Level::Balanced, None) };
            Some((seat, ai::policy(&game.view(Some(seat)), level, character)?.sample(&mut rng)?))
        };
        let (seat, action) = (1..=3).map(|step| (turn + step) % 3).find_map(choice).unwrap();
        if seat == 0 {
            watch(&game, action);
        }
        game.play(seat, action).unwrap();
    }
    game
}

fn reviews(player: Player, games: u64) -> Vec<Review> {
    (0..games).map(|seed| Review::of(played(player, Rules::default(), seed, |_, _| ()).rounds(), 0)).collect()
}

fn of_one_round(cups: Value, moves: Value) -> Review {
    let record = json!({"format": 1, "dice": [5, 5], "opener": moves[0][0], "rounds": [{"cups": cups, "moves": moves}]});
    Review::of(Game::from_record(&serde_json::from_value::<Record>(record).unwrap()).unwrap().rounds(), 0)
}

#[test]
fn a_review_sees_what_the_player_saw_and_never_faults_a_move_that_ruthless_makes() {
    let mut mistakes = 0;
    for (seed, preset) in (0..40).zip(Preset::ALL.iter().cycle()) {
        let mut live = Vec::new();
        let game = played((Level::ALL[seed as usize % 3], None), preset.rules(), seed, |game, action| {
            let view = game.view(Some(0));
            let policy = ai::policy(&view, Level::Ruthless, None).unwrap();
            let rate =
                policy.chances().iter().find(|(listed, _)| *listed == Some(action)).map(|found| found.1);
            live.push((action, rate.unwrap_or(0.0), hint(&view)));
        });
        let review = Review::of(game.rounds(), 0);
        assert_eq!(review.decisions.len(), live.len());
        for (decision, (action, rate, hint)) in review.decisions.iter().zip(live) {
            assert_eq!((decision.played.action, decision.played.rate), (action, rate));
            assert!(hint.is_none() || hint == decision.advised);
            assert!(rate == 0.0 || !decision.verdict.is_mistake());
            mistakes += usize::from(decision.verdict.is_mistake());
        }
        let key = review.key_moments();
        let mut rounds: Vec<usize> = review.decisions.iter().map(|decision| decision.round).collect();
        rounds.dedup();
        assert!(key.len() == rounds.len().min(3) && key.is_sorted_by(|one, next| one.round < next.round));
        let has_mistake = review.decisions.iter().any(|decision| decision.verdict.is_mistake());
        assert_eq!(key.iter().any(|decision| decision.verdict.is_mistake()), has_mistake);
    }
    assert!(mistakes > 40);
}

#[test]
fn the_hidden_dice_decide_only_whether_a_sound_move_was_unlucky() {
    use Verdict::*;
    let own = [2, 2, 2, 4, 5];
    for (moves, with_sixes, without) in [
        (json!([[1, "5x6"], [0, "liar"]]), Unlucky, GoodCall),
        (json!([[1, "1x3"], [0, "liar"]]), HastyCall, HastyCall),
        (json!([[0, "5x6"], [1, "liar"]]), Overbid, Overbid),
        (json!([[1, "5x6"], [0, "6x4"], [1, "liar"]]), MissedCall, MissedCall),
    ] {
        let [one, other] = [[6; 5], [3; 5]]
            .map(|hidden| of_one_round(json!([own, hidden]), moves.clone()).decisions.remove(0));
        assert_eq!((one.played, one.advised), (other.played, other.advised));
        assert_eq!((one.verdict, other.verdict), (with_sixes, without), "{moves}");
    }
}

#[test]
fn weaker_levels_make_more_mistakes_and_mistakes_lose_more_dice() {
    let mut shares = Vec::new();
    for &level in Level::ALL {
        let decisions: Vec<_> =
            reviews((level, None), 150).into_iter().flat_map(|review| review.decisions).collect();
        let (mistakes, others): (Vec<_>, Vec<_>) = decisions.iter().partition(|one| one.verdict.is_mistake());
        let [wrong, right] = [&mistakes, &others]
            .map(|some| 100 * some.iter().filter(|one| one.lost_a_die).count() / some.len().max(1));
        let share = 100.0 * mistakes.len() as f64 / decisions.len() as f64;
        assert!(level != Level::Relaxed || wrong > 2 * right);
        shares.push(share);
    }
    assert!(shares[0] > 2.0 * shares[1] && shares[2] == 0.0, "{shares:?}");
}

#[test]
fn the_habits_tell_the_characters_apart() {
    use Character::*;
    let seen = Character::ALL.map(|character| reviews((Level::Relaxed, Some(character)), 40));
    let times = |character, habit| {
        seen[character as usize].iter().filter(|review| review.habits.contains(&habit)).count()
    };
    for (habit, shows, lacks) in [
        (Habit::Candid, Nori, Mochi),
        (Habit::Unreadable, Mochi, Nori),
        (Habit::QuickToCall, Yuzu, Mochi),
        (Habit::SlowToCall, Mochi, Yuzu),
        (Habit::Jumps, Mochi, Nori),
        (Habit::Follows, Taro, Miso),
        (Habit::Switches, Miso, Taro),
    ] {
        assert!(times(shows, habit) > 5 + 2 * times(lacks, habit), "{habit:?}");
    }
    assert_eq!(
        of_one_round(json!([[2, 2, 2, 2, 2], [3, 3, 3, 3, 3]]), json!([[0, "2x2"], [1, "liar"]])).habits,
        []
    );
}
