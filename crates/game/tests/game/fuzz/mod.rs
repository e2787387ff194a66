//! Feeds mutants of sound input to each reader and to the protocol. Nothing may panic, a refusal
//! gives a reason, and what is accepted is then played.
//!
//! The long form: `cargo test --workspace --test game fuzz::at_length -- --ignored --nocapture`,
//! with `FUZZ_SECONDS` for each target (default 30), `FUZZ_SEED` for the first case, and
//! `FUZZ_ONLY` for the name of one target.

mod corpus;
mod found;
mod mutate;
mod targets;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use bonecrown_game::GameData;
use serde_json::Value;

use crate::support::Data;
use mutate::Mutator;

struct Target {
    name: &'static str,
    corpus: fn(&GameData) -> Vec<Value>,
    /// Tries one mutant, and says whether it was accepted.
    case: fn(&GameData, &mut Mutator) -> bool,
}

const ECHOES: Target = Target { name: "echoes", corpus: corpus::echoes, case: targets::echo };
const REPLAYS: Target = Target { name: "replays", corpus: corpus::replays, case: targets::replay };
const RULES: Target = Target { name: "rules", corpus: corpus::rules, case: targets::rules };
const PACKS: Target = Target { name: "packs", corpus: corpus::packs, case: targets::pack };
const PROFILES: Target =
    Target { name: "profiles", corpus: corpus::profiles, case: targets::profile };
const REQUESTS: Target =
    Target { name: "requests", corpus: corpus::requests, case: targets::requests };

impl Target {
    /// Returns the cases that panicked.
    fn fuzz(&self, seeds: impl Iterator<Item = u64>) -> Vec<String> {
        // Fights last a few turns, and none is lost.
        let data = Data::easy().stat("damage_dealt", 8).load();
        let corpus = (self.corpus)(&data);
        let (mut cases, mut accepted, mut failures) = (0, 0, Vec::new());
        for seed in seeds {
            let mut mutator = Mutator::new(seed, &corpus);
            cases += 1;
            match catch_unwind(AssertUnwindSafe(|| (self.case)(&data, &mut mutator))) {
                Ok(is_accepted) => accepted += u32::from(is_accepted),
                Err(_) => {
                    let failure = format!("{} {seed}: {}", self.name, mutator.changes.join("; "));
                    eprintln!("{failure}");
                    failures.push(failure);
                }
            }
        }
        println!("{}: {cases} cases, {accepted} accepted", self.name);
        assert!(0 < accepted && accepted < cases, "the mutants do not try both outcomes");
        failures
    }

    fn survives(&self, cases: u64) {
        assert_eq!(self.fuzz(0..cases), Vec::<String>::new());
    }
}

#[test]
fn echoes_and_share_codes() {
    ECHOES.survives(40);
}

#[test]
fn replays() {
    REPLAYS.survives(150);
}

#[test]
fn rules_files() {
    RULES.survives(25);
}

#[test]
fn packs() {
    PACKS.survives(30);
}

#[test]
fn exported_profiles() {
    PROFILES.survives(60);
}

#[test]
fn requests() {
    REQUESTS.survives(45);
}

#[test]
#[ignore = "takes minutes"]
fn at_length() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let only = std::env::var("FUZZ_ONLY").unwrap_or_default();
    let time = Duration::from_secs(setting("FUZZ_SECONDS", 30));
    let mut failures = Vec::new();
    for target in [ECHOES, REPLAYS, RULES, PACKS, PROFILES, REQUESTS] {
        let mut began = None;
        let has_time = |_: &u64| began.get_or_insert_with(Instant::now).elapsed() < time;
        if target.name.contains(&only) {
            failures.extend(target.fuzz((setting("FUZZ_SEED", 1_000)..).take_while(has_time)));
        }
    }
    assert_eq!(failures, Vec::<String>::new());
}
