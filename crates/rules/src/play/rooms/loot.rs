//! What fights, treasure and effects pay.

use super::RelicPool;
use crate::content::{Rank, Rarity, Rule, Side, Stat, Trigger};
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation};
use crate::scoring::Cause;
use crate::state::Stage;
use crate::value::{Amount, Id, Rng, Round, Stream};

impl<'a> Situation<'a> {
    pub(crate) fn relic_offer(self) -> Result<&'a [Id], Refusal> {
        let offer = self.state.loot.offers.first().filter(|_| self.stage == Stage::Reward);
        offer.map(Vec::as_slice).ok_or(Refusal::NotNow(phrase("choice of relics on offer")))
    }

    /// What a base amount of reward gold comes to in this Cycle.
    pub(crate) fn reward_gold(self, base: Amount) -> Amount {
        let gain = self.hero.body.loadout.stat(Stat::GoldGain);
        self.rules.scale_gold(base, self.cycle).times(gain).round(Round::Up)
    }
}

impl Engine<'_> {
    pub(crate) fn drop_loot(&mut self, rank: Rank, bounty: Amount) {
        self.pay_gold(bounty);
        let loadout = &self.state.hero.body.loadout;
        let mut rng = self.state.rng(Stream::Loot, [self.state.lane().into()]);
        let drops_relic = rng.chance(loadout.stat(Stat::RelicDropChance));
        let drops_consumable = rng.chance(loadout.stat(Stat::ConsumableDropChance));
        let consumable = self.now().draw_consumable(&mut rng, &[]);

        let usual = self.now().reward_pool();
        let elite =
            if loadout.has(Rule::EliteRares) { RelicPool::Only(Rarity::Rare) } else { usual };
        let (offers, relic_pool) = match rank {
            Rank::Common => (drops_relic.into(), usual),
            Rank::Elite => (loadout.count(Stat::EliteRelics), elite),
            Rank::Boss if rng.chance(self.rules.game.act(self.state.act).boss_relic_chance) => {
                (1, RelicPool::Boss)
            }
            Rank::Boss => (1, RelicPool::Only(Rarity::Rare)),
        };
        for _ in 0..offers {
            self.offer_relics(&mut rng, self.state.hero.relic_choices(), relic_pool);
        }
        if let Some(consumable) = consumable.filter(|_| drops_consumable) {
            self.give_consumable(consumable);
        }
        if rank == Rank::Common {
            self.offer_upgrades();
        }
    }

    pub(crate) fn open_treasure(&mut self) {
        self.pay_gold(self.rules.game.loot.treasure_gold);
        let mut rng = self.state.rng(Stream::Loot, [self.state.lane().into()]);
        let relic_pool = self.now().reward_pool();
        self.offer_relics(&mut rng, self.state.hero.relic_choices(), relic_pool);
        self.state.stage = Stage::Reward;
    }

    pub(crate) fn pay_gold(&mut self, base: Amount) {
        let gold = self.now().reward_gold(base);
        self.state.loot.gold += gold;
        self.add_gold(gold.get().cast_signed());
    }

    /// With nothing left to offer, it pays as if the choice were skipped.
    fn offer_relics(&mut self, rng: &mut Rng, count: usize, relic_pool: RelicPool) {
        let offer = self.now().draw_relics(rng, count, relic_pool);
        if offer.is_empty() {
            self.pay_skip_gold();
        } else {
            self.state.loot.offers.push(offer);
        }
    }

    pub(crate) fn offer_by_effect(&mut self, count: usize, rarity: Option<Rarity>) {
        let relic_pool = rarity.map_or(self.now().reward_pool(), RelicPool::Only);
        let mut rng = self.effect_rng();
        self.offer_relics(&mut rng, count, relic_pool);
    }

    pub(crate) fn offer_relic(&mut self, id: Id) {
        if self.now().check_second_copy(id).is_ok() {
            self.state.loot.offers.push(vec![id]);
        } else {
            self.pay_skip_gold();
        }
    }

    pub(crate) fn take_offered_relic(&mut self, choice: usize, replace: Option<usize>) {
        let id = self.state.loot.offers.remove(0)[choice];
        self.gain_relic(id, replace);
        self.close_reward_if_done();
    }

    pub(crate) fn skip_relics(&mut self) {
        self.state.loot.offers.remove(0);
        self.pay_skip_gold();
        self.fire(Side::Hero, Trigger::Skip, &Cause::default());
        self.close_reward_if_done();
    }

    fn pay_skip_gold(&mut self) {
        self.pay_gold(self.state.hero.body.loadout.whole(Stat::SkipGold));
    }

    pub(crate) fn find_consumable(&mut self) {
        let mut rng = self.effect_rng();
        if let Some(consumable) = self.now().draw_consumable(&mut rng, &[]) {
            self.give_consumable(consumable);
        }
    }

    pub(super) fn give_consumable(&mut self, id: Id) {
        if self.now().check_consumable_room().is_ok() {
            self.state.loot.found.push(id);
            self.gain_consumable(id);
        } else {
            self.state.loot.waiting.push(id);
        }
    }

    pub(crate) fn gain_consumable(&mut self, id: Id) {
        self.state.hero.consumables.push(id);
        self.emit(|| Event::ConsumableGained { id });
    }

    pub(crate) fn take_waiting_consumable(&mut self) {
        let id = self.state.loot.waiting.remove(0);
        self.give_consumable(id);
        self.close_reward_if_done();
    }

    pub(super) fn close_reward_if_done(&mut self) {
        if !self.state.loot.needs_choice() {
            self.leave();
        }
    }
}
