//! What the engine takes for granted in a run, for checking a save that came from elsewhere. None
//! of it depends on the rules data.

use super::{Build, OwnedRelic, SavedRun, Stage, State};
use crate::{ACTS, Decimal, FLOORS_PER_ACT, LANES};

/// Beyond any run, and far from overflowing.
const LARGEST_COUNT: u32 = 1 << 30;

impl SavedRun {
    /// The first field that no run could have left so. Only a save without one is safe to resume.
    pub fn impossible_field(&self) -> Option<&'static str> {
        let state = &self.0;
        if !(1..=ACTS).contains(&state.act) {
            return Some("act");
        }
        let is_count = |count: u32| count <= LARGEST_COUNT;
        let is_on_map = |&node: &usize| node < state.map.nodes.len();
        let mut nodes = state.map.nodes.iter();
        first_false([
            ("floor", state.is_floor_in_act()),
            ("cycle", is_count(state.cycle) && state.cycles_cleared <= state.cycle),
            ("map.nodes", nodes.all(|node| node.floor <= FLOORS_PER_ACT && node.lane < LANES)),
            ("map.path", state.map.path.iter().all(is_on_map)),
            ("hero.relics", state.hero.relics.iter().all(OwnedRelic::is_possible)),
            ("combat.turn", is_count(state.combat.turn)),
            ("effect_draws", is_count(state.effect_draws)),
            ("tally.relics_picked", is_count(state.tally.relics_picked)),
        ])
    }
}

impl Build {
    /// As [`SavedRun::impossible_field`].
    pub fn impossible_field(&self) -> Option<&'static str> {
        first_false([("relics", self.relics.iter().all(OwnedRelic::is_possible))])
    }
}

fn first_false<const N: usize>(checks: [(&'static str, bool); N]) -> Option<&'static str> {
    checks.into_iter().find(|&(_, holds)| !holds).map(|(field, _)| field)
}

impl State {
    fn is_floor_in_act(&self) -> bool {
        let last = self.act * FLOORS_PER_ACT;
        let has_floor_ahead = self.floor < last || self.stage != Stage::Map;
        (last - FLOORS_PER_ACT..=last).contains(&self.floor) && has_floor_ahead
    }
}

impl OwnedRelic {
    fn is_possible(&self) -> bool {
        (1..=LARGEST_COUNT).contains(&self.level) && self.boost >= Decimal::ZERO
    }
}
