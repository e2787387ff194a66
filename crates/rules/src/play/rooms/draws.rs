//! Which relics and consumables are drawn for a reward or a shop.

use crate::content::{ByRarity, Found, Rarity, Relic, Stat};
use crate::play::Situation;
use crate::state::{Stacked, Upgrade};
use crate::value::{Decimal, Id, MAX_DICE, Rng};

/// Which relics a draw is made from.
#[derive(Clone, Copy)]
pub(crate) enum RelicPool {
    Weighted(ByRarity),
    Only(Rarity),
    /// One that only bosses have, then Rares.
    Boss,
}

/// Whether a relic can be drawn.
#[derive(Clone, Copy)]
enum Availability {
    New,
    /// A second copy would temper it.
    Owned,
    Barred,
}

impl<'a> Situation<'a> {
    /// Up to `count` different relics. Fewer, only when no others can be offered.
    pub(crate) fn draw_relics(self, rng: &mut Rng, count: usize, relic_pool: RelicPool) -> Vec<Id> {
        let (relics, mut availability) = (&self.rules.relics, self.availability());
        let owned_weight = u32::from(self.rules.game.loot.owned_relic_weight.get());
        let kinship = self.kinship();
        let mut drawn = Vec::new();
        for place in 0..count {
            let (rarity, found) = match relic_pool {
                RelicPool::Weighted(weights) => (self.draw_rarity(rng, weights), Found::Anywhere),
                RelicPool::Only(rarity) => (rarity, Found::Anywhere),
                RelicPool::Boss if place == 0 => (Rarity::Rare, Found::Boss),
                RelicPool::Boss => (Rarity::Rare, Found::Anywhere),
            };
            let mut draw = |rarity: Option<Rarity>, found| {
                let weigh = |&position: &usize| {
                    let is_found_here = relics.at(position).found == found;
                    let weight = match availability[position] {
                        Availability::New if is_found_here => 1 + kinship[position],
                        Availability::Owned if is_found_here || found == Found::Anywhere => {
                            owned_weight + kinship[position]
                        }
                        _ => 0,
                    };
                    (position, weight)
                };
                rng.weighted(self.rules.relics_by_rarity.of(rarity).iter().map(weigh))
            };
            let position = draw(Some(rarity), found)
                .or_else(|| draw(Some(rarity), Found::Anywhere))
                .or_else(|| draw(None, Found::Anywhere));
            if let Some(position) = position {
                availability[position] = Availability::Barred;
                drawn.push(relics.at(position).id);
            }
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

    /// The weight that each relic gains from its archetype and from the owned ones of its builds,
    /// by position in its file.
    fn kinship(self) -> Vec<u32> {
        let (relics, weight) = (&self.rules.relics, self.rules.game.loot.kinship_weight);
        let of_archetype = u32::from(self.rules.game.loot.archetype_relic_weight);
        let at_first = |relic: &Relic| relic.archetype.map_or(0, |_| of_archetype);
        let mut kinship: Vec<_> = relics.iter().map(at_first).collect();
        for owned in self.hero.relics.iter().filter(|_| weight > 0) {
            for &position in relics[owned.id].kin(self.rules) {
                kinship[position] += u32::from(weight);
            }
        }
        kinship
    }

    /// By position in the file of relics.
    fn availability(self) -> Vec<Availability> {
        let relics = &self.rules.relics;
        let is_pool_full = self.hero.pool_size() == MAX_DICE;

        let at_first = |relic: &Relic| {
            let is_open = relic.archetype.is_none_or(|only| only == self.hero.archetype)
                && self.premise.has_unlocked(relic.unlocked_by)
                && !(is_pool_full && relic.adds_a_die());
            if is_open { Availability::New } else { Availability::Barred }
        };
        let mut availability: Vec<_> = relics.iter().map(at_first).collect();
        let upgrades = self.loot.upgrades.iter().chain(self.loot.later_upgrades.iter().flatten());
        let upgrades = upgrades.filter_map(|upgrade| match upgrade {
            Upgrade::Relic(id) => Some(id),
            _ => None,
        });
        for &pending in self.loot.offers.iter().flatten().chain(upgrades) {
            availability[relics.position(pending)] = Availability::Barred;
        }
        for owned in &self.hero.relics {
            let position = relics.position(owned.id);
            let can_grow = self.check_growth(owned).is_ok();
            availability[position] =
                if can_grow { Availability::Owned } else { Availability::Barred };
        }
        availability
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
