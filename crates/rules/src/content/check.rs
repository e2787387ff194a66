//! What the shapes of the data files cannot say: ranges, references between files, and that a
//! run always has something to meet.

use std::fmt::Display;

use super::{
    ACTS, ARCHETYPES, BOONS, CHALLENGES, COMBOS, CONSUMABLES, Correction, Count, DIFFICULTIES,
    ECHO_CONFIG, ENCOUNTERS, ENDLESS_CONFIG, ENEMIES, EVENTS, EchoCategory, Effect, Entries,
    EventOption, FLOORS_PER_ACT, Found, GAME_CONFIG, HANDS, LoadError, MATERIALS, MAX_ENEMIES,
    MaterialFilter, Owner, RELICS, Rank, Rarity, RelicFilter, Rules, SKILLS, Table, Trigger,
};
use crate::value::{Decimal, Hand, Id};

type Checked = Result<(), LoadError>;

/// The most entries in one list of effects.
const MAX_ENTRIES: usize = 32;

/// A place in a data file.
pub(crate) struct Checker<'a> {
    pub(crate) rules: &'a Rules,
    file: &'static str,
    path: String,
}

impl<'a> Checker<'a> {
    fn new(rules: &'a Rules, file: &'static str) -> Self {
        Self { rules, file, path: String::new() }
    }

    pub(crate) fn at(&self, field: impl Display) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { path: format!("{}{dot}{field}", self.path), ..*self }
    }

    pub(crate) fn require(&self, field: &str, holds: bool, problem: impl Display) -> Checked {
        if holds {
            return Ok(());
        }
        Err(LoadError::new(self.file, self.at(field).path, problem.to_string()))
    }

    pub(crate) fn at_least(&self, field: &str, value: Decimal, least: i64) -> Checked {
        let holds = value >= Decimal::whole(least);
        self.require(field, holds, format_args!("must be at least {least}, not {value}"))
    }

    pub(crate) fn share(&self, field: &str, value: Decimal) -> Checked {
        let holds = (Decimal::ZERO..=Decimal::ONE).contains(&value);
        self.require(field, holds, format_args!("must be from 0 to 1, not {value}"))
    }

    pub(crate) fn weights(&self, field: &str, mut weights: impl Iterator<Item = u32>) -> Checked {
        self.require(field, weights.any(|weight| weight > 0), "the weights sum to nothing")
    }

    pub(crate) fn known<T>(&self, field: &str, table: &Table<T>, id: Id) -> Checked {
        self.require(field, table.contains(id), format_args!("`{id}` is not defined"))
    }

    fn act(&self, field: &str, act: u8) -> Checked {
        self.require(field, (1..=ACTS).contains(&act), format_args!("must be 1 to {ACTS}"))
    }

    pub(crate) fn effects(&self, field: &str, entries: &Entries, owner: Owner) -> Checked {
        let too_many = format_args!("has more than {MAX_ENTRIES} entries");
        self.require(field, entries.len() <= MAX_ENTRIES, too_many)?;
        for (index, entry) in entries.iter().enumerate() {
            let here = self.at(format_args!("{field}[{index}]"));
            if let Some((field, problem)) = entry.fault(owner) {
                here.require(field, false, problem)?;
            }
            match entry.effect {
                Effect::Summon(id) => here.known("do", &self.rules.enemies, id)?,
                Effect::Relic(id) => here.known("do", &self.rules.relics, id)?,
                Effect::Levels(_) => {
                    let problem = "game_config.json has no `hand_levels`";
                    here.require("do", !self.rules.game.hand_levels.is_empty(), problem)?;
                }
                Effect::Carve(_) | Effect::Material(_) => {
                    let problem = "game_config.json has no `dice`";
                    here.require("do", self.rules.game.dice.is_some(), problem)?;
                }
                _ => {}
            }
            for id in entry.materials() {
                here.known("material", &self.rules.materials, id)?;
            }
            for count in entry.all_counts() {
                if let Count::RelicsWith(RelicFilter { build: Some(build), .. }) = count {
                    here.countable_build("relics_with", build)?;
                }
            }
        }
        Ok(())
    }

    /// Under an earlier revision, builds are no part of a ruleset's fingerprint.
    pub(crate) fn builds_affect_play(&self, field: &str) -> Checked {
        let holds = self.rules.corrects(Correction::BuildsAffectPlay);
        self.require(field, holds, "builds count only from `base_ruleset` 2 on")
    }

    fn countable_build(&self, field: &str, build: Id) -> Checked {
        self.builds_affect_play(field)?;
        let exists = self.rules.relics.iter().any(|it| it.counted_builds().contains(&Some(build)));
        self.require(field, exists, format_args!("no relic counts toward the build `{build}`"))
    }
}

