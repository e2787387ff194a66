//! What many runs add up to. Its size depends on the content, not on the number of runs.

use std::collections::BTreeMap;
use std::ops::{AddAssign, RangeInclusive};

use bonecrown_rules::{FLOORS_PER_CYCLE, Family, Id};

use crate::Rate;

/// Shares of max HP are summed in these parts, so that the sum is a whole number.
pub(crate) const SHARE_PARTS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FightKind {
    Common,
    Elite,
    Boss,
    Curse,
}

/// A value for each key that has come up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally<K, V>(pub(crate) BTreeMap<K, V>);

impl<K, V> Default for Tally<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, V: AddAssign + Default + Copy> Tally<K, V> {
    pub(crate) fn add(&mut self, key: K, value: V) {
        *self.0.entry(key).or_default() += value;
    }

    pub(crate) fn get(&self, key: &K) -> V {
        self.0.get(key).copied().unwrap_or_default()
    }

    pub(crate) fn total(&self) -> V {
        let mut total = V::default();
        self.0.values().for_each(|&value| total += value);
        total
    }

    fn merge(&mut self, other: Self) {
        for (key, value) in other.0 {
            self.add(key, value);
        }
    }
}

impl<K: Copy> Tally<K, u64> {
    /// The key that is this far up the list of all that was counted.
    pub(crate) fn quantile(&self, share: f64) -> Option<K> {
        quantile(self.0.iter().map(|(&key, &count)| (key, count)), share)
    }
}

/// Fights are those of the standard run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub(crate) decisions: u64,
    pub(crate) stalled: u64,
    pub(crate) wins_by_archetype: Tally<Id, Rate>,
    pub(crate) wins_by_keystone: Tally<Id, Rate>,
    /// Of the runs that held the relic on entering Act 2.
    pub(crate) wins_by_relic: Tally<Id, Rate>,
    pub(crate) wins_from_act_two: Rate,
    /// Taken, of offered as a reward.
    pub(crate) relic_picks: Tally<Id, Rate>,
    pub(crate) modifier_picks: Tally<Id, Rate>,
    /// Runs that ended in the Cycle for which the modifier was taken, of all who took it.
    pub(crate) modifier_deaths: Tally<Id, Rate>,
    /// Winners by the Cycles that they went on to clear.
    pub(crate) cycles_cleared: Tally<u32, u64>,
    /// By score: the points that came from damage, and the number of runs.
    pub(crate) damage_points: Tally<u64, Rate>,
    /// By Cycle and floor.
    pub(crate) deaths: Tally<(u32, u8), u64>,
    pub(crate) deaths_by_enemy: Tally<Id, u64>,
    /// Turns, per fight.
    pub(crate) fight_turns: Tally<FightKind, Rate>,
    /// HP lost in parts of max HP, per fight.
    pub(crate) fight_harm: Tally<FightKind, Rate>,
    /// Fights in which The Curse scored, of all against it.
    pub(crate) curse_scored: Rate,
    /// What the Fallen Hero's hands and combos dealt, per scoring turn.
    pub(crate) curse_damage: Rate,
    /// Winners by the mean scoring turn of their echo.
    pub(crate) echo_turns: Tally<u64, u64>,
    /// Of the standard run, in the boss's room of the last act.
    pub(crate) arch_demon_deaths: u64,
    /// Fights in which the enemy attacked, of all that it was in.
    pub(crate) enemy_attacks: Tally<Id, Rate>,
    /// Worth, per hand.
    pub(crate) hands_by_floor: Tally<u8, Rate>,
    /// The runs that came to the late floors, by how many times their mean hand had grown.
    pub(crate) growth_in_tenths: Tally<u32, u64>,
    /// By act.
    pub(crate) affordable_shops: Tally<u8, Rate>,
    pub(crate) family_picks: Tally<Family, Rate>,
    pub(crate) material_picks: Tally<Id, Rate>,
    /// By the value that is carved.
    pub(crate) carving_picks: Tally<u8, Rate>,
    /// Per win of the standard run.
    pub(crate) carved_faces: Rate,
    pub(crate) dice_with_materials: Rate,
    /// Of the wins of archetypes that begin with fewer.
    pub(crate) wins_with_six_dice: Rate,
    /// Wins by the build that names them, if one does.
    pub(crate) winning_builds: Tally<Option<String>, u64>,
    /// Cycles in whose first act no fight cost HP, of all that were begun.
    pub(crate) untouched_cycles: Rate,
    /// As `cycles_cleared`, had the modifiers done nothing.
    pub(crate) control_cycles: Tally<u32, u64>,
}

impl Summary {
    pub fn wins(&self) -> Rate {
        self.wins_by_archetype.total()
    }

