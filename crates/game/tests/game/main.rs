//! The game layer as a client sees it: JSON requests in, JSON replies out.
#![cfg(test)]

mod career;
mod codex;
mod curse;
mod dungeon_achievements;
mod endless;
mod fuzz;
mod growth;
mod history;
mod languages;
mod library;
mod mix_ups;
mod packs;
mod protocol;
mod replay;
mod rulesets;
mod sandbox;
mod saving;
mod shortcuts;
mod skills;
mod support;
mod transfer;