impl Rules {
    pub(super) fn check(&self) -> Checked {
        self.game.check(&Checker::new(self, GAME_CONFIG))?;
        self.check_hands()?;
        self.check_archetypes()?;
        self.check_relics()?;
        self.check_consumables_and_combos()?;
        self.check_materials()?;
        self.check_enemies()?;
        self.check_encounters()?;
        self.check_events()?;
        self.check_skills()?;
        self.echo.check(&Checker::new(self, ECHO_CONFIG))?;
        self.endless.check(&Checker::new(self, ENDLESS_CONFIG))?;
        self.check_starts()
    }

    fn check_starts(&self) -> Checked {
        for boon in &self.boons {
            let here = Checker::new(self, BOONS).at(boon.id);
            here.require("effects", !boon.effects.is_empty(), "a boon must do something")?;
            here.effects("effects", &boon.effects, Owner::Passive)?;
        }
        for level in &self.difficulties {
            let here = Checker::new(self, DIFFICULTIES).at(level.id);
            here.require("effects", !level.effects.is_empty(), "a level must add a rule")?;
            here.effects("effects", &level.effects, Owner::Passive)?;
        }
        let file = Checker::new(self, CHALLENGES);
        self.challenges.iter().try_for_each(|challenge| challenge.check(&file.at(challenge.id)))
    }

    fn check_hands(&self) -> Checked {
        let file = Checker::new(self, HANDS);
        let in_order = self.hands.iter().map(|hand| &hand.id).eq(Hand::ALL);
        file.require("entries", in_order, "must list all 19 hands in order of rank")?;
        self.hands.iter().try_for_each(|hand| file.at(hand.id).at_least("mult", hand.mult, 0))
    }

    fn check_archetypes(&self) -> Checked {
        let file = Checker::new(self, ARCHETYPES);
        for archetype in &self.archetypes {
            let here = file.at(archetype.id);
            here.at_least("hp", archetype.hp.into(), 1)?;
            here.known("relic", &self.relics, archetype.relic)?;
            here.effects("effects", &archetype.effects, Owner::Passive)?;
            if let Some(knack) = &archetype.knack {
                let here = here.at("knack");
                here.effects("effects", &knack.effects, Owner::Knack)?;
                here.require(
                    "effects",
                    has_limited_use(&knack.effects),
                    "needs a `use` with a `limit`",
                )?;
            }
        }
        Ok(())
    }

    fn check_relics(&self) -> Checked {
        let file = Checker::new(self, RELICS);
        for relic in &self.relics {
            let here = file.at(relic.id);

            here.require("effects", !relic.effects.is_empty(), "a relic must do something")?;
            here.effects("effects", &relic.effects, Owner::Relic)?;

            if let Some(archetype) = relic.archetype {
                here.known("archetype", &self.archetypes, archetype)?;
            }
            let is_limited = has_limited_use(&relic.effects);
            let endless_use = "a relic that is used needs a `limit`, or a turn need never end";
            here.require("effects", is_limited || !relic.is_usable(), endless_use)?;

            let is_dropped = relic.echo_category == EchoCategory::Untranslatable;
            if let Some(form) = &relic.curse_form {
                here.effects("curse_form", form, Owner::Relic)?;
                here.require("echo_category", !is_dropped, "a `curse_form` needs a category")?;
                let works = form.iter().all(|entry| entry.translates());
                here.require("curse_form", works, "one of its effects means nothing to The Curse")?;
            }
            let translates = is_dropped || relic.curse_entries().iter().any(|it| it.translates());
            here.require("echo_category", translates, "none of its effects works for The Curse")?;

            let is_boss_prize = relic.rarity == Rarity::Rare && relic.found == Found::Boss;
            let is_rationed = is_boss_prize && !relic.can_be_tempered();
            let problem = "a relic that adds a die is Rare, found on a boss, and never tempered";
            here.require("effects", !relic.adds_a_die() || is_rationed, problem)?;
        }
        Ok(())
    }

    fn check_consumables_and_combos(&self) -> Checked {
        for consumable in &self.consumables {
            let here = Checker::new(self, CONSUMABLES).at(consumable.id);
            here.effects("effects", &consumable.effects, Owner::Consumable)?;
        }
        for combo in &self.combos {
            let here = Checker::new(self, COMBOS).at(combo.id);
            let shapes = "must be two alike, two different, three alike, or all four";
            here.require("elements", combo.tier().is_some(), shapes)?;
            here.effects("effects", &combo.effects, Owner::Combo)?;
            if let Some(entries) = &combo.against_player {
                here.effects("against_player", entries, Owner::EnemyMove)?;
            }
        }
        Ok(())
    }

