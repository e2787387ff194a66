//! What the engine takes for granted in a run, for checking a save that came from elsewhere. None
//! of it depends on the rules data.

use super::{Build, Enemy, Intent, Stacked, Stage, State};
use crate::content::{ACTS, FLOORS_PER_ACT, LANES, MAX_ENEMIES, OwnedRelic};
use crate::value::Decimal;

/// Beyond any run, and far from overflowing.
const LARGEST_COUNT: u32 = 1 << 30;
/// Each copy of a modifier is a step of every rebuild.
const MOST_COPIES: u32 = 1 << 16;

impl State {
    pub(crate) fn impossible_field(&self) -> Option<&'static str> {
        if !(1..=ACTS).contains(&self.act) {
            return Some("act");
        }
        let is_count = |count: u32| count <= LARGEST_COUNT;
        let is_on_map = |&node: &usize| node < self.map.nodes.len();
        let is_few = |it: &Stacked| it.in_force.max(it.times_taken) <= MOST_COPIES;
        let mut nodes = self.map.nodes.iter();
        let checks = [
            ("floor", self.is_floor_in_act()),
            ("cycle", is_count(self.cycle) && self.cycles_cleared <= self.cycle),
            ("interrupted", matches!(self.interrupted, None | Some(Stage::Map | Stage::Shop(_)))),
            ("map.nodes", nodes.all(|node| node.floor <= FLOORS_PER_ACT && node.lane < LANES)),
            ("map.path", self.map.path.iter().all(is_on_map)),
            ("hero.relics", self.hero.relics.iter().all(is_relic_possible)),
            ("hero.dice", self.hero.dice.are_possible()),
            ("modifiers", self.modifiers.iter().all(is_few)),
            ("combat.enemies", self.are_enemies_possible()),
            ("combat.turn", is_count(self.combat.turn)),
            ("effect_draws", is_count(self.effect_draws)),
            ("tally.relics_picked", is_count(self.tally.relics_picked)),
        ];
        checks.into_iter().find(|&(_, holds)| !holds).map(|(field, _)| field)
    }

    fn is_floor_in_act(&self) -> bool {
        let last = self.act * FLOORS_PER_ACT;
        let is_on_map = *self.interrupted.as_ref().unwrap_or(&self.stage) == Stage::Map;
        (last - FLOORS_PER_ACT..=last - u8::from(is_on_map)).contains(&self.floor)
    }

    fn are_enemies_possible(&self) -> bool {
        let enemies = &self.combat.enemies;
        let fewest = usize::from(self.stage == Stage::Combat);
        (fewest..=MAX_ENEMIES).contains(&enemies.len()) && enemies.iter().all(Enemy::is_possible)
    }
}

impl Build {
    /// As [`SavedRun::impossible_field`](crate::SavedRun::impossible_field).
    pub fn impossible_field(&self) -> Option<&'static str> {
        let relics = (!self.relics.iter().all(is_relic_possible)).then_some("relics");
        relics.or((!self.dice.are_possible()).then_some("dice"))
    }
}

impl Enemy {
    fn is_possible(&self) -> bool {
        let has_its_own_intent = match self.intent {
            Intent::Wait => true,
            Intent::Attack | Intent::Move { .. } => self.curse.is_none(),
            Intent::Hand | Intent::Interfere { .. } => self.curse.is_some(),
        };
        let has_its_phase =
            self.curse.iter().all(|it| it.phases <= 2 && (1..=it.phases).contains(&it.phase));
        has_its_own_intent && has_its_phase && self.moves_made <= LARGEST_COUNT as usize
    }
}

fn is_relic_possible(relic: &OwnedRelic) -> bool {
    (1..=LARGEST_COUNT).contains(&relic.level) && relic.boost >= Decimal::ZERO
}
