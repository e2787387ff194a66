use serde::{Deserialize, Serialize};

use super::loot::Stock;
use super::refusal::{entry, require};
use super::{Refusal, Run, State};
use crate::effect::{Cause, Rule, Stat, Trigger};
use crate::engine::Engine;
use crate::luck::Purpose;
use crate::number::Round;
use crate::{Amount, Event, Id, Rules, Side, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ware {
    pub kind: WareKind,
    pub sold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WareKind {
    Relic(Id),
    Consumable(Id),
    /// Tempers a relic of the player's choice.
    Temper,
    Heal,
}

impl Run {
    /// Prices follow the player's relics and modifiers, never the Cycle.
    pub fn price(&self, ware: WareKind) -> Amount {
        self.state.price(self.rules(), ware)
    }

    pub fn are_shops_empty(&self) -> bool {
        self.state.hero.body.loadout.has(Rule::EmptyShops)
    }
}

impl State {
    pub(super) fn stock_shop(&self, rules: &Rules) -> Vec<Ware> {
        if self.hero.body.loadout.has(Rule::EmptyShops) {
            return Vec::new();
        }
        let config = &rules.game.shop;
        let mut luck = self.luck(Purpose::Shop, [self.lane().into()]);
        let mut consumables = Vec::new();
        for _ in 0..config.consumables {
            consumables.extend(rules.draw_consumable(&mut luck, &consumables).map(|it| it.id));
        }
        let stock = Stock::Weighted(rules.endless.shop_rarity.at(self.cycle));
        let relics = self.draw_relics(rules, &mut luck, config.relics.into(), stock);

        let goods = relics
            .into_iter()
            .map(WareKind::Relic)
            .chain(consumables.into_iter().map(WareKind::Consumable));
        goods
            .chain([WareKind::Temper, WareKind::Heal])
            .map(|kind| Ware { kind, sold: false })
            .collect()
    }

    fn price(&self, rules: &Rules, ware: WareKind) -> Amount {
        let config = &rules.game.shop;
        let base = match ware {
            WareKind::Relic(id) => config.relic_prices.of(rules.relics[id].rarity).into(),
            WareKind::Consumable(id) => {
                config.consumable_prices.of(rules.consumables[id].rarity).into()
            }
            WareKind::Temper => config.temper_price,
            WareKind::Heal => config.heal_price,
        };
        base.scaled(self.hero.body.loadout.stat(Stat::ShopPrices), Round::Nearest)
    }

    pub(super) fn check_buy(
        &self,
        rules: &Rules,
        item: usize,
        slot: Option<usize>,
    ) -> Result<(), Refusal> {
        let Stage::Shop(wares) = &self.stage else {
            return Err(Refusal::NotNow("shop here"));
        };
        let ware = entry(wares, item, "item")?;
        let price = self.price(rules, ware.kind);
        require(!ware.sold, Refusal::Sold)?;
        require(price <= self.hero.gold, Refusal::TooDear(price))?;
        match (ware.kind, slot) {
            (WareKind::Relic(id), _) => self.check_gain_relic(rules, id, slot, "slot"),
            (WareKind::Temper, Some(slot)) => self.check_temper(rules, slot),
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
    pub(super) fn buy(&mut self, item: usize, slot: Option<usize>) {
        let Stage::Shop(wares) = &mut self.state.stage else {
            return;
        };
        wares[item].sold = true;
        let kind = wares[item].kind;
        let price = self.state.price(self.rules, kind);
        self.emit(|| Event::Purchased { price });
        self.add_gold(-price.get().cast_signed());
        match kind {
            WareKind::Relic(id) => self.gain_relic(id, slot),
            WareKind::Consumable(id) => self.gain_consumable(id),
            WareKind::Temper => self.temper(slot.unwrap_or_default()),
            WareKind::Heal => self.heal_at_shop(),
        }
        self.fire(Side::Hero, Trigger::Purchase, Cause::default());
    }

    pub(super) fn heal_at_shop(&mut self) {
        let share = self.rules.game.shop.heal_share;
        self.heal(Side::Hero, self.state.hero.body.max_hp.scaled(share, Round::Nearest));
    }
}
