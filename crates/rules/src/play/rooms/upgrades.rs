//! The choice of upgrades after a common fight.

use super::die_change;
use crate::content::{Side, Stat, UpgradeKind};
use crate::language::phrase;
use crate::play::{Engine, Refusal, Situation, entry, require};
use crate::state::{Carving, Stage, Upgrade};
use crate::value::{Rng, Round, Stream};

impl<'a> Situation<'a> {
    pub(crate) fn check_upgrade(
        self,
        choice: usize,
        die: Option<usize>,
        face: Option<usize>,
    ) -> Result<(), Refusal> {
        let is_offered = self.stage == Stage::Reward && !self.loot.upgrades.is_empty();
        require(is_offered, Refusal::NotNow(phrase("upgrade on offer")))?;
        let upgrade = *entry(&self.loot.upgrades, choice, phrase("choice"))?;
        self.check_use_of(upgrade)?;
        let change = die_change(upgrade, die, face)?;
        change.map_or(Ok(()), |(die, change)| self.check_die_change(die, change))
    }

    /// Refuses an upgrade that would do nothing.
    fn check_use_of(self, upgrade: Upgrade) -> Result<(), Refusal> {
        match upgrade {
            Upgrade::Level(family) => self.check_level(family),
            Upgrade::Relic(id) => self.check_second_copy(id),
            Upgrade::Consumable(_) => {
                require(self.hero.stats().consumable_slots > 0, Refusal::ConsumablesFull)
            }
            Upgrade::Gold(gold) => {
                require(!gold.is_zero(), Refusal::Futile(phrase("it is no gold")))
            }
            Upgrade::Heal(hp) => {
                require(!hp.min(self.hero.body.missing_hp()).is_zero(), Refusal::Unhurt)
            }
            Upgrade::Carving(_) | Upgrade::Material(_) => self.check_some_die_takes(upgrade),
        }
    }

    /// One that is of use and not among `drawn`, if this kind has any.
    fn draw_upgrade(self, kind: UpgradeKind, drawn: &[Upgrade], rng: &mut Rng) -> Option<Upgrade> {
        let (config, hero) = (&self.rules.game.upgrades, &self.state.hero);
        let is_fit = |it: &Upgrade| !drawn.contains(it) && self.check_use_of(*it).is_ok();
        let upgrade = match kind {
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
            UpgradeKind::Carving => Upgrade::Carving(self.draw_carving(rng)?),
            UpgradeKind::Material => Upgrade::Material(self.draw_material(rng, drawn)?),
            UpgradeKind::Heal => {
                let hp = hero.body.max_hp.scaled(config.heal_share, Round::Nearest);
                // It waits until at least half of it would be used.
                (hero.body.missing_hp() + hero.body.missing_hp() >= hp)
                    .then_some(Upgrade::Heal(hp))?
            }
        };
        Some(upgrade).filter(is_fit)
    }
}

impl Engine<'_> {
    /// Fewer are offered only when no other would be of use.
    pub(super) fn offer_upgrades(&mut self) {
        let wanted = self.state.hero.body.loadout.count(Stat::UpgradeChoices);
        let mut rng = self.state.rng(Stream::Upgrades, [self.state.lane().into()]);
        let weights = self.rules.game.upgrades.weights.iter();
        let mut kinds: Vec<_> = weights.map(|(&kind, &weight)| (kind, weight.into())).collect();
        let mut choice = Vec::new();
        while choice.len() < wanted {
            let Some(kind) = rng.weighted(kinds.iter().copied()) else {
                break;
            };
            let drawn = self.now().draw_upgrade(kind, &choice, &mut rng);
            choice.extend(drawn);
            if drawn.is_none() || !matches!(kind, UpgradeKind::Level | UpgradeKind::Material) {
                kinds.retain(|&(other, _)| other != kind);
            }
        }
        self.state.loot.add_upgrades(choice);
    }

    /// A relic or a consumable that there is no room for waits on the same screen.
    pub(crate) fn take_upgrade(&mut self, choice: usize, die: Option<usize>, face: Option<usize>) {
        let upgrade = self.state.loot.upgrades[choice];
        self.state.loot.next_upgrades();
        if let Ok(Some((die, change))) = die_change(upgrade, die, face) {
            self.change_die(die, change);
        }
        match upgrade {
            Upgrade::Level(family) => self.gain_level(Some(family)),
            Upgrade::Relic(id) if self.now().needs_room_for(id) => self.offer_relic(id),
            Upgrade::Relic(id) => self.gain_relic(id, None),
            Upgrade::Consumable(id) => self.give_consumable(id),
            Upgrade::Gold(gold) => {
                self.state.loot.gold += gold;
                self.add_gold(gold.get().cast_signed());
            }
            Upgrade::Heal(hp) => self.heal(Side::Hero, hp),
            Upgrade::Carving(carving) => self.offer_rest_of(carving),
            Upgrade::Material(_) => {}
        }
        self.close_reward_if_done();
    }

    /// Its other faces come before any other choice that waits.
    fn offer_rest_of(&mut self, carving: Carving) {
        let rest = Upgrade::Carving(Carving { faces: carving.faces.saturating_sub(1), ..carving });
        if carving.faces > 1 && self.now().check_some_die_takes(rest).is_ok() {
            let loot = &mut self.state.loot;
            let waiting = std::mem::replace(&mut loot.upgrades, vec![rest]);
            if !waiting.is_empty() {
                loot.later_upgrades.insert(0, waiting);
            }
        }
    }
}
