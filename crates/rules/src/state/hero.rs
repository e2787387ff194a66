//! The player: what they carry, and the stats that follow from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Fighter, State};
use crate::content::{
    Boon, DiceRow, Echo, Effect, Hook, Loadout, LoadoutBuilder, OwnedRelic, Potency, Rules, Source,
    SourceKind, Stat, Status, Trigger,
};
use crate::value::{Amount, Decimal, HandLevels, Id, OwnDice, OwnDie, Round};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hero {
    pub archetype: Id,
    pub skills: Vec<Id>,
    pub body: Fighter,
    pub gold: Amount,
    pub parries: u8,
    /// In firing order.
    pub relics: Vec<OwnedRelic>,
    pub consumables: Vec<Id>,
    /// Max HP gained or lost through effects that have come and gone.
    pub(crate) max_hp_change: i64,
    #[serde(default, skip_serializing_if = "HandLevels::is_empty")]
    pub levels: HandLevels,
    /// The relics in the order in which they were gained. It is kept only where they can be moved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) seniority: Vec<Source>,
    /// The pool is the first of these. One that it has no room for keeps its changes.
    #[serde(default, skip_serializing_if = "OwnDice::are_plain")]
    pub dice: OwnDice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<Id>,
}

/// What a player fought with, for them to take up again in a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    pub archetype: Id,
    pub skills: Vec<Id>,
    pub relics: Vec<OwnedRelic>,
    pub(crate) stacks: Vec<Amount>,
    pub(crate) max_hp_change: i64,
    #[serde(default, skip_serializing_if = "HandLevels::is_empty")]
    pub levels: HandLevels,
    #[serde(default, skip_serializing_if = "OwnDice::are_plain")]
    pub dice: OwnDice,
    /// What the material of each of those dice has gained by growing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) die_charges: Vec<Amount>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<Id>,
}

