//! The small views that many screens share.

use std::sync::Arc;

use bonecrown_rules::{
    Amount, Archetype, Boon, Challenge, Command, Difficulty, Id, Material, OwnedRelic, Rarity,
    Rules, Run, Skill, Stacked, Status, Statuses, Tint,
};
use serde::Serialize;
use ts_rs::TS;

use crate::Start;
use crate::content::{Achievement, Deed};

/// A piece of content, with its rules text.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Card {
    pub(super) id: Id,
    pub(super) name: String,
    pub(super) icon: String,
    pub(super) text: String,
    pub(super) rarity: Option<Rarity>,
}

impl Card {
    pub(super) fn new(id: Id, name: &str, icon: &str, text: String) -> Self {
        Self { id, name: name.into(), icon: icon.into(), text, rarity: None }
    }

    fn of_rarity(self, rarity: Rarity) -> Self {
        Self { rarity: Some(rarity), ..self }
    }

    /// For an id in an old record that these rules lack.
    fn unknown(id: Id) -> Self {
        Self::new(id, id.as_str(), "", "Not in these rules.".into())
    }

    pub(super) fn relic(rules: &Rules, relic: &OwnedRelic) -> Self {
        rules.relics.get(relic.id).map_or(Self::unknown(relic.id), |def| {
            Self::new(def.id, &def.name, &def.icon, rules.relic_text(relic)).of_rarity(def.rarity)
        })
    }

    pub(super) fn consumable(rules: &Rules, id: Id) -> Self {
        rules.consumables.get(id).map_or(Self::unknown(id), |def| {
            Self::new(id, &def.name, &def.icon, rules.consumable_text(def)).of_rarity(def.rarity)
        })
    }

    pub(super) fn skill(rules: &Rules, id: Id) -> Self {
        let card = |def: &Skill| Self::new(id, &def.name, &def.icon, rules.skill_text(def));
        rules.skills.get(id).map_or(Self::unknown(id), card)
    }

    pub(super) fn modifier(rules: &Rules, id: Id) -> Self {
        rules.modifiers.get(id).map_or(Self::unknown(id), |def| {
            Self::new(id, &def.name, &def.icon, rules.modifier_text(def)).of_rarity(def.rarity)
        })
    }

    pub(super) fn boon(rules: &Rules, id: Id) -> Self {
        let card = |def: &Boon| Self::new(id, &def.name, &def.icon, rules.boon_text(def));
        rules.boons.get(id).map_or(Self::unknown(id), card)
    }

    pub(super) fn challenge(rules: &Rules, id: Id) -> Self {
        let card = |def: &Challenge| Self::new(id, &def.name, &def.icon, rules.challenge_text(def));
        rules.challenges.get(id).map_or(Self::unknown(id), card)
    }

    /// The rules that are in force at this level, from level 1 up.
    pub(super) fn difficulties(rules: &Rules, level: u8) -> Vec<Self> {
        let card =
            |def: &Difficulty| Self::new(def.id, &def.name, &def.icon, rules.difficulty_text(def));
        rules.difficulties_at(level).map(card).collect()
    }

    /// Its id is the archetype's.
    pub(super) fn knack(rules: &Rules, archetype: Id) -> Option<Self> {
        let def = rules.archetypes.get(archetype)?.knack.as_ref()?;
        Some(Self::new(archetype, &def.name, &def.icon, rules.knack_text(def)))
    }

    /// What The Curse makes of the archetype's knack.
    pub(super) fn curse_form(rules: &Rules, archetype: Id) -> Option<Self> {
        let knack = Self::knack(rules, archetype);
        let card = knack.unwrap_or_else(|| Portrait::archetype(rules, archetype).card);
        Some(Self { text: rules.echo_knack_text(archetype)?, ..card })
    }

    pub(super) fn deed(def: &Deed) -> Self {
        Self::new(def.id, &def.name, &def.icon, def.text.clone())
    }

    pub(super) fn achievement(def: &Achievement) -> Self {
        Self::new(def.id, &def.name, &def.icon, def.text.clone())
    }

    pub(super) fn keystones(rules: &Rules, skills: &[Id]) -> Vec<Self> {
        let keystones = skills.iter().filter(|&&id| rules.is_keystone(id));
        keystones.map(|&id| Self::skill(rules, id)).collect()
    }
}

/// An archetype, an enemy or a material, as it is drawn.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Portrait {
    #[serde(flatten)]
    pub(super) card: Card,
    pub(super) tint: Tint,
}