    pub fn wins_by_archetype(&self) -> impl Iterator<Item = (Id, Rate)> {
        self.wins_by_archetype.0.iter().map(|(&id, &rate)| (id, rate))
    }

    /// The commands that the bots sent.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// The runs that the bots gave up, since they could neither win nor lose.
    pub fn stalled(&self) -> u64 {
        self.stalled
    }

    /// Of the winners; `None` with no winner.
    pub fn median_cycles_cleared(&self) -> Option<u32> {
        self.cycles_cleared.quantile(0.5)
    }

    /// The winners who cleared at least this many Cycles.
    pub(crate) fn winners_clearing(&self, cycles: u32) -> Rate {
        let cleared = self.cycles_cleared.0.range(cycles..).map(|(_, runs)| runs).sum();
        Rate::new(cleared, self.cycles_cleared.total())
    }

    /// The Cycles cleared by the run that is this far up the list of all runs.
    pub(crate) fn cycles_at(&self, share: f64) -> Option<u32> {
        let losers = (0, self.wins().trials - self.wins().hits);
        let winners = self.cycles_cleared.0.iter().map(|(&cycles, &runs)| (cycles, runs));
        quantile(std::iter::once(losers).chain(winners), share)
    }

    /// Of the median score among the winners. The middle tenth of the scores stands for it, since
    /// one run's share turns on the modifiers that it took.
    pub(crate) fn damage_share(&self) -> Option<f64> {
        let scores = self.damage_points.0.iter().map(|(&score, runs)| (score, runs.trials));
        let middle = quantile(scores.clone(), 0.45)?..=quantile(scores, 0.55)?;
        let mut share = Rate::default();
        for (&score, runs) in self.damage_points.0.range(middle) {
            share += Rate::new(runs.hits, score * runs.trials);
        }
        Some(share.share())
    }

    /// Deaths on these floors, of all deaths in the standard run.
    pub(crate) fn deaths_on(&self, floors: RangeInclusive<u8>) -> Rate {
        let between =
            |first, last| self.deaths.0.range((0, first)..=(0, last)).map(|it| it.1).sum();
        Rate::new(between(*floors.start(), *floors.end()), between(0, FLOORS_PER_CYCLE))
    }

    pub(crate) fn harm_share(&self, kind: FightKind) -> f64 {
        self.fight_harm.get(&kind).share() / SHARE_PARTS as f64
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.decisions += other.decisions;
        self.stalled += other.stalled;
        self.wins_by_archetype.merge(other.wins_by_archetype);
        self.wins_by_keystone.merge(other.wins_by_keystone);
        self.wins_by_relic.merge(other.wins_by_relic);
        self.wins_from_act_two += other.wins_from_act_two;
        self.relic_picks.merge(other.relic_picks);
        self.modifier_picks.merge(other.modifier_picks);
        self.modifier_deaths.merge(other.modifier_deaths);
        self.cycles_cleared.merge(other.cycles_cleared);
        self.damage_points.merge(other.damage_points);
        self.deaths.merge(other.deaths);
        self.deaths_by_enemy.merge(other.deaths_by_enemy);
        self.fight_turns.merge(other.fight_turns);
        self.fight_harm.merge(other.fight_harm);
        self.curse_scored += other.curse_scored;
        self.curse_damage += other.curse_damage;
        self.echo_turns.merge(other.echo_turns);
        self.arch_demon_deaths += other.arch_demon_deaths;
        self.enemy_attacks.merge(other.enemy_attacks);
        self.hands_by_floor.merge(other.hands_by_floor);
        self.growth_in_tenths.merge(other.growth_in_tenths);
        self.affordable_shops.merge(other.affordable_shops);
        self.family_picks.merge(other.family_picks);
        self.material_picks.merge(other.material_picks);
        self.carving_picks.merge(other.carving_picks);
        self.carved_faces += other.carved_faces;
        self.dice_with_materials += other.dice_with_materials;
        self.wins_with_six_dice += other.wins_with_six_dice;
        self.winning_builds.merge(other.winning_builds);
        self.untouched_cycles += other.untouched_cycles;
        self.control_cycles.merge(other.control_cycles);
        self
    }
}

/// The first of the sorted values by which `share` of the count has been passed.
pub(crate) fn quantile<T>(
    counted: impl Iterator<Item = (T, u64)> + Clone,
    share: f64,
) -> Option<T> {
    let wanted = counted.clone().map(|(_, count)| count).sum::<u64>() as f64 * share;
    let mut passed = 0;
    let mut counted = counted.filter(|(_, count)| *count > 0);
    let reached = counted.find(|(_, count)| {
        passed += count;
        passed as f64 >= wanted
    });
    reached.map(|(value, _)| value)
}
