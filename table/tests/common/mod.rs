#![allow(dead_code, reason = "each test file uses its own share")]

pub mod room;

use proptest::{prelude::ProptestConfig, test_runner::RngSeed};
use serde::{Serialize, de::DeserializeOwned};
use table::{Name, Player};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn person(text: &str) -> Player {
    Player::Person { name: name(text) }
}
