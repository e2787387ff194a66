use super::RelicPool;
use crate::content::{Rule, Side, Stat, Trigger};
use crate::language::phrase;
use crate::play::{Engine, Event, Refusal, Situation, entry, require};
use crate::scoring::Cause;
use crate::state::{Stage, Upgrade, Ware, WareKind};
use crate::value::{Amount, Round, Stream};

impl<'a> Situation<'a> {
    pub(crate) fn stock_shop(self) -> Vec<Ware> {
        if self.hero.body.loadout.has(Rule::EmptyShops) {
            return Vec::new();
        }
        let config = &self.rules.game.shop;
        let lane = self.lane().into();
        let mut rng = match self.restocks {
            0 => self.rng(Stream::Shop, [lane]),
            restocks => self.rng(Stream::Shop, [lane, restocks.into()]),
        };
        let mut consumables = Vec::new();
        for _ in 0..config.consumables {
            consumables.extend(self.draw_consumable(&mut rng, &consumables));
        }
        let relic_pool = RelicPool::Weighted(self.rules.endless.shop_rarity.at(self.cycle));
        let relics = self.draw_relics(&mut rng, config.relics.into(), relic_pool);

        let family = config.level_price.and_then(|_| self.draw_family(&mut rng, |_| true));
        let carving = self.draw_carving(&mut rng);
        let material = self.draw_material(&mut rng, &[]);

        let goods = relics
            .into_iter()
            .map(WareKind::Relic)
            .chain(consumables.into_iter().map(WareKind::Consumable));
        goods
            .chain([WareKind::Temper, WareKind::Heal])
            .chain(family.map(WareKind::Level))
            .chain(carving.map(WareKind::Carving))
            .chain(material.map(WareKind::Material))
            .map(|kind| Ware { kind, sold: false })
            .collect()
    }

    pub(crate) fn price(self, ware: WareKind) -> Amount {
        self.at_own_prices(self.list_price(ware))
    }

    fn at_own_prices(self, price: Amount) -> Amount {
        price.scaled(self.hero.body.loadout.stat(Stat::ShopPrices), Round::Nearest)
    }

    fn list_price(self, ware: WareKind) -> Amount {
        let (config, dice) = (&self.rules.game.shop, self.rules.game.dice.as_ref());
        match ware {
            WareKind::Relic(id) => config.relic_prices.of(self.rules.relics[id].rarity).into(),
            WareKind::Consumable(id) => {
                config.consumable_prices.of(self.rules.consumables[id].rarity).into()
            }
            WareKind::Temper => config.temper_price,
            WareKind::Heal => config.heal_price,
            WareKind::Level(_) => config.level_price.unwrap_or_default(),
            WareKind::Carving(_) => dice.map(|it| it.carving_price).unwrap_or_default(),
            WareKind::Material(id) => {
                let rarity = self.rules.materials[id].rarity;
                dice.map_or(0, |it| it.material_prices.of(rarity)).into()
            }
        }
    }

    fn check_open_shop(self) -> Result<(), Refusal> {
        require(matches!(self.stage, Stage::Shop(_)), Refusal::NotNow(phrase("shop here")))?;
        require(
            !self.hero.body.loadout.has(Rule::EmptyShops),
            Refusal::NotNow(phrase("shopkeeper here")),
        )
    }

    /// What this shop pays for a relic. It is never more for a level than the shop would ask.
    pub(crate) fn sale_price(self, slot: usize) -> Result<Amount, Refusal> {
        let share = self
            .rules
            .game
            .shop
            .sell_share
            .ok_or(Refusal::NotInRules(phrase("selling of relics")))?;
        self.check_open_shop()?;
        let relic = entry(&self.hero.relics, slot, phrase("relic"))?;
        let ware = WareKind::Relic(relic.id);
        let price = self.price(ware).min(self.list_price(ware));
        Ok((price * relic.level.into()).scaled(share, Round::Down))
    }

    pub(crate) fn restock_price(self) -> Result<Amount, Refusal> {
        let first =
            self.rules.game.shop.restock_price.ok_or(Refusal::NotInRules(phrase("restocking")))?;
        self.check_open_shop()?;
        let free = self.hero.body.loadout.count(Stat::FreeRestocks);
        let Some(paid) = usize::from(self.restocks).checked_sub(free) else {
            return Ok(Amount::ZERO);
        };
        let factor = Amount::new(2_u64.saturating_pow(paid as u32));
        // However low the prices, restocking must not be free for ever.
        Ok(self.at_own_prices(factor * first.get().into()).max(factor))
    }

    pub(crate) fn check_restock(self) -> Result<(), Refusal> {
        let price = self.restock_price()?;
        require(self.restocks < u16::MAX, Refusal::Sold)?;
        require(price <= self.hero.gold, Refusal::TooDear(price))
    }

    pub(crate) fn check_buy(self, item: usize, slot: Option<usize>) -> Result<(), Refusal> {
        let Stage::Shop(wares) = &self.stage else {
            return Err(Refusal::NotNow(phrase("shop here")));
        };
        let ware = entry(wares, item, phrase("item"))?;
        let price = self.price(ware.kind);
        require(!ware.sold, Refusal::Sold)?;
        require(price <= self.hero.gold, Refusal::TooDear(price))?;
        match (ware.kind, slot) {
            (WareKind::Relic(id), _) => self.check_gain_relic(id, slot, "slot"),
            (WareKind::Temper, Some(slot)) => self.check_temper(slot),
            (WareKind::Temper, None) => Err(Refusal::Missing("slot")),
            (_, Some(_)) => Err(Refusal::Unwanted("slot")),
            (WareKind::Consumable(_), None) => self.check_consumable_room(),
            (WareKind::Level(family), None) => self.check_level(family),
            (WareKind::Carving(it), None) => self.check_some_die_takes(Upgrade::Carving(it)),
            (WareKind::Material(id), None) => self.check_some_die_takes(Upgrade::Material(id)),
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
            WareKind::Level(family) => self.gain_level(Some(family)),
            WareKind::Carving(carving) => self.offer_carving(Some(carving.value), carving.faces),
            WareKind::Material(id) => self.offer_material(id),
        }
        self.fire(Side::Hero, Trigger::Purchase, &Cause::default());
    }

    pub(crate) fn sell_relic(&mut self, slot: usize) {
        let price = self.now().sale_price(slot).unwrap_or_default();
        self.lose_relic(self.state.hero.relics[slot].source());
        self.add_gold(price.get().cast_signed());
    }

    /// The goods are new. Tempering and healing are still sold once a visit.
    pub(crate) fn restock(&mut self) {
        let price = self.now().restock_price().unwrap_or_default();
        self.emit(|| Event::Restocked { price });
        self.add_gold(-price.get().cast_signed());
        self.state.restocks += 1;
        let mut fresh = self.now().stock_shop();
        if let Stage::Shop(wares) = &mut self.state.stage {
            let services = [WareKind::Temper, WareKind::Heal];
            for ware in fresh.iter_mut().filter(|ware| services.contains(&ware.kind)) {
                ware.sold = wares.iter().any(|old| old.kind == ware.kind && old.sold);
            }
            *wares = fresh;
        }
    }

    pub(crate) fn heal_at_shop(&mut self) {
        let share = self.rules.game.shop.heal_share;
        self.heal(Side::Hero, self.state.hero.body.max_hp.scaled(share, Round::Nearest));
    }
}