impl Build {
    pub fn charges_of_die(&self, position: usize) -> Amount {
        self.die_charges.get(position).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct HeroStats {
    pub dice: usize,
    pub rerolls: usize,
    pub hold_limit: usize,
    pub max_parries: u8,
    pub relic_slots: usize,
    pub consumable_slots: usize,
    /// That a rolled die has an element.
    pub element_chance: Decimal,
    pub relic_choices: usize,
    /// After a common fight.
    pub upgrade_choices: usize,
    /// Multiplies the gold of fights, treasure and skipped relics.
    pub gold_gain: Decimal,
}

impl Hero {
    #[inline]
    pub fn stats(&self) -> HeroStats {
        let loadout = &self.body.loadout;
        HeroStats {
            dice: self.pool_size(),
            rerolls: loadout.count(Stat::Rerolls),
            hold_limit: self.hold_limit(),
            max_parries: loadout.whole(Stat::Parries).as_u8(),
            relic_slots: loadout.count(Stat::RelicSlots).max(1),
            consumable_slots: loadout.count(Stat::ConsumableSlots),
            element_chance: loadout.element_odds().total(),
            relic_choices: self.relic_choices(),
            upgrade_choices: loadout.count(Stat::UpgradeChoices),
            gold_gain: loadout.stat(Stat::GoldGain),
        }
    }

    pub(crate) fn hold_limit(&self) -> usize {
        self.body.loadout.count(Stat::HoldLimit).max(1)
    }

    pub(crate) fn pool_size(&self) -> usize {
        self.body.loadout.pool_size()
    }

    /// What a turn begins with under this loadout, before any Jam.
    pub(crate) fn rerolls_due(&self, loadout: &Loadout) -> Amount {
        loadout.whole(Stat::Rerolls) + self.body.statuses.get(Status::Tailwind)
    }

    pub(crate) fn relic_choices(&self) -> usize {
        self.body.loadout.count(Stat::RelicChoices).max(1)
    }

    pub fn relic(&self, id: Id) -> Option<&OwnedRelic> {
        self.relics.iter().find(|relic| relic.id == id)
    }

    /// What the relic has gained by growing.
    pub fn stacks(&self, relic: &OwnedRelic) -> Amount {
        self.body.stacks(relic.source())
    }

    pub fn build(&self) -> Build {
        Build {
            archetype: self.archetype,
            skills: self.skills.clone(),
            relics: self.relics.clone(),
            stacks: self.relics.iter().map(|relic| self.stacks(relic)).collect(),
            max_hp_change: self.max_hp_change,
            levels: self.levels,
            dice: self.dice.clone(),
            die_charges: self.dice.iter().map(|(die, _)| self.charges_of_die(die)).collect(),
            boon: self.boon,
        }
    }

    /// The dice that a turn rolls, from the left.
    pub fn pool(&self) -> impl Iterator<Item = OwnDie> + Clone {
        (0..self.pool_size()).map(|position| self.dice.get(position))
    }

    /// What its material has gained by growing.
    pub fn charges_of_die(&self, position: usize) -> Amount {
        let source = self.dice.get(position).material.map(|id| Source::of_die(id, position));
        source.map(|source| self.body.stacks(source)).unwrap_or_default()
    }

    pub(crate) fn knack_source(&self) -> Source {
        Source::new(SourceKind::Knack, self.archetype)
    }

    pub fn knack_charges(&self) -> Amount {
        self.body.stacks(self.knack_source())
    }

    /// The most hand levels that the player can have in all.
    pub fn level_cap(&self) -> u32 {
        u32::try_from(self.body.loadout.whole(Stat::LevelCap).get()).unwrap_or(u32::MAX)
    }

    /// The most faces that the player can have carved in all, if there is a limit.
    pub fn carving_cap(&self, rules: &Rules) -> Option<usize> {
        let base = usize::from(rules.game.dice.as_ref()?.carving_cap?);
        Some(base + self.body.loadout.count(Stat::CarvingCap))
    }

    /// How many more faces can be carved. One that is carved already can always be carved again.
    pub fn carving_room(&self, rules: &Rules) -> usize {
        self.carving_cap(rules)
            .map_or(usize::MAX, |cap| cap.saturating_sub(self.dice.carved_faces()))
    }

    /// The level at which a relic is Mastered, if there is one.
    pub fn top_level(&self, rules: &Rules) -> Option<u32> {
        let added =
            u32::try_from(self.body.loadout.whole(Stat::TopLevel).get()).unwrap_or(u32::MAX);
        Some(added.saturating_add(rules.game.tempering.top_level?.get().into()))
    }

    pub fn has_mastered(&self, rules: &Rules, relic: &OwnedRelic) -> bool {
        self.top_level(rules).is_some_and(|top| relic.level >= top)
    }

    /// The Curse that this build would become, temper levels included. Its relics are in the order
    /// in which they were gained, so that moving them cannot disarm it.
    pub fn echo(&self, rules: &Rules) -> Echo {
        let mut relics = self.relics.clone();
        relics.sort_by_key(|relic| self.seniority.iter().position(|it| *it == relic.source()));
        Echo {
            dice: (self.pool_size() as u8).clamp(rules.echo.min_dice, rules.echo.max_dice),
            relics,
            keystones: self.skills.iter().copied().filter(|&id| rules.is_keystone(id)).collect(),
            skill_points: rules.skill_cost(&self.skills),
            ..Echo::bare(rules, self.archetype).unwrap_or_else(|| rules.fallen_hero().clone())
        }
    }

    /// The hooks of the archetype, its knack and the boon, then of the skills.
    pub(crate) fn innate_hooks(&self, rules: &Rules) -> impl Iterator<Item = Hook> {
        let archetype = &rules.archetypes[self.archetype];
        let source = Source::new(SourceKind::Archetype, self.archetype);
        let traits = Hook::all(source, &archetype.effects, Potency::BASE);
        let boon = self.boon.map(|id| &rules.boons[id]).into_iter().flat_map(Boon::hooks);
        traits.chain(archetype.knack_hooks()).chain(boon).chain(self.skills.iter().flat_map(
            |&id| {
                Hook::all(
                    Source::new(SourceKind::Skill, id),
                    &rules.skills[id].effects,
                    Potency::BASE,
                )
            },
        ))
    }

    /// The relics that the one in `slot` copies.
    fn copied_by(&self, rules: &Rules, slot: usize) -> impl Iterator<Item = &OwnedRelic> {
        let effects = rules.relics[self.relics[slot].id].effects.iter();
        let places = effects.filter_map(|entry| match entry.effect {
            Effect::Copy(place) => Some(place),
            _ => None,
        });
        places.flat_map(move |place| {
            let there = self.relics.iter().enumerate().filter(move |it| place.holds(slot, it.0));
            there.map(|(_, relic)| relic)
        })
    }

    /// What resting would heal, were that much missing.
    pub fn rest_healing(&self) -> Amount {
        self.body.max_hp.scaled(self.body.loadout.stat(Stat::RestHealing), Round::Nearest)
    }
}

impl State {
    pub(crate) fn rebuild_loadout(&mut self, rules: &Rules) {
        let loadout = self.loadout_with(rules, |relic| !self.combat.silences(relic));
        self.hero.body.loadout = Arc::new(loadout);
    }

    /// Layers the stats: base, Cycle modifiers, the premise, then all that the player has.
    /// Materials come last, since they change no stat and only those in the pool count.
    pub(crate) fn loadout_with(&self, rules: &Rules, is_on: impl Fn(Id) -> bool) -> Loadout {
        let hero = &self.hero;
        let mut builder = LoadoutBuilder::with_bases(&rules.game.base_stats);
        let max_hp = builder.layers(Stat::MaxHp);
        max_hp.base = rules.archetypes[hero.archetype].hp.into();
        max_hp.added = Decimal::whole(hero.max_hp_change);

        for stacked in self.modifiers.iter().filter(|stacked| stacked.in_force > 0) {
            builder.add_copies(rules.modifiers[stacked.id].hooks(), stacked.in_force);
        }
        for reward in &rules.endless.cycle_rewards {
            builder.add_copies(reward.hooks(), reward.copies_in(self.cycle));
        }
        builder.add(self.premise.hooks(rules));
        builder.add(hero.innate_hooks(rules));
        (builder.levels, builder.relics) = (hero.levels, rules.relic_row(&hero.relics));
        for (slot, relic) in hero.relics.iter().enumerate() {
            // Silence stops what a relic does, but takes away no HP or Parry that it gave.
            let works = is_on(relic.id);
            builder.add(relic.hooks(rules).filter(|hook| works || hook.entry.sets_a_maximum()));
            for copied in hero.copied_by(rules, slot).filter(|it| works && is_on(it.id)) {
                let scoring = copied.hooks(rules).filter(|it| it.entry.when == Trigger::Scoring);
                builder.add(scoring.map(|hook| Hook { shown_as: relic.source(), ..hook }));
            }
        }
        for &id in &self.combat.boons {
            builder.add(rules.consumables[id].hooks().filter(|hook| hook.entry.lingers()));
        }
        builder.dice = DiceRow::new(&rules.materials, &hero.dice, builder.pool_size());
        for (position, die) in hero.dice.iter().take(builder.pool_size()) {
            if let Some(id) = die.material {
                builder.add(rules.materials[id].hooks(position));
            }
        }
        builder.finish()
    }
}