impl Portrait {
    pub(super) fn archetype(rules: &Rules, id: Id) -> Self {
        let portrait = |def: &Archetype| Self {
            card: Card::new(id, &def.name, &def.icon, rules.archetype_text(def)),
            tint: def.tint,
        };
        let unknown = Self { card: Card::unknown(id), tint: Tint::Bone };
        rules.archetypes.get(id).map_or(unknown, portrait)
    }

    /// With the HP that the player of this run has.
    pub(super) fn hero(run: &Run) -> Self {
        let mut portrait = Self::archetype(run.rules(), run.hero().archetype);
        portrait.card.text = run.archetype_text();
        portrait
    }

    /// As a run with this start would begin.
    pub(super) fn starting(rules: &Arc<Rules>, start: &Start) -> Self {
        let run = start.begin(rules, None);
        run.map_or_else(|_| Self::archetype(rules, start.archetype), |run| Self::hero(&run))
    }

    pub(super) fn material(rules: &Rules, id: Id) -> Self {
        let portrait = |def: &Material| Self {
            card: Card::new(id, &def.name, &def.icon, rules.material_text(def))
                .of_rarity(def.rarity),
            tint: def.tint,
        };
        let unknown = Self { card: Card::unknown(id), tint: Tint::Bone };
        rules.materials.get(id).map_or(unknown, portrait)
    }

    pub(super) fn enemy(rules: &Rules, id: Id) -> Self {
        let def = &rules.enemies[id];
        Self { card: Card::new(id, &def.name, &def.icon, rules.enemy_text(def)), tint: def.tint }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct RelicCard {
    #[serde(flatten)]
    pub(super) card: Card,
    pub(super) level: u32,
    /// The builds that it serves.
    builds: Vec<String>,
}

impl RelicCard {
    pub(super) fn new(rules: &Rules, relic: &OwnedRelic) -> Self {
        let builds = rules.relics.get(relic.id).map(|def| def.builds.clone()).unwrap_or_default();
        Self { card: Card::relic(rules, relic), level: relic.level, builds }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct BoonCard {
    #[serde(flatten)]
    card: Card,
    has_price: bool,
    /// The deed that it waits for.
    unlocked_by: Option<Id>,
}

impl BoonCard {
    pub(super) fn new(rules: &Rules, id: Id) -> Self {
        let Boon { has_price, unlocked_by, .. } = rules.boons[id];
        Self { card: Card::boon(rules, id), has_price, unlocked_by }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct ModifierView {
    #[serde(flatten)]
    card: Card,
    times_taken: u32,
    /// 0 once a one-Cycle modifier has run out.
    in_force: u32,
}

impl ModifierView {
    pub(super) fn stack(rules: &Rules, stack: &[Stacked]) -> Vec<Self> {
        let view = |it: &Stacked| Self {
            card: Card::modifier(rules, it.id),
            times_taken: it.times_taken,
            in_force: it.in_force,
        };
        stack.iter().map(view).collect()
    }
}

#[derive(Serialize, TS)]
pub(crate) struct StatusView {
    status: Status,
    stacks: Amount,
    name: String,
    text: String,
    harmful: bool,
}

impl StatusView {
    pub(super) fn all(rules: &Rules, statuses: &Statuses) -> Vec<Self> {
        let view = |(status, stacks): (Status, Amount)| Self {
            status,
            stacks,
            name: status.to_string(),
            text: rules.status_text(status),
            harmful: status.is_harmful(),
        };
        statuses.iter().map(view).collect()
    }
}

/// Whether a command can be sent, and with which relic slot if it takes one.
#[derive(Serialize, TS)]
pub(crate) struct Availability {
    /// Why not, if it cannot be.
    refusal: Option<String>,
    /// Not empty when the command needs one of these slots named.
    slots: Vec<usize>,
}

impl Availability {
    pub(super) fn of(run: &Run, command: impl Fn(Option<usize>) -> Command) -> Self {
        let is_legal = |slot: &usize| run.check(command(Some(*slot))).is_ok();
        let slots: Vec<_> = (0..run.hero().relics.len()).filter(is_legal).collect();
        Self { refusal: refusal(run, command(None)).filter(|_| slots.is_empty()), slots }
    }
}

pub(super) fn refusal(run: &Run, command: Command) -> Option<String> {
    run.check(command).err().map(|refusal| refusal.to_string())
}
