//! Trying a choice out, as a player does in their head.

use std::ops::Deref;

use super::Run;
use crate::content::{ACTS, FLOORS_PER_ACT, Period, Rank, Room};
use crate::play::{Command, Refusal};
use crate::state::{Combat, Loot, Map, Stage};
use crate::value::{Amount, Decimal, Round, Seed};

/// The floor of an act on which bouts are fought: far enough in for every encounter.
const BOUT_FLOOR: u8 = 9;
/// Neither unhurt nor desperate, like most fights.
const BOUT_HP: Decimal = Decimal::from_raw(7_000);
/// Enough for thieves to take.
const BOUT_GOLD: Amount = Amount::new(100);

/// A copy of a run with the caller's luck in place of its own, so it tells nothing of the real
/// run's coming dice or rooms.
#[derive(Clone, Debug)]
pub struct Rehearsal(Run);

impl Run {
    pub fn rehearse(&self, seed: u64) -> Rehearsal {
        let mut run = self.clone();
        run.state.seed = Seed::from_number(seed);
        Rehearsal(run)
    }
}

impl Rehearsal {
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.apply(command, None)
    }

    /// Sets aside all but the build, the modifiers, the Cycle, and gold if the build has a use for
    /// it. Bouts then depend on those alone.
    pub fn strip_to_build(&mut self) {
        let hero = &mut self.0.state.hero;
        hero.consumables.clear();
        hero.body.renew(Period::Run);
        if !hero.body.loadout.uses_gold() {
            hero.gold = BOUT_GOLD;
        }
    }

    /// Drops whatever was going on, and begins a fight of this rank from `act` with the same
    /// build. Bouts with the same `luck` roll the same dice, so that builds can be compared.
    pub fn begin_bout(&mut self, act: u8, rank: Rank, seed: u64) {
        let Run { rules, state } = &mut self.0;
        let was_altered = !state.combat.boons.is_empty() || !state.combat.afflictions.is_empty();
        state.seed = Seed::from_number(seed);
        state.act = act.clamp(1, ACTS);
        state.floor = (state.act - 1) * FLOORS_PER_ACT + BOUT_FLOOR;
        state.map = Map::single(BOUT_FLOOR, Room::Fight);
        (state.stage, state.interrupted, state.ambush) = (Stage::Map, None, None);
        (state.combat, state.loot) = (Combat::default(), Loot::default());
        state.effect_draws = 0;
        state.recent_encounters.clear();
        if was_altered {
            state.rebuild_loadout(rules);
        }

        state.hero.parries = state.hero.stats().max_parries;
        let body = &mut state.hero.body;
        body.hp = body.max_hp.scaled(BOUT_HP, Round::Up);
        body.leave_fight();
        self.0.engine(None).begin_encounter(rank);
    }
}

impl Deref for Rehearsal {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.0
    }
}
