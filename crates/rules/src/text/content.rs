//! The rules text of each kind of content.

use super::{Voice, Writer, capitalised, counted, listed, signed};
use crate::content::{
    Archetype, Combo, Consumable, CycleReward, EchoCategory, Effect, EnemyDef, Entries,
    EventOption, Hook, Lasts, Material, Modifier, Move, Outcome, OwnedRelic, Potency, Rule, Rules,
    Side, Skill, Source, SourceKind, Trigger,
};
use crate::value::{Amount, Family, Id};

/// Joins sentences, leaving out the empty ones.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let written: Vec<_> = sentences.into_iter().filter(|it| !it.is_empty()).collect();
    written.join(" ")
}

fn when(holds: bool, sentence: &str) -> String {
    if holds { sentence.into() } else { String::new() }
}

impl Rules {
    pub(super) fn write(&self, voice: Voice, kind: SourceKind, entries: &Entries) -> String {
        let source = Source::new(kind, Id::fixed("text"));
        Writer::new(self, voice).paragraph(Hook::all(source, entries, Potency::BASE))
    }

    /// At the relic's own level. Empty for a relic that these rules lack.
    pub fn relic_text(&self, relic: &OwnedRelic) -> String {
        let Some(def) = self.relics.get(relic.id) else {
            return String::new();
        };
        let effects = Writer::new(self, Voice::Player).paragraph(relic.hooks(self));
        paragraph([effects, when(!def.can_be_tempered(), "Cannot be tempered.")])
    }

    /// What the relic does for The Curse, if anything.
    pub fn echo_relic_text(&self, relic: &OwnedRelic) -> Option<String> {
        let def = self.relics.get(relic.id)?;
        let translates = def.echo_category != EchoCategory::Untranslatable;
        translates.then(|| Writer::new(self, Voice::Enemy).paragraph(relic.curse_hooks(self)))
    }

    pub fn consumable_text(&self, consumable: &Consumable) -> String {
        let writer = Writer::new(self, Voice::Player);
        let is_use = |hook: &Hook| hook.entry.when == Trigger::Use;
        let at_once = writer.paragraph(consumable.hooks().filter(is_use));
        let lingering = writer.paragraph(consumable.hooks().filter(|hook| !is_use(hook)));
        let span = match consumable.lasts {
            Lasts::Turn => "Lasts this turn.",
            Lasts::Fight => "Lasts this fight.",
        };
        paragraph([at_once, lingering, when(consumable.lingers(), span)])
    }

    pub fn material_text(&self, material: &Material) -> String {
        self.write(Voice::Material, SourceKind::Material, &material.effects)
    }

    pub fn archetype_text(&self, archetype: &Archetype) -> String {
        self.archetype_text_at(archetype, archetype.hp)
    }

    pub(crate) fn archetype_text_at(&self, archetype: &Archetype, hp: Amount) -> String {
        let start = format!("{hp} HP. Begins with {}.", self.relics[archetype.relic].name);
        let traits = self.write(Voice::Player, SourceKind::Archetype, &archetype.effects);
        let knack = archetype.knack.as_ref().map(|knack| format!("Knack: {}.", knack.name));
        paragraph([start, traits, knack.unwrap_or_default()])
    }

    pub fn skill_text(&self, skill: &Skill) -> String {
        let rivals: Vec<_> = self.rivals(skill).map(|other| other.name.as_str()).collect();
        let excludes = when(!rivals.is_empty(), &format!("Excludes {}.", listed(&rivals, "and")));
        paragraph([self.write(Voice::Player, SourceKind::Skill, &skill.effects), excludes])
    }

