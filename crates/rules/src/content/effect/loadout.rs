use std::collections::BTreeMap;

use enumset::EnumSet;
use strum::{EnumCount, VariantArray};

use super::{Count, DiceRow, Effect, Hook, RelicRow, Role, Rule, ScoringSteps, Stat, Trigger};
use crate::value::{
    Amount, Decimal, Element, ElementOdds, Face, FaceSet, HandLevels, HandRules, MAX_DICE,
};

/// All that a fighter's content does: its final stats, its rules, and its hooks by trigger.
#[derive(Debug)]
pub(crate) struct Loadout {
    stats: [Decimal; Stat::COUNT],
    rules: Vec<Rule>,
    hand_rules: HandRules,
    element_odds: ElementOdds,
    /// The faces that its dice can roll.
    pub(crate) faces: FaceSet,
    /// The faces that take no hold.
    pub(crate) free_holds: FaceSet,
    pub(crate) steps: ScoringSteps,
    pub(crate) levels: HandLevels,
    pub(crate) relics: RelicRow,
    pub(crate) dice: DiceRow,
    /// Those that are not steps, sorted by trigger.
    hooks: Vec<Hook>,
    /// Where each trigger's hooks begin.
    starts: [u32; Trigger::COUNT + 1],
}

impl Default for Loadout {
    fn default() -> Self {
        LoadoutBuilder::default().finish()
    }
}

impl Loadout {
    pub(crate) fn stat(&self, stat: Stat) -> Decimal {
        self.stats[stat as usize]
    }

    pub(crate) fn whole(&self, stat: Stat) -> Amount {
        self.stat(stat).floor()
    }

    pub(crate) fn count(&self, stat: Stat) -> usize {
        self.whole(stat).as_u8().into()
    }

    pub(crate) fn pool_size(&self) -> usize {
        pool_size(self.stat(Stat::Dice))
    }

    pub(crate) fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    pub(crate) fn hand_rules(&self) -> HandRules {
        self.hand_rules
    }

    pub(crate) fn element_odds(&self) -> ElementOdds {
        self.element_odds
    }

    /// Whether any hook counts the owner's gold or spends it.
    pub(crate) fn uses_gold(&self) -> bool {
        self.hooks.iter().chain(self.steps.hooks()).any(|hook| {
            let spends = hook.entry.effect == Effect::Gold && hook.amount.is_negative();
            spends || hook.entry.counts(Count::Gold)
        })
    }

    /// In firing order: modifiers, difficulty, challenge, archetype, knack, boon, skills, relics from
    /// the left, consumables, then materials from the left.
    pub(crate) fn hooks(&self, trigger: Trigger) -> &[Hook] {
        &self.hooks
            [self.starts[trigger as usize] as usize..self.starts[trigger as usize + 1] as usize]
    }

    pub(crate) fn hooks_by_source(&self, trigger: Trigger) -> impl Iterator<Item = &[Hook]> {
        self.hooks(trigger).chunk_by(|one, next| one.source == next.source)
    }

    pub(crate) fn has_hooks(&self, trigger: Trigger) -> bool {
        self.starts[trigger as usize] < self.starts[trigger as usize + 1]
    }
}

fn pool_size(dice: Decimal) -> usize {
    usize::from(dice.floor().as_u8()).clamp(1, MAX_DICE)
}

/// For hooks that are sorted by trigger.
fn starts_in(hooks: &[Hook]) -> [u32; Trigger::COUNT + 1] {
    let mut starts = [0; Trigger::COUNT + 1];
    for (end, hook) in (1..).zip(hooks) {
        starts[hook.entry.when as usize + 1..].fill(end);
    }
    starts
}

/// A stat in the making: (base + added) × scale.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layers {
    pub(crate) base: Decimal,
    pub(crate) added: Decimal,
    pub(crate) scale: Decimal,
}

impl Layers {
    fn value(&self) -> Decimal {
        let sum = self.base + self.added;
        Decimal::ZERO.max(if self.scale == Decimal::ONE { sum } else { sum * self.scale })
    }
}

pub(crate) struct LoadoutBuilder {
    layers: [Layers; Stat::COUNT],
    pub(crate) levels: HandLevels,
    pub(crate) relics: RelicRow,
    pub(crate) dice: DiceRow,
    rules: Vec<Rule>,
    steps: ScoringSteps,
    hooks: Vec<Hook>,
}

