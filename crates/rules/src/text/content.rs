//! The rules text of each kind of content.

use super::{Voice, Writer, names};
use crate::content::{
    Archetype, Combo, Consumable, CycleReward, EchoCategory, Effect, EnemyDef, Entries,
    EventOption, Hook, Lasts, Material, Modifier, Move, Outcome, OwnedRelic, Potency, Rule, Rules,
    Side, Skill, Source, SourceKind, Trigger,
};
use crate::language::{Conjunction, Text};
use crate::value::{Amount, Family, Id};

/// Describes the content of one ruleset.
#[derive(Clone, Copy)]
pub struct Describer<'a>(pub(super) &'a Rules);

impl Rules {
    pub fn describe(&self) -> Describer<'_> {
        Describer(self)
    }
}

/// Leaves out the sentences that are empty.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = Text>) -> Text {
    Text::paragraph(sentences).marked()
}

/// A sentence about a list, unless that is empty.
pub(super) fn listing(id: &'static str, items: Vec<Text>, conjunction: Conjunction) -> Text {
    if items.is_empty() { Text::EMPTY } else { text!(id, items = Text::list(items, conjunction)) }
}

fn when(holds: bool, id: &'static str) -> Text {
    if holds { text!(id) } else { Text::EMPTY }
}

impl<'a> Describer<'a> {
    fn writer(self, voice: Voice) -> Writer<'a> {
        Writer::new(self.0, voice)
    }

    pub(crate) fn entries(self, voice: Voice, kind: SourceKind, entries: &Entries) -> Text {
        let source = Source::new(kind, Id::fixed("text"));
        self.writer(voice).paragraph(Hook::all(source, entries, Potency::BASE)).marked()
    }

    /// At the relic's own level. Empty for a relic that these rules lack.
    pub fn relic(self, relic: &OwnedRelic) -> Text {
        let Some(def) = self.0.relics.get(relic.id) else {
            return Text::EMPTY;
        };
        let effects = self.writer(Voice::Player).paragraph(relic.hooks(self.0));
        paragraph([effects, when(!def.can_be_tempered(), "rules-cannot-be-tempered")])
    }

    /// What the relic does for The Curse, if anything.
    pub fn echo_relic(self, relic: &OwnedRelic) -> Option<Text> {
        let translates = self.0.relics.get(relic.id)?.echo_category != EchoCategory::Untranslatable;
        translates.then(|| self.writer(Voice::Enemy).paragraph(relic.curse_hooks(self.0)).marked())
    }

    pub fn consumable(self, consumable: &Consumable) -> Text {
        let writer = self.writer(Voice::Player);
        let is_use = |hook: &Hook| hook.entry.when == Trigger::Use;
        let at_once = writer.paragraph(consumable.hooks().filter(is_use));
        let lingering = writer.paragraph(consumable.hooks().filter(|hook| !is_use(hook)));
        let span = match consumable.lasts {
            Lasts::Turn => "rules-lasts-turn",
            Lasts::Fight => "rules-lasts-fight",
        };
        paragraph([at_once, lingering, when(consumable.lingers(), span)])
    }

    pub fn material(self, material: &Material) -> Text {
        self.entries(Voice::Material, SourceKind::Material, &material.effects)
    }

    /// For a player who has this much max HP.
    pub fn archetype(self, archetype: &Archetype, hp: Amount) -> Text {
        let relic = Text::named(&self.0.relics[archetype.relic].name);
        let knack = archetype.knack.as_ref().map(|knack| Text::named(&knack.name));
        paragraph([
            text!("rules-archetype", hp, relic),
            self.entries(Voice::Player, SourceKind::Archetype, &archetype.effects),
            knack.map(|knack| text!("rules-knack", knack)).unwrap_or_default(),
        ])
    }

    pub fn skill(self, skill: &Skill) -> Text {
        let rivals = self.0.rivals(skill).map(|other| Text::named(&other.name)).collect();
        paragraph([
            self.entries(Voice::Player, SourceKind::Skill, &skill.effects),
            listing("rules-excludes", rivals, Conjunction::And),
        ])
    }

    /// What a keystone does for The Curse.
    pub fn echo_keystone(self, keystone: Id) -> Option<Text> {
        let entries = self.0.echo.keystones.get(&keystone)?;
        let element_of = |hook: &Hook| match hook.entry.effect {
            Effect::Rule(Rule::EveryDie(element)) => Some(names::element(element)),
            _ => None,
        };
        let hooks = Hook::all(Source::new(SourceKind::Skill, keystone), entries, Potency::BASE);
        let elements = hooks.clone().filter_map(|hook| element_of(&hook)).collect();
        Some(paragraph([
            self.writer(Voice::Enemy).paragraph(hooks.filter(|it| element_of(it).is_none())),
            listing("rules-every-die-is", elements, Conjunction::Or),
        ]))
    }

    pub fn modifier(self, modifier: &Modifier) -> Text {
        let effects = self.entries(Voice::Player, SourceKind::Modifier, &modifier.effects);
        paragraph([effects, when(modifier.one_cycle, "rules-lasts-cycle")])
    }

    /// What the player gains on beginning `cycle`; empty if nothing.
    pub fn cycle_reward(self, cycle: u32) -> Text {
        let given = self.0.endless.cycle_rewards.iter().filter(|reward| reward.is_given_in(cycle));
        self.writer(Voice::Player).paragraph(given.flat_map(CycleReward::hooks)).marked()
    }

    /// What so many levels add to each hand of the family, such as "+3 chips and +0.1 mult".
    pub fn levels(self, family: Family, levels: u16) -> Text {
        let (chips, mult) = self.0.level_bonus(family, levels);
        let chips = (!chips.is_zero()).then(|| text!("rules-do-chips", amount = chips));
        let mult = (!mult.is_zero()).then(|| text!("rules-do-mult", amount = mult));
        Text::list(chips.into_iter().chain(mult), Conjunction::And)
    }

    /// For the player, or with `Side::Enemy` for The Curse.
    pub fn combo(self, combo: &Combo, by: Side) -> Text {
        let voice = if by == Side::Hero { Voice::Player } else { Voice::Enemy };
        self.writer(voice).paragraph(combo.hooks(by).iter().cloned()).marked()
    }

    /// What is always true of the enemy.
    pub fn enemy_traits(self, enemy: &EnemyDef) -> Text {
        self.entries(Voice::Enemy, SourceKind::Enemy, &enemy.traits)
    }

    /// Its base figures, traits, attack and pattern.
    pub fn enemy(self, enemy: &EnemyDef) -> Text {
        let effects = |step: &Move| self.entries(Voice::Enemy, SourceKind::Enemy, &step.effects);
        let attack = text!(
            "rules-enemy-attack",
            name = Text::named(&enemy.attack.name),
            damage = enemy.base.damage,
            hits = enemy.hits.get(),
            turns = enemy.base.turn_limit,
        );
        let opening = [
            text!("rules-enemy-hp", hp = enemy.base.hp),
            self.enemy_traits(enemy),
            attack,
            effects(&enemy.attack),
        ];
        let pattern = enemy.pattern.iter().map(|step| Self::labelled(&step.name, effects(step)));
        paragraph(opening.into_iter().chain(pattern))
    }

    /// A name of the data files, and what it does.
    pub fn labelled(name: &str, effects: Text) -> Text {
        text!("rules-labelled", name = Text::named(name), effects = Self::or_nothing(effects))
    }

    /// Says so where there are no effects.
    pub fn or_nothing(effects: Text) -> Text {
        if effects.is_empty() { text!("rules-nothing") } else { effects }
    }

    /// What the option asks for and surely does.
    pub fn option(self, option: &EventOption) -> Text {
        let conditions = self.writer(Voice::Player).conditions(&option.conditions, &[]);
        let only = (!conditions.is_empty()).then(|| text!("rules-only", conditions));
        paragraph([only.unwrap_or_default(), self.option_effects(option)])
    }

    pub fn option_effects(self, option: &EventOption) -> Text {
        self.entries(Voice::Player, SourceKind::Event, &option.effects)
    }

    pub fn outcome(self, outcome: &Outcome) -> Text {
        self.entries(Voice::Player, SourceKind::Event, &outcome.effects)
    }
}