    /// What a keystone does for The Curse.
    pub fn echo_keystone_text(&self, keystone: Id) -> Option<String> {
        let entries = self.echo.keystones.get(&keystone)?;
        let element_of = |hook: &Hook| match hook.entry.effect {
            Effect::Rule(Rule::EveryDie(element)) => Some(element.to_string()),
            _ => None,
        };
        let hooks = Hook::all(Source::new(SourceKind::Skill, keystone), entries, Potency::BASE);
        let elements: Vec<_> = hooks.clone().filter_map(|hook| element_of(&hook)).collect();
        let others =
            Writer::new(self, Voice::Enemy).paragraph(hooks.filter(|it| element_of(it).is_none()));
        let every_die = format!("Every die is {}.", listed(&elements, "or"));
        Some(paragraph([others, when(!elements.is_empty(), &every_die)]))
    }

    pub fn modifier_text(&self, modifier: &Modifier) -> String {
        let effects = self.write(Voice::Player, SourceKind::Modifier, &modifier.effects);
        paragraph([effects, when(modifier.one_cycle, "Lasts one Cycle.")])
    }

    /// What the player gains on beginning `cycle`; empty if nothing.
    pub fn cycle_reward_text(&self, cycle: u32) -> String {
        let given = self.endless.cycle_rewards.iter().filter(|reward| reward.is_given_in(cycle));
        Writer::new(self, Voice::Player).paragraph(given.flat_map(CycleReward::hooks))
    }

    /// What so many levels add to each hand of the family, such as "+3 chips and +0.1 mult".
    pub fn level_text(&self, family: Family, levels: u16) -> String {
        let (chips, mult) = self.level_bonus(family, levels);
        let chips = (!chips.is_zero()).then(|| counted(signed(chips.into()), "chip", "chips"));
        let mult = (!mult.is_zero()).then(|| format!("{} mult", signed(mult)));
        listed(&chips.into_iter().chain(mult).collect::<Vec<_>>(), "and")
    }

    /// For the player, or with `Side::Enemy` for The Curse.
    pub fn combo_text(&self, combo: &Combo, by: Side) -> String {
        let voice = if by == Side::Hero { Voice::Player } else { Voice::Enemy };
        Writer::new(self, voice).paragraph(combo.hooks(by).iter().cloned())
    }

    /// What is always true of the enemy.
    pub fn enemy_traits_text(&self, enemy: &EnemyDef) -> String {
        self.write(Voice::Enemy, SourceKind::Enemy, &enemy.traits)
    }

    /// Its base figures, traits, attack and pattern.
    pub fn enemy_text(&self, enemy: &EnemyDef) -> String {
        let effects = |step: &Move| self.write(Voice::Enemy, SourceKind::Enemy, &step.effects);
        let base = enemy.base;
        let hits = when(enemy.hits.get() > 1, &format!(" × {}", enemy.hits));
        let turns = counted(base.turn_limit, "turn", "turns");
        let attack = format!("{}: {}{hits} damage every {turns}.", enemy.attack.name, base.damage);
        let pattern = enemy.pattern.iter().map(|step| match effects(step) {
            text if text.is_empty() => format!("{}: Nothing.", step.name),
            text => format!("{}: {text}", step.name),
        });
        let opening = [
            format!("{} HP.", base.hp),
            self.enemy_traits_text(enemy),
            attack,
            effects(&enemy.attack),
        ];
        paragraph(opening.into_iter().chain(pattern))
    }

    /// What the option asks for and surely does.
    pub fn option_text(&self, option: &EventOption) -> String {
        let conditions = Writer::new(self, Voice::Player).conditions(&option.conditions, &[]);
        let only = when(
            !conditions.is_empty(),
            &format!("{}.", capitalised(&format!("only {conditions}"))),
        );
        paragraph([only, self.option_effects_text(option)])
    }

    pub fn option_effects_text(&self, option: &EventOption) -> String {
        self.write(Voice::Player, SourceKind::Event, &option.effects)
    }

    pub fn outcome_text(&self, outcome: &Outcome) -> String {
        self.write(Voice::Player, SourceKind::Event, &outcome.effects)
    }
}
