//! Which relics and consumables are drawn for a reward or a shop.

use crate::content::{ByRarity, Effect, Found, Rarity, Relic, Stat};
use crate::play::Situation;
use crate::state::Stacked;
use crate::value::{Decimal, Id, MAX_DICE, Rng};

/// Which relics a draw is made from.
#[derive(Clone, Copy)]
pub(crate) enum RelicPool {
    Weighted(ByRarity),
    Only(Rarity),
    /// One that only bosses have, then Rares.
    Boss,
}

impl<'a> Situation<'a> {
    /// Up to `count` different relics. Fewer, only when no others can be offered.
    pub(crate) fn draw_relics(self, rng: &mut Rng, count: usize, relic_pool: RelicPool) -> Vec<Id> {
        let mut drawn: Vec<Id> = Vec::new();
        let mut weighed = Vec::with_capacity(self.rules.relics.iter().len());
        let is_pool_full = self.hero.pool_size() == MAX_DICE;
        for place in 0..count {
            let (rarity, found) = match relic_pool {
                RelicPool::Weighted(weights) => (self.draw_rarity(rng, weights), Found::Anywhere),
                RelicPool::Only(rarity) => (rarity, Found::Anywhere),
                RelicPool::Boss if place == 0 => (Rarity::Rare, Found::Boss),
                RelicPool::Boss => (Rarity::Rare, Found::Anywhere),
            };
            let mut draw = |rarity: Option<Rarity>, found| {
                let relics = self
                    .rules
                    .relics
                    .iter()
                    .filter(|it| rarity.is_none_or(|rarity| it.rarity == rarity));
                let fresh = relics.filter(|relic| !drawn.contains(&relic.id));
                weighed.clear();
                weighed.extend(
                    fresh.map(|relic| (relic, self.relic_weight(relic, found, is_pool_full))),
                );
                rng.weighted(weighed.iter().copied()).map(|relic| relic.id)
            };
            let relic = draw(Some(rarity), found)
                .or_else(|| draw(Some(rarity), Found::Anywhere))
                .or_else(|| draw(None, Found::Anywhere));
            drawn.extend(relic);
        }
        drawn
    }

    /// The Rare bonus comes out of the Common share first.
    fn draw_rarity(self, rng: &mut Rng, weights: ByRarity) -> Rarity {
        let points = self.rules.endless.rare_points_per_modifier;
        let of_modifier = |it: &Stacked| {
            i64::from(points.of(self.rules.modifiers[it.id].rarity)) * i64::from(it.in_force)
        };
        let from_modifiers =
            Decimal::from_raw(self.modifiers.iter().map(of_modifier).sum::<i64>() * 100);
        let bonus = self.hero.body.loadout.stat(Stat::RareChance) + from_modifiers;

        let total: u32 = weights.iter().map(|(_, weight)| weight).sum();
        let share = |rarity| {
            Decimal::from_raw(i64::from(weights.of(rarity)) * Decimal::SCALE / i64::from(total))
        };
        let rare = share(Rarity::Rare) + bonus;
        match rng.fraction() {
            roll if roll < rare => Rarity::Rare,
            roll if roll < rare + share(Rarity::Uncommon) => Rarity::Uncommon,
            _ => Rarity::Common,
        }
    }

    fn relic_weight(self, relic: &Relic, found: Found, is_pool_full: bool) -> u32 {
        if self.hero.relic(relic.id).is_some() {
            let is_offered =
                relic.can_be_tempered() && (found == Found::Anywhere || relic.found == found);
            return u32::from(is_offered)
                * u32::from(self.rules.game.loot.owned_relic_weight.get());
        }
        let adds_die =
            || relic.effects.iter().any(|entry| entry.effect == Effect::Stat(Stat::Dice));
        let is_void = is_pool_full && adds_die();
        let is_pending = self.loot.offers.iter().flatten().any(|&id| id == relic.id);
        u32::from(relic.found == found && !is_void && !is_pending)
    }

    pub(crate) fn reward_pool(self) -> RelicPool {
        RelicPool::Weighted(self.rules.endless.reward_rarity.at(self.cycle))
    }

    pub(crate) fn draw_consumable(self, rng: &mut Rng, besides: &[Id]) -> Option<Id> {
        let rarity = rng.weighted(self.rules.game.loot.consumable_rarity.iter());
        let fresh = self.rules.consumables.iter().filter(|it| !besides.contains(&it.id));
        let fitting = fresh.clone().filter(|it| Some(it.rarity) == rarity);
        Some(rng.pick(fitting).or_else(|| rng.pick(fresh))?.id)
    }
}
