//! The player: what they carry, and the stats that follow from it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::State;
use crate::effect::{Hook, Loadout, LoadoutBuilder, Potency, Stat};
use crate::engine::Engine;
use crate::{Amount, Decimal, Echo, Event, Fighter, Id, Rules, Source, SourceKind, Status};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnedRelic {
    pub id: Id,
    /// From 1.
    #[serde(default = "first_level")]
    pub level: u32,
    /// What The Purge has multiplied its effects by.
    #[serde(default = "no_boost")]
    pub boost: Decimal,
}

fn first_level() -> u32 {
    1
}

fn no_boost() -> Decimal {
    Potency::BASE.boost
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
}

impl OwnedRelic {
    pub fn new(id: Id) -> Self {
        Self { id, level: first_level(), boost: no_boost() }
    }

    pub fn tempered(self) -> Self {
        Self { level: self.level.saturating_add(1), ..self }
    }

    pub(crate) fn source(&self) -> Source {
        Source::new(SourceKind::Relic, self.id)
    }

    pub(crate) fn hooks<'a>(
        &self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Hook> + Clone + use<'a> {
        let potency = Potency { tempers: rules.game.tempering.at(self.level), boost: self.boost };
        Hook::all(self.source(), &rules.relics[self.id].effects, potency)
    }
}

impl Hero {
    pub fn stats(&self) -> HeroStats {
        let loadout = &self.body.loadout;
        HeroStats {
            dice: self.pool_size(),
            rerolls: loadout.count(Stat::Rerolls),
            hold_limit: loadout.count(Stat::HoldLimit).max(1),
            max_parries: loadout.whole(Stat::Parries).as_u8(),
            relic_slots: loadout.count(Stat::RelicSlots).max(1),
            consumable_slots: loadout.count(Stat::ConsumableSlots),
            element_chance: loadout.element_odds().total(),
        }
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
        }
    }

    /// The Curse that this build would become, temper levels included.
    pub fn echo(&self, rules: &Rules) -> Echo {
        Echo {
            dice: (self.pool_size() as u8).clamp(rules.echo.min_dice, rules.echo.max_dice),
            relics: self.relics.clone(),
            keystones: self.skills.iter().copied().filter(|&id| rules.is_keystone(id)).collect(),
            skill_points: rules.skill_cost(&self.skills),
            ..Echo::bare(rules, self.archetype).unwrap_or_else(|| rules.fallen_hero().clone())
        }
    }

    /// The hooks of the archetype, then of the skills.
    pub(super) fn innate_hooks(&self, rules: &Rules) -> impl Iterator<Item = Hook> {
        let archetype = Source::new(SourceKind::Archetype, self.archetype);
        let traits = Hook::all(archetype, &rules.archetypes[self.archetype].effects, Potency::BASE);
        traits.chain(self.skills.iter().flat_map(|&id| {
            Hook::all(Source::new(SourceKind::Skill, id), &rules.skills[id].effects, Potency::BASE)
        }))
    }
}

impl State {
    pub(crate) fn rebuild_loadout(&mut self, rules: &Rules) {
        let loadout = self.loadout_with(rules, |relic| !self.combat.silences(relic));
        self.hero.body.loadout = Arc::new(loadout);
    }

    /// Layers the stats: base, Cycle modifiers, then archetype, skills, relics and consumables.
    pub(crate) fn loadout_with(&self, rules: &Rules, is_on: impl Fn(Id) -> bool) -> Loadout {
        let hero = &self.hero;
        let mut builder = LoadoutBuilder::with_bases(&rules.game.base_stats);
        let max_hp = builder.layers(Stat::MaxHp);
        max_hp.base = rules.archetypes[hero.archetype].hp.into();
        max_hp.added = Decimal::whole(hero.max_hp_change);

        for stacked in self.modifiers.iter().filter(|stacked| stacked.in_force > 0) {
            builder.add_copies(rules.modifiers[stacked.id].hooks(), stacked.in_force);
        }
        builder.add(hero.innate_hooks(rules));
        for relic in &hero.relics {
            // Silence stops what a relic does, but takes away no HP or Parry that it gave.
            let is_on = is_on(relic.id);
            builder.add(relic.hooks(rules).filter(|hook| is_on || hook.entry.sets_a_maximum()));
        }
        for &id in &self.combat.boons {
            builder.add(rules.consumables[id].hooks().filter(|hook| hook.entry.lingers()));
        }
        builder.finish()
    }
}

impl Engine<'_> {
    /// After the build has changed. Max HP and Parry charges that are gained come filled.
    pub(crate) fn refresh_build(&mut self) {
        let parries_before = self.state.hero.stats().max_parries;
        self.state.rebuild_loadout(self.rules);
        let parries_gained =
            i64::from(self.state.hero.stats().max_parries) - i64::from(parries_before);
        self.add_parries(parries_gained);

        let body = &mut self.state.hero.body;
        let max_hp = body.loadout.whole(Stat::MaxHp).max(Amount::ONE);
        if max_hp != body.max_hp {
            let hp = (body.hp + (max_hp - body.max_hp)).min(max_hp);
            (body.hp, body.max_hp) = (hp, max_hp);
            self.emit(|| Event::MaxHpChanged { hp, max_hp });
        }
    }

    pub(crate) fn add_max_hp(&mut self, change: i64) {
        self.state.hero.max_hp_change = self.state.hero.max_hp_change.saturating_add(change);
        self.refresh_build();
    }

    pub(crate) fn add_parries(&mut self, change: i64) {
        let parries = Amount::from(self.state.hero.parries).offset(change).as_u8();
        if std::mem::replace(&mut self.state.hero.parries, parries) != parries {
            self.emit(|| Event::ParriesChanged { parries });
        }
    }

    pub(crate) fn add_gold(&mut self, change: i64) {
        let before = self.state.hero.gold;
        let gold = before.offset(change);
        self.state.hero.gold = gold;
        if gold != before {
            let change = gold.get().cast_signed() - before.get().cast_signed();
            self.emit(|| Event::GoldChanged { change, gold });
        }
    }
}
