//! Check values, which show where a re-play first diverges from the run that was recorded.

use bonecrown_rules::Run;
use serde::{Deserialize, Serialize};

/// A replay has a check value after every so many commands, and one after its last.
pub(crate) const CHECK_INTERVAL: u32 = 32;

/// A running hash of what the player saw after each command. It reads figures, never memory or a
/// save, so it is the same on every platform and however a run is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CheckValue(u32);

impl CheckValue {
    /// Hashes the run after its command number `count`. Returns the value if one is due.
    pub(crate) fn update(&mut self, run: &Run, count: u32) -> Option<Self> {
        let (hero, combat) = (run.hero(), run.combat());
        let figures = [
            run.cycle().into(),
            run.floor().into(),
            hero.body.hp.get(),
            hero.body.max_hp.get(),
            hero.gold.get(),
            hero.relics.len() as u64,
            hero.consumables.len() as u64,
            run.tally().run.damage.get(),
        ];
        let dice = combat.throw.pool.slots().iter().flatten().map(|die| die.face.pips().into());
        let enemies = combat.enemies.iter().map(|enemy| enemy.body.hp.get());
        let hash = figures.into_iter().chain(dice).chain(enemies).fold(self.0.into(), mix);
        self.0 = (hash >> 32) as u32;
        (count.is_multiple_of(CHECK_INTERVAL) || run.ending().is_some()).then_some(*self)
    }
}

fn mix(hash: u64, figure: u64) -> u64 {
    (hash.rotate_left(23) ^ figure).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