    fn check_materials(&self) -> Checked {
        for material in &self.materials {
            let here = Checker::new(self, MATERIALS).at(material.id);
            let is_a_name = matches!(material.id.into(), MaterialFilter::Named(_));
            here.require("id", is_a_name, "`any` and `none` have a meaning in filters")?;
            here.require("effects", !material.effects.is_empty(), "a material must do something")?;
            here.effects("effects", &material.effects, Owner::Material)?;
        }
        Ok(())
    }

    fn check_enemies(&self) -> Checked {
        for enemy in &self.enemies {
            let here = Checker::new(self, ENEMIES).at(enemy.id);
            here.act("act", enemy.act)?;
            here.at_least("base.hp", enemy.base.hp.into(), 1)?;
            here.require("base.turn_limit", enemy.base.turn_limit > 0, "must be at least 1")?;
            here.require("pattern", !enemy.pattern.is_empty(), "needs at least one move")?;
            here.effects("attack.effects", &enemy.attack.effects, Owner::EnemyMove)?;
            here.effects("traits", &enemy.traits, Owner::EnemyTrait)?;
            for (index, step) in enemy.pattern.iter().enumerate() {
                let field = format!("pattern[{index}].effects");
                here.effects(&field, &step.effects, Owner::EnemyMove)?;
            }
        }
        Ok(())
    }

    fn check_encounters(&self) -> Checked {
        let file = Checker::new(self, ENCOUNTERS);
        for encounter in &self.encounters {
            let here = file.at(encounter.id);
            here.act("act", encounter.act)?;
            let fits = (1..=MAX_ENEMIES).contains(&encounter.enemies.len());
            here.require("enemies", fits, format_args!("must list 1 to {MAX_ENEMIES} enemies"))?;
            for &enemy in &encounter.enemies {
                here.known("enemies", &self.enemies, enemy)?;
            }
        }
        for (act, floor) in (1..=ACTS).flat_map(|act| (1..=FLOORS_PER_ACT).map(move |it| (act, it)))
        {
            for rank in [Rank::Common, Rank::Elite, Rank::Boss] {
                let exists = self.encounters.iter().any(|it| it.fits(act, floor, rank));
                let problem =
                    format_args!("act {act} has no {rank} encounter for its floor {floor}");
                file.require("entries", exists, problem)?;
            }
        }
        Ok(())
    }

    fn check_events(&self) -> Checked {
        let file = Checker::new(self, EVENTS);
        for act in 1..=ACTS {
            let exists = self.events.iter().any(|event| event.is_in_act(act));
            file.require("entries", exists, format_args!("act {act} has no event"))?;
        }
        for event in &self.events {
            let here = file.at(event.id);
            event.acts.iter().try_for_each(|&act| here.act("acts", act))?;
            let has_way_out = event.options.iter().any(is_always_open);
            here.require("options", has_way_out, "one must have no condition and no price")?;
            for (index, option) in event.options.iter().enumerate() {
                let here = here.at(format_args!("options[{index}]"));
                here.effects("effects", &option.effects, Owner::EventOption)?;
                here.require("outcomes", !option.outcomes.is_empty(), "needs at least one")?;
                for (index, outcome) in option.outcomes.iter().enumerate() {
                    let field = format!("outcomes[{index}].effects");
                    here.effects(&field, &outcome.effects, Owner::EventOption)?;
                }
            }
        }
        Ok(())
    }

    fn check_skills(&self) -> Checked {
        let everything: Vec<Id> = self.skills.iter().map(|skill| skill.id).collect();
        let reachable = self.connected_skills(&everything);
        for skill in &self.skills {
            let here = Checker::new(self, SKILLS).at(skill.id);
            here.effects("effects", &skill.effects, Owner::Passive)?;
            skill.after.iter().try_for_each(|&id| here.known("after", &self.skills, id))?;
            here.require("after", reachable.contains(&skill.id), "no path leads to this skill")?;
        }
        Ok(())
    }
}

fn has_limited_use(entries: &Entries) -> bool {
    entries.iter().any(|entry| entry.when == Trigger::Use && entry.limit.is_some())
}

fn is_always_open(option: &EventOption) -> bool {
    option.conditions.is_empty() && !option.effects.iter().any(|entry| entry.payment().is_some())
}
