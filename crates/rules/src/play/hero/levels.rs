//! Gaining and losing hand levels.

use crate::content::Stat;
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, require};
use crate::value::{Family, Rng};

impl<'a> Situation<'a> {
    pub(crate) fn check_level(self, family: Family) -> Result<(), Refusal> {
        let has_levels = self.rules.game.hand_levels.contains_key(&family);
        require(has_levels, Refusal::NotInRules(phrase("levels for these hands")))?;
        let cap = self.hero.level_cap();
        require(self.hero.levels.total() < cap, Refusal::LevelsFull(cap))
    }

    /// A family that can gain a level. Each level that it has makes it likelier, up to twice.
    pub(crate) fn draw_family(
        self,
        rng: &mut Rng,
        is_wanted: impl Fn(Family) -> bool,
    ) -> Option<Family> {
        const EVEN_WEIGHT: u16 = 3;
        let is_open = |&family: &Family| is_wanted(family) && self.check_level(family).is_ok();
        let weight = |family| EVEN_WEIGHT + self.hero.levels.of(family).min(EVEN_WEIGHT);
        let open = self.rules.levelled_families().filter(is_open);
        rng.weighted(open.map(|family| (family, weight(family).into())))
    }
}

impl Engine<'_> {
    /// With no family, it goes to the one that has most; of equals, the last. Does nothing at the cap.
    pub(crate) fn gain_level(&mut self, family: Option<Family>) {
        let levels = self.state.hero.levels;
        let highest = || self.rules.levelled_families().max_by_key(|&it| levels.of(it));
        let Some(family) = family.or_else(highest).filter(|&it| self.now().check_level(it).is_ok())
        else {
            return;
        };
        let level = self.state.hero.levels.raise(family);
        self.emit(|| Event::LevelGained { family, level });
        self.refresh_build();
    }

    /// After a relic has gone, which may have raised the cap.
    pub(crate) fn forfeit_levels_past_cap(&mut self) {
        let cap = self.state.loadout_with(self.rules, |_| true).whole(Stat::LevelCap);
        self.state.hero.levels.lower_to(u32::try_from(cap.get()).unwrap_or(u32::MAX));
    }
}