impl Default for LoadoutBuilder {
    fn default() -> Self {
        let neutral = |index: usize| Layers {
            base: Stat::VARIANTS[index].neutral(),
            added: Decimal::ZERO,
            scale: Decimal::ONE,
        };
        Self {
            layers: std::array::from_fn(neutral),
            levels: HandLevels::default(),
            relics: RelicRow::default(),
            dice: DiceRow::PLAIN,
            rules: Vec::new(),
            steps: ScoringSteps::default(),
            hooks: Vec::with_capacity(16),
        }
    }
}

impl LoadoutBuilder {
    pub(crate) fn with_bases(bases: &BTreeMap<Stat, Decimal>) -> Self {
        let mut builder = Self::default();
        for (&stat, &base) in bases {
            builder.layers(stat).base = base;
        }
        builder
    }

    pub(crate) fn layers(&mut self, stat: Stat) -> &mut Layers {
        &mut self.layers[stat as usize]
    }

    /// By what has been added so far.
    pub(crate) fn pool_size(&self) -> usize {
        pool_size(self.layers[Stat::Dice as usize].value())
    }

    pub(crate) fn add(&mut self, hooks: impl Iterator<Item = Hook>) {
        self.add_copies(hooks, 1);
    }

    /// Copies add their amounts, except that scaled stats compound.
    pub(crate) fn add_copies(&mut self, hooks: impl Iterator<Item = Hook>, copies: u32) {
        for hook in hooks {
            let total = hook.amount.times(copies.into());
            match hook.entry.effect.role() {
                Role::AddStat(stat) => self.layers(stat).added += total,
                Role::SetStat(stat) => self.layers(stat).base = hook.amount,
                Role::ScaleStat(stat) => {
                    let factor = (Decimal::ONE + hook.amount).max(Decimal::ZERO);
                    let scale = &mut self.layers(stat).scale;
                    *scale = (0..copies).fold(*scale, |scale, _| scale * factor);
                }
                Role::Rule(rule) => self.rules.push(rule),
                Role::Copy => {}
                Role::Arithmetic(_) | Role::Action | Role::Trade(_) => {
                    let hook = Hook { amount: total, ..hook };
                    match hook.entry.effect.operation().filter(|_| hook.entry.when.is_arithmetic())
                    {
                        Some(operation) => self.steps.add(hook, operation),
                        None => self.hooks.push(hook),
                    }
                }
            }
        }
    }

    pub(crate) fn finish(mut self) -> Loadout {
        let stats = self.layers.each_ref().map(Layers::value);
        self.hooks.sort_by_key(|hook| hook.entry.when);
        let never = self.faces_with(Rule::NeverRolls);
        Loadout {
            faces: Face::ALL.into_iter().filter(|&face| !never.contains(face)).collect(),
            free_holds: self.faces_with(Rule::FreeHold),
            starts: starts_in(&self.hooks),
            hand_rules: self.hand_rules(),
            element_odds: self.element_odds(&stats),
            stats,
            levels: self.levels,
            relics: self.relics,
            dice: self.dice,
            rules: self.rules,
            steps: self.steps,
            hooks: self.hooks,
        }
    }

    fn hand_rules(&self) -> HandRules {
        HandRules {
            wild_faces: self.faces_with(Rule::WildFace),
            wild_elements: self.elements_with(Rule::WildElement),
            straights_wrap: self.rules.contains(&Rule::StraightsWrap),
            straights_skip: self.rules.contains(&Rule::StraightsSkip),
        }
    }

    fn element_odds(&self, stats: &[Decimal; Stat::COUNT]) -> ElementOdds {
        if self.rules.contains(&Rule::NoElements) {
            return ElementOdds::default();
        }
        let on_every_die = self.elements_with(Rule::EveryDie);
        if !on_every_die.is_empty() {
            return ElementOdds::evenly(Decimal::ONE, on_every_die);
        }
        let extra = Element::ALL.map(|element| stats[Stat::chance_of(element) as usize]);
        let odds = ElementOdds::new(stats[Stat::ElementChance as usize], extra);
        let only = self.elements_with(Rule::OnlyElement);
        if only.is_empty() { odds } else { ElementOdds::evenly(odds.total(), only) }
    }

    fn faces_with(&self, rule: fn(Face) -> Rule) -> FaceSet {
        Face::ALL.into_iter().filter(|&face| self.rules.contains(&rule(face))).collect()
    }

    fn elements_with(&self, rule: fn(Element) -> Rule) -> EnumSet<Element> {
        let has_rule = |element: &Element| self.rules.contains(&rule(*element));
        Element::ALL.into_iter().filter(has_rule).collect()
    }
}
