//! From an echo to the boss that it makes.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::{
    ACTS, Echo, EchoCategory, Hook, Interference, Loadout, LoadoutBuilder, Operation, OwnedRelic,
    Potency, Rules, ScoringStep, Source, SourceKind, Stat,
};
use crate::value::{Amount, Decimal, Id, Product, Round};

/// The budget of an archetype that The Curse's config does not list.
const USUAL_REROLLS: u8 = 2;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CurseSheet {
    pub max_hp: Amount,
    /// The relics that work for it: stat boosts, then triggered ones.
    pub passives: Vec<OwnedRelic>,
    pub keystones: Vec<Id>,
    /// Keystones that an earlier one excludes.
    pub dropped_keystones: Vec<Id>,
    /// It rerolls once; the rest add dice to its interference.
    pub reroll_budget: u8,
    pub elemental_chance: Decimal,
    /// Each kind that it can use, with its weight.
    pub interference: Vec<(Interference, u32)>,
    /// Added to each hand.
    pub damage_bonus: Amount,
    /// Before the Cycle scales it.
    pub base_hp: Amount,
    /// The damage that its crown lets through each turn, if it wears one.
    pub crown: Option<Amount>,
    pub(crate) loadout: Arc<Loadout>,
}

/// How long the page shows each part of The Curse's turn at normal speed.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct CurseTiming {
    pub roll_ms: u16,
    pub hand_ms: u16,
    pub interference_ms: u16,
}

pub(crate) fn reroll_budget(loadout: &Loadout) -> u8 {
    loadout.whole(Stat::Rerolls).as_u8().max(1)
}

/// What the keystones of The Curse multiply each of its hands by.
pub(crate) fn keystone_multiplier(loadout: &Loadout) -> Decimal {
    let factors =
        loadout.steps.scoring.iter().filter_map(|ScoringStep { hook, operation, .. }| {
            let is_keystone = hook.source.kind == SourceKind::Skill && hook.entry.is_constant();
            (is_keystone && *operation == Operation::Amplify).then_some(Decimal::ONE + hook.amount)
        });
    factors.fold(Decimal::ONE, |product, factor| product * factor.max(Decimal::ZERO))
}

impl Rules {
    /// The Curse that `echo` makes in `cycle`, before modifiers. What these rules do not know of
    /// the echo is left out.
    pub fn curse_sheet(&self, echo: &Echo, cycle: u32) -> CurseSheet {
        self.curse_sheet_by(echo, cycle, self.hp_growth(cycle))
    }

    pub(crate) fn curse_sheet_by(&self, echo: &Echo, cycle: u32, growth: Product) -> CurseSheet {
        let config = &self.echo;
        let archetype = config.archetypes.get(&echo.archetype);
        let (keystones, dropped_keystones) = self.resolve_keystones(&echo.keystones);
        let passives = self.passives(&echo.relics);

        let mut builder = LoadoutBuilder::default();
        builder.layers(Stat::ElementChance).base = config.base_elem_chance;
        builder.layers(Stat::Rerolls).base =
            Decimal::whole(archetype.map_or(USUAL_REROLLS, |it| it.rerolls).into());
        if let Some(archetype) = archetype {
            let source = Source::new(SourceKind::Knack, echo.archetype);
            builder.add(Hook::all(source, &archetype.form, Potency::BASE));
        }
        for id in &keystones {
            let source = Source::new(SourceKind::Skill, *id);
            builder.add(Hook::all(source, &config.keystones[id], Potency::BASE));
        }
        for relic in &passives {
            builder.add(relic.curse_hooks(self));
        }
        builder.relics = self.relic_row(&passives);

        // Glass Cannon halves only the part that comes from Skill Points and the base.
        let hp = *builder.layers(Stat::MaxHp);
        let earned =
            Decimal::from(config.base_hp) + config.hp_per_sp.times(echo.skill_points.into());
        let base_hp = (earned * hp.scale + hp.added).floor().max(config.min_hp);

        let loadout = builder.finish();
        CurseSheet {
            max_hp: growth.times_amount(base_hp).round(Round::Nearest).max(Amount::ONE),
            passives,
            keystones,
            dropped_keystones,
            reroll_budget: reroll_budget(&loadout),
            elemental_chance: loadout.element_odds().total(),
            interference: self.curse_interference(echo.archetype).collect(),
            damage_bonus: if cycle == 0 { Amount::ZERO } else { self.damage_bonus(ACTS, cycle) },
            base_hp,
            crown: config.crown.map(|crown| {
                self.hp_growth(cycle).times_amount(crown.damage_per_turn).round(Round::Nearest)
            }),
            loadout: Arc::new(loadout),
        }
    }

    /// Each kind that an echo of this archetype can use, with its weight.
    pub(crate) fn curse_interference(
        &self,
        archetype: Id,
    ) -> impl Iterator<Item = (Interference, u32)> + Clone {
        let added =
            self.echo.archetypes.get(&archetype).into_iter().flat_map(|it| &it.interference);
        self.echo.interference.iter().chain(added).map(|it| (it.kind, it.weight.into()))
    }

    #[deprecated(note = "use `bonecrown_game::CurseTiming::read`")]
    pub fn curse_timing(&self) -> CurseTiming {
        let timing = self.echo.timing_ms;
        CurseTiming {
            roll_ms: timing.roll,
            hand_ms: timing.hand,
            interference_ms: timing.interference,
        }
    }

    /// The keystones in force and those dropped: of two that exclude each other, the first wins.
    fn resolve_keystones(&self, stored: &[Id]) -> (Vec<Id>, Vec<Id>) {
        let (mut active, mut dropped) = (Vec::new(), Vec::new());
        for &id in stored.iter().filter(|&&id| self.is_keystone(id)) {
            if active.iter().any(|&other| self.skills[other].excludes(&self.skills[id])) {
                dropped.push(id);
            } else if !active.contains(&id) {
                active.push(id);
            }
        }
        (active, dropped)
    }

    /// Each category fills its own places in stored order, then takes those that the other left.
    fn passives(&self, relics: &[OwnedRelic]) -> Vec<OwnedRelic> {
        let of = |category| {
            let is_of =
                move |id| self.relics.get(id).is_some_and(|it| it.echo_category == category);
            relics.iter().copied().filter(move |relic| is_of(relic.id))
        };
        let (boosts, triggered) = (of(EchoCategory::StatBoost), of(EchoCategory::Triggered));
        let boost_places = usize::from(self.echo.max_relic_passives_category_a);
        let triggered_places = usize::from(self.echo.max_relic_passives_category_b);
        let places = (boost_places + triggered_places).min(self.echo.relic_cap.into());

        let reserved = triggered.clone().count().min(triggered_places);
        let for_boosts = places.saturating_sub(reserved).max(boost_places);
        boosts.take(for_boosts).chain(triggered).take(places).collect()
    }
}
