use ai::Level;
use engine::{Game, Rules};
use rand::{SeedableRng, rngs::ChaCha8Rng};

/// Plays one seeded game with five dice a seat, showing `watch` each position that awaits a move.
pub(crate) fn play(rules: Rules, levels: &[Level], seed: u64, mut watch: impl FnMut(&Game)) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(rules, &vec![5; levels.len()], seed as usize % levels.len()).unwrap();
    while let Some(turn) = game.position().turn() {
        if !game.position().in_round() {
            game.roll(&mut rng).unwrap();
        }
        watch(&game);
        // The seat on turn goes last, so that a calza can come first.
        let mut seats = (1..=levels.len()).map(|step| (turn + step) % levels.len());
        let (seat, action) = seats
            .find_map(|seat| {
                Some((seat, ai::policy(&game.view(Some(seat)), levels[seat], None)?.sample(&mut rng)?))
            })
            .unwrap();
        game.play(seat, action).unwrap();
    }
    game
}

/// The share of two-seat games that the first level wins.
pub(crate) fn share(rules: Rules, levels: [Level; 2], games: u64) -> f64 {
    let wins = (0..games).filter(|&seed| play(rules, &levels, seed, |_| ()).position().winner() == Some(0));
    wins.count() as f64 / games as f64
}
