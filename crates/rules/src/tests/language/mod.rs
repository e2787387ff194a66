//! Pieces of the effect language that the frozen content does not use.

mod any;
mod counts;
mod marks;
mod neighbours;

use serde_json::{Value, json};

use super::fixture::*;
use super::growth::*;
use super::scene::*;
use crate::*;

const HOUSE: &str = "3 3 3 5 5";

fn with_effects(effects: Value) -> Scene {
    holding(&[json!({ "id": "charm", "effects": effects })])
}

/// What the build adds to a lone 1, which has 3 chips and a mult of 1.
fn chips_added(scene: Scene) -> u64 {
    scene.spar().pass().lost(FOE).get() - 3
}
