//! Rules text in plain English. [`Describer`](super::Describer) has all of it, for any language.

use crate::content::{
    Archetype, Combo, Consumable, EnemyDef, EventOption, Interference, Modifier, Outcome,
    OwnedRelic, Rules, Side, Skill, Status,
};
use crate::value::Id;

impl Rules {
    pub fn relic_text(&self, relic: &OwnedRelic) -> String {
        self.describe().relic(relic).to_string()
    }

    pub fn echo_relic_text(&self, relic: &OwnedRelic) -> Option<String> {
        self.describe().echo_relic(relic).map(|text| text.to_string())
    }

    pub fn consumable_text(&self, consumable: &Consumable) -> String {
        self.describe().consumable(consumable).to_string()
    }

    pub fn archetype_text(&self, archetype: &Archetype) -> String {
        self.describe().archetype(archetype, archetype.hp).to_string()
    }

    pub fn skill_text(&self, skill: &Skill) -> String {
        self.describe().skill(skill).to_string()
    }

    pub fn echo_keystone_text(&self, keystone: Id) -> Option<String> {
        self.describe().echo_keystone(keystone).map(|text| text.to_string())
    }

    pub fn modifier_text(&self, modifier: &Modifier) -> String {
        self.describe().modifier(modifier).to_string()
    }

    pub fn combo_text(&self, combo: &Combo, by: Side) -> String {
        self.describe().combo(combo, by).to_string()
    }

    pub fn enemy_traits_text(&self, enemy: &EnemyDef) -> String {
        self.describe().enemy_traits(enemy).to_string()
    }

    pub fn enemy_text(&self, enemy: &EnemyDef) -> String {
        self.describe().enemy(enemy).to_string()
    }

    pub fn option_text(&self, option: &EventOption) -> String {
        self.describe().option(option).to_string()
    }

    pub fn option_effects_text(&self, option: &EventOption) -> String {
        self.describe().option_effects(option).to_string()
    }

    pub fn outcome_text(&self, outcome: &Outcome) -> String {
        self.describe().outcome(outcome).to_string()
    }

    pub fn status_text(&self, status: Status) -> String {
        self.describe().status(status).to_string()
    }

    pub fn interference_text(&self, kind: Interference) -> String {
        self.describe().interference(kind).to_string()
    }
}
