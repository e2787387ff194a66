//! The choice of upgrades after a common fight.

use crate::content::{Side, Stat, UpgradeKind};
use crate::play::{Engine, Refusal, Situation, entry, require};
use crate::state::{Stage, Upgrade};
use crate::value::{Rng, Round, Stream};

impl<'a> Situation<'a> {
    pub(crate) fn check_upgrade(self, choice: usize) -> Result<(), Refusal> {
        let is_offered = self.stage == Stage::Reward && !self.loot.upgrades.is_empty();
        require(is_offered, Refusal::NotNow("upgrade on offer"))?;
        self.check_use_of(*entry(&self.loot.upgrades, choice, "choice")?)
    }

    /// Refuses an upgrade that would do nothing.
    fn check_use_of(self, upgrade: Upgrade) -> Result<(), Refusal> {
        match upgrade {
            Upgrade::Level(family) => self.check_level(family),
            Upgrade::Relic(id) => self.check_second_copy(id),
            Upgrade::Consumable(_) => {
                require(self.hero.stats().consumable_slots > 0, Refusal::ConsumablesFull)
            }
            Upgrade::Gold(gold) => require(!gold.is_zero(), Refusal::Futile("it is no gold")),
            Upgrade::Heal(hp) => {
                require(!hp.min(self.hero.body.missing_hp()).is_zero(), Refusal::Unhurt)
            }
        }
    }

    /// One that is of use and not on offer yet, if this kind has any.
    fn draw_upgrade(self, kind: UpgradeKind, rng: &mut Rng) -> Option<Upgrade> {
        let (config, hero) = (&self.rules.game.upgrades, &self.state.hero);
        let is_fit =
            |it: &Upgrade| !self.loot.upgrades.contains(it) && self.check_use_of(*it).is_ok();
        let drawn = match kind {
            UpgradeKind::Level => {
                Upgrade::Level(self.draw_family(rng, |family| is_fit(&Upgrade::Level(family)))?)
            }
            UpgradeKind::Relic => {
                Upgrade::Relic(self.draw_relics(rng, 1, self.reward_pool()).pop()?)
            }
            UpgradeKind::Temper => {
                rng.pick(hero.relics.iter().map(|it| Upgrade::Relic(it.id)).filter(is_fit))?
            }
            UpgradeKind::Consumable => Upgrade::Consumable(self.draw_consumable(rng, &[])?),
            UpgradeKind::Gold => Upgrade::Gold(self.reward_gold(config.gold)),
            UpgradeKind::Heal => {
                let hp = hero.body.max_hp.scaled(config.heal_share, Round::Nearest);
                // It waits until at least half of it would be used.
                (hero.body.missing_hp() + hero.body.missing_hp() >= hp)
                    .then_some(Upgrade::Heal(hp))?
            }
        };
        Some(drawn).filter(is_fit)
    }
}

impl Engine<'_> {
    /// Fewer are offered only when no other would be of use.
    pub(super) fn offer_upgrades(&mut self) {
        let wanted = self.state.hero.body.loadout.count(Stat::UpgradeChoices);
        let mut rng = self.state.rng(Stream::Upgrades, [self.state.lane().into()]);
        let weights = self.rules.game.upgrades.weights.iter();
        let mut kinds: Vec<_> = weights.map(|(&kind, &weight)| (kind, weight.into())).collect();
        while self.state.loot.upgrades.len() < wanted {
            let Some(kind) = rng.weighted(kinds.iter().copied()) else {
                break;
            };
            let drawn = self.now().draw_upgrade(kind, &mut rng);
            self.state.loot.upgrades.extend(drawn);
            if drawn.is_none() || kind != UpgradeKind::Level {
                kinds.retain(|&(other, _)| other != kind);
            }
        }
    }

    /// A relic or a consumable that there is no room for waits on the same screen.
    pub(crate) fn take_upgrade(&mut self, choice: usize) {
        match std::mem::take(&mut self.state.loot.upgrades)[choice] {
            Upgrade::Level(family) => self.gain_level(Some(family)),
            Upgrade::Relic(id) if self.now().needs_room_for(id) => self.offer_relic(id),
            Upgrade::Relic(id) => self.gain_relic(id, None),
            Upgrade::Consumable(id) => self.give_consumable(id),
            Upgrade::Gold(gold) => {
                self.state.loot.gold += gold;
                self.add_gold(gold.get().cast_signed());
            }
            Upgrade::Heal(hp) => self.heal(Side::Hero, hp),
        }
        self.close_reward_if_done();
    }
}
