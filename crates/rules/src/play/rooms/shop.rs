use super::RelicPool;
use crate::content::{Rule, Side, Stat, Trigger};
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::Cause;
use crate::state::{Stage, Ware, WareKind};
use crate::value::{Amount, Round, Stream};

impl<'a> Situation<'a> {
    pub(crate) fn stock_shop(self) -> Vec<Ware> {
        if self.hero.body.loadout.has(Rule::EmptyShops) {
            return Vec::new();
        }
        let config = &self.rules.game.shop;
        let mut rng = self.rng(Stream::Shop, [self.lane().into()]);
        let mut consumables = Vec::new();
        for _ in 0..config.consumables {
            consumables.extend(self.draw_consumable(&mut rng, &consumables));
        }
        let relic_pool = RelicPool::Weighted(self.rules.endless.shop_rarity.at(self.cycle));
        let relics = self.draw_relics(&mut rng, config.relics.into(), relic_pool);

        let goods = relics
            .into_iter()
            .map(WareKind::Relic)
            .chain(consumables.into_iter().map(WareKind::Consumable));
        goods
            .chain([WareKind::Temper, WareKind::Heal])
            .map(|kind| Ware { kind, sold: false })
            .collect()
    }

    pub(crate) fn price(self, ware: WareKind) -> Amount {
        let config = &self.rules.game.shop;
        let base = match ware {
            WareKind::Relic(id) => config.relic_prices.of(self.rules.relics[id].rarity).into(),
            WareKind::Consumable(id) => {
                config.consumable_prices.of(self.rules.consumables[id].rarity).into()
            }
            WareKind::Temper => config.temper_price,
            WareKind::Heal => config.heal_price,
        };
        base.scaled(self.hero.body.loadout.stat(Stat::ShopPrices), Round::Nearest)
    }

    pub(crate) fn check_buy(self, item: usize, slot: Option<usize>) -> Result<(), Refusal> {
        let Stage::Shop(wares) = &self.stage else {
            return Err(Refusal::NotNow("shop here"));
        };
        let ware = entry(wares, item, "item")?;
        let price = self.price(ware.kind);
        require(!ware.sold, Refusal::Sold)?;
        require(price <= self.hero.gold, Refusal::TooDear(price))?;
        match (ware.kind, slot) {
            (WareKind::Relic(id), _) => self.check_gain_relic(id, slot, "slot"),
            (WareKind::Temper, Some(slot)) => self.check_temper(slot),
            (WareKind::Temper, None) => Err(Refusal::Missing("slot")),
            (_, Some(_)) => Err(Refusal::Unwanted("slot")),
            (WareKind::Consumable(_), None) => self.check_consumable_room(),
            (WareKind::Heal, None) => {
                require(!self.hero.body.missing_hp().is_zero(), Refusal::Unhurt)
            }
        }
    }
}

impl Engine<'_> {
    pub(crate) fn buy(&mut self, item: usize, slot: Option<usize>) {
        let Stage::Shop(wares) = &mut self.state.stage else {
            return;
        };
        wares[item].sold = true;
        let kind = wares[item].kind;
        let price = self.now().price(kind);
        self.emit(|| Event::Purchased { price });
        self.add_gold(-price.get().cast_signed());
        match kind {
            WareKind::Relic(id) => self.gain_relic(id, slot),
            WareKind::Consumable(id) => self.gain_consumable(id),
            WareKind::Temper => self.temper(slot.unwrap_or_default()),
            WareKind::Heal => self.heal_at_shop(),
        }
        self.fire(Side::Hero, Trigger::Purchase, &Cause::default());
    }

    pub(crate) fn heal_at_shop(&mut self) {
        let share = self.rules.game.shop.heal_share;
        self.heal(Side::Hero, self.state.hero.body.max_hp.scaled(share, Round::Nearest));
    }
}
