//! What fights, treasure and effects pay, and how relics are drawn.

use serde::{Deserialize, Serialize};

use super::{Refusal, State};
use crate::content::Found;
use crate::effect::{Cause, Effect, Rule, Stat, Trigger};
use crate::engine::Engine;
use crate::luck::{Luck, Purpose};
use crate::number::Round;
use crate::{
    Amount, ByRarity, Consumable, Decimal, Event, Id, MAX_DICE, Rank, Rarity, Relic, Rules, Side,
    Stacked, Stage,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loot {
    /// Already paid.
    pub gold: Amount,
    /// Already in the player's slots.
    pub found: Vec<Id>,
    /// Consumables that there was no room for.
    pub waiting: Vec<Id>,
    /// Choices of relics; the first is on offer.
    pub offers: Vec<Vec<Id>>,
}

impl Loot {
    pub(crate) fn needs_choice(&self) -> bool {
        !self.offers.is_empty() || !self.waiting.is_empty()
    }

    pub(super) fn forget_paid(&mut self) {
        self.gold = Amount::ZERO;
        self.found.clear();
    }
}

/// Which relics a draw is made from.
#[derive(Clone, Copy)]
pub(super) enum Stock {
    Weighted(ByRarity),
    Only(Rarity),
    /// One that only bosses have, then Rares.
    Boss,
}

impl State {
    pub(super) fn relic_offer(&self) -> Result<&[Id], Refusal> {
        let offer = self.loot.offers.first().filter(|_| self.stage == Stage::Reward);
        offer.map(Vec::as_slice).ok_or(Refusal::NotNow("choice of relics on offer"))
    }

    /// What a base amount of reward gold comes to in this Cycle.
    pub(super) fn reward_gold(&self, rules: &Rules, base: Amount) -> Amount {
        let gain = self.hero.body.loadout.stat(Stat::GoldGain);
        rules.scale_gold(base, self.cycle).times(gain).round(Round::Up)
    }

    /// Up to `count` different relics. Fewer, only when no others can be offered.
    pub(super) fn draw_relics(
        &self,
        rules: &Rules,
        luck: &mut Luck,
        count: usize,
        stock: Stock,
    ) -> Vec<Id> {
        let mut drawn: Vec<Id> = Vec::new();
        let mut weighed = Vec::with_capacity(rules.relics.iter().len());
        let is_pool_full = self.hero.pool_size() == MAX_DICE;
        for place in 0..count {
            let (rarity, found) = match stock {
                Stock::Weighted(weights) => {
                    (self.draw_rarity(rules, luck, weights), Found::Anywhere)
                }
                Stock::Only(rarity) => (rarity, Found::Anywhere),
                Stock::Boss if place == 0 => (Rarity::Rare, Found::Boss),
                Stock::Boss => (Rarity::Rare, Found::Anywhere),
            };
            let mut draw = |rarity: Option<Rarity>, found| {
                let relics = rules
                    .relics
                    .iter()
                    .filter(|it| rarity.is_none_or(|rarity| it.rarity == rarity));
                let fresh = relics.filter(|relic| !drawn.contains(&relic.id));
                weighed.clear();
                weighed
                    .extend(fresh.map(|relic| {
                        (relic, self.relic_weight(rules, relic, found, is_pool_full))
                    }));
                luck.weighted(weighed.iter().copied()).map(|relic| relic.id)
            };
            let relic = draw(Some(rarity), found)
                .or_else(|| draw(Some(rarity), Found::Anywhere))
                .or_else(|| draw(None, Found::Anywhere));
            drawn.extend(relic);
        }
        drawn
    }

    /// The Rare bonus comes out of the Common share first.
    fn draw_rarity(&self, rules: &Rules, luck: &mut Luck, weights: ByRarity) -> Rarity {
        let points = rules.endless.rare_points_per_modifier;
        let of_modifier = |it: &Stacked| {
            i64::from(points.of(rules.modifiers[it.id].rarity)) * i64::from(it.in_force)
        };
        let from_modifiers =
            Decimal::from_raw(self.modifiers.iter().map(of_modifier).sum::<i64>() * 100);
        let bonus = self.hero.body.loadout.stat(Stat::RareChance) + from_modifiers;

        let total: u32 = weights.iter().map(|(_, weight)| weight).sum();
        let share = |rarity| {
            Decimal::from_raw(i64::from(weights.of(rarity)) * Decimal::SCALE / i64::from(total))
        };
        let rare = share(Rarity::Rare) + bonus;
        match luck.fraction() {
            roll if roll < rare => Rarity::Rare,
            roll if roll < rare + share(Rarity::Uncommon) => Rarity::Uncommon,
            _ => Rarity::Common,
        }
    }

    fn relic_weight(&self, rules: &Rules, relic: &Relic, found: Found, is_pool_full: bool) -> u32 {
        if self.hero.relic(relic.id).is_some() {
            let is_offered =
                relic.can_be_tempered() && (found == Found::Anywhere || relic.found == found);
            return u32::from(is_offered) * u32::from(rules.game.loot.owned_relic_weight.get());
        }
        let adds_die =
            || relic.effects.iter().any(|entry| entry.effect == Effect::Stat(Stat::Dice));
        let is_void = is_pool_full && adds_die();
        let is_pending = self.loot.offers.iter().flatten().any(|&id| id == relic.id);
        u32::from(relic.found == found && !is_void && !is_pending)
    }

    fn reward_stock(&self, rules: &Rules) -> Stock {
        Stock::Weighted(rules.endless.reward_rarity.at(self.cycle))
    }
}

impl Rules {
    pub(super) fn draw_consumable(&self, luck: &mut Luck, besides: &[Id]) -> Option<&Consumable> {
        let rarity = luck.weighted(self.game.loot.consumable_rarity.iter());
        let fresh = self.consumables.iter().filter(|it| !besides.contains(&it.id));
        let fitting = fresh.clone().filter(|it| Some(it.rarity) == rarity);
        luck.pick(fitting).or_else(|| luck.pick(fresh))
    }
}

impl Engine<'_> {
    pub(crate) fn drop_loot(&mut self, rank: Rank, bounty: Amount) {
        self.pay_gold(bounty);
        let loadout = &self.state.hero.body.loadout;
        let mut luck = self.state.luck(Purpose::Loot, [self.state.lane().into()]);
        let drops_relic = luck.chance(loadout.stat(Stat::RelicDropChance));
        let drops_consumable = luck.chance(loadout.stat(Stat::ConsumableDropChance));
        let consumable = self.rules.draw_consumable(&mut luck, &[]);

        let usual = self.state.reward_stock(self.rules);
        let elite = if loadout.has(Rule::EliteRares) { Stock::Only(Rarity::Rare) } else { usual };
        let (offers, stock) = match rank {
            Rank::Common => (drops_relic.into(), usual),
            Rank::Elite => (loadout.count(Stat::EliteRelics), elite),
            Rank::Boss if luck.chance(self.rules.game.act(self.state.act).boss_relic_chance) => {
                (1, Stock::Boss)
            }
            Rank::Boss => (1, Stock::Only(Rarity::Rare)),
        };
        for _ in 0..offers {
            self.offer_relics(&mut luck, self.state.hero.relic_choices(), stock);
        }
        if let Some(consumable) = consumable.filter(|_| drops_consumable) {
            self.give_consumable(consumable.id);
        }
    }

    pub(super) fn open_treasure(&mut self) {
        self.pay_gold(self.rules.game.loot.treasure_gold);
        let mut luck = self.state.luck(Purpose::Loot, [self.state.lane().into()]);
        let stock = self.state.reward_stock(self.rules);
        self.offer_relics(&mut luck, self.state.hero.relic_choices(), stock);
        self.state.stage = Stage::Reward;
    }

    pub(crate) fn pay_gold(&mut self, base: Amount) {
        let gold = self.state.reward_gold(self.rules, base);
        self.state.loot.gold += gold;
        self.add_gold(gold.get().cast_signed());
    }

    /// With nothing left to offer, it pays as if the choice were skipped.
    fn offer_relics(&mut self, luck: &mut Luck, count: usize, stock: Stock) {
        let offer = self.state.draw_relics(self.rules, luck, count, stock);
        if offer.is_empty() {
            self.pay_skip_gold();
        } else {
            self.state.loot.offers.push(offer);
        }
    }

    pub(crate) fn offer_by_effect(&mut self, count: usize, rarity: Option<Rarity>) {
        let stock = rarity.map_or(self.state.reward_stock(self.rules), Stock::Only);
        let mut luck = self.effect_luck();
        self.offer_relics(&mut luck, count, stock);
    }

    pub(crate) fn offer_relic(&mut self, id: Id) {
        if self.state.hero.relic(id).is_none() || self.rules.relics[id].can_be_tempered() {
            self.state.loot.offers.push(vec![id]);
        } else {
            self.pay_skip_gold();
        }
    }

    pub(super) fn take_offered_relic(&mut self, choice: usize, replace: Option<usize>) {
        let id = self.state.loot.offers.remove(0)[choice];
        self.gain_relic(id, replace);
        self.close_reward_if_done();
    }

    pub(super) fn skip_relics(&mut self) {
        self.state.loot.offers.remove(0);
        self.pay_skip_gold();
        self.fire(Side::Hero, Trigger::Skip, Cause::default());
        self.close_reward_if_done();
    }

    fn pay_skip_gold(&mut self) {
        self.pay_gold(self.state.hero.body.loadout.whole(Stat::SkipGold));
    }

    pub(crate) fn find_consumable(&mut self) {
        let mut luck = self.effect_luck();
        if let Some(consumable) = self.rules.draw_consumable(&mut luck, &[]) {
            self.give_consumable(consumable.id);
        }
    }

    fn give_consumable(&mut self, id: Id) {
        if self.state.check_consumable_room().is_ok() {
            self.state.loot.found.push(id);
            self.gain_consumable(id);
        } else {
            self.state.loot.waiting.push(id);
        }
    }

    pub(super) fn gain_consumable(&mut self, id: Id) {
        self.state.hero.consumables.push(id);
        self.emit(|| Event::ConsumableGained { id });
    }

    pub(super) fn take_waiting_consumable(&mut self) {
        let id = self.state.loot.waiting.remove(0);
        self.give_consumable(id);
        self.close_reward_if_done();
    }

    fn close_reward_if_done(&mut self) {
        if !self.state.loot.needs_choice() {
            self.leave();
        }
    }
}
