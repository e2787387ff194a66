//! The small views that many screens share.

use std::sync::Arc;

use bonecrown_rules::{
    Amount, Archetype, Boon, Challenge, Command, Difficulty, Id, Material, OwnedRelic, Rarity,
    Refusal, Rules, Run, Skill, Stacked, Status, Statuses, Text, Tint, text,
};
use serde::Serialize;
use ts_rs::TS;

use crate::Start;
use crate::content::{Achievement, Deed};

/// A piece of content, with its rules text.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Card {
    pub(super) id: Id,
    pub(super) name: Text,
    pub(super) icon: String,
    pub(super) text: Text,
    pub(super) rarity: Option<Rarity>,
}

impl Card {
    pub(super) fn new(id: Id, name: &str, icon: &str, text: Text) -> Self {
        Self { id, name: Text::named(name), icon: icon.into(), text, rarity: None }
    }

    fn of_rarity(self, rarity: Rarity) -> Self {
        Self { rarity: Some(rarity), ..self }
    }

    /// For an id in an old record that these rules lack.
    fn unknown(id: Id) -> Self {
        Self { name: id.into(), ..Self::new(id, "", "", text!("card-unknown")) }
    }

    pub(super) fn relic(rules: &Rules, relic: &OwnedRelic) -> Self {
        rules.relics.get(relic.id).map_or(Self::unknown(relic.id), |def| {
            Self::new(def.id, &def.name, &def.icon, rules.describe().relic(relic))
                .of_rarity(def.rarity)
        })
    }

    pub(super) fn consumable(rules: &Rules, id: Id) -> Self {
        rules.consumables.get(id).map_or(Self::unknown(id), |def| {
            Self::new(id, &def.name, &def.icon, rules.describe().consumable(def))
                .of_rarity(def.rarity)
        })
    }

    pub(super) fn skill(rules: &Rules, id: Id) -> Self {
        let card = |def: &Skill| Self::new(id, &def.name, &def.icon, rules.describe().skill(def));
        rules.skills.get(id).map_or(Self::unknown(id), card)
    }

    pub(super) fn modifier(rules: &Rules, id: Id) -> Self {
        rules.modifiers.get(id).map_or(Self::unknown(id), |def| {
            Self::new(id, &def.name, &def.icon, rules.describe().modifier(def))
                .of_rarity(def.rarity)
        })
    }

    pub(super) fn boon(rules: &Rules, id: Id) -> Self {
        let card = |def: &Boon| Self::new(id, &def.name, &def.icon, rules.describe().boon(def));
        rules.boons.get(id).map_or(Self::unknown(id), card)
    }

    pub(super) fn challenge(rules: &Rules, id: Id) -> Self {
        let card =
            |def: &Challenge| Self::new(id, &def.name, &def.icon, rules.describe().challenge(def));
        rules.challenges.get(id).map_or(Self::unknown(id), card)
    }

    /// The rules that are in force at this level, from level 1 up.
    pub(super) fn difficulties(rules: &Rules, level: u8) -> Vec<Self> {
        let card = |def: &Difficulty| {
            Self::new(def.id, &def.name, &def.icon, rules.describe().difficulty(def))
        };
        rules.difficulties_at(level).map(card).collect()
    }

    /// Its id is the archetype's.
    pub(super) fn knack(rules: &Rules, archetype: Id) -> Option<Self> {
        let def = rules.archetypes.get(archetype)?.knack.as_ref()?;
        Some(Self::new(archetype, &def.name, &def.icon, rules.describe().knack(def)))
    }

    /// What The Curse makes of the archetype's knack.
    pub(super) fn curse_form(rules: &Rules, archetype: Id) -> Option<Self> {
        let knack = Self::knack(rules, archetype);
        let card = knack.unwrap_or_else(|| Portrait::archetype(rules, archetype).card);
        Some(Self { text: rules.describe().echo_knack(archetype)?, ..card })
    }

    pub(super) fn deed(def: &Deed) -> Self {
        Self::new(def.id, &def.name, &def.icon, Text::named(&def.text))
    }

    pub(super) fn achievement(def: &Achievement) -> Self {
        Self::new(def.id, &def.name, &def.icon, Text::named(&def.text))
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
            card: Card::new(id, &def.name, &def.icon, rules.describe().archetype(def, def.hp)),
            tint: def.tint,
        };
        let unknown = Self { card: Card::unknown(id), tint: Tint::Bone };
        rules.archetypes.get(id).map_or(unknown, portrait)
    }

    /// With the HP that the player of this run has.
    pub(super) fn hero(run: &Run) -> Self {
        let (rules, hero) = (run.rules(), run.hero());
        let mut portrait = Self::archetype(rules, hero.archetype);
        portrait.card.text =
            rules.describe().archetype(&rules.archetypes[hero.archetype], hero.body.max_hp);
        portrait
    }

    /// As a run with this start would begin.
    pub(super) fn starting(rules: &Arc<Rules>, start: &Start) -> Self {
        let run = start.begin(rules, None);
        run.map_or_else(|_| Self::archetype(rules, start.archetype), |run| Self::hero(&run))
    }

    pub(super) fn material(rules: &Rules, id: Id) -> Self {
        let portrait = |def: &Material| Self {
            card: Card::new(id, &def.name, &def.icon, rules.describe().material(def))
                .of_rarity(def.rarity),
            tint: def.tint,
        };
        let unknown = Self { card: Card::unknown(id), tint: Tint::Bone };
        rules.materials.get(id).map_or(unknown, portrait)
    }

    pub(super) fn enemy(rules: &Rules, id: Id) -> Self {
        let def = &rules.enemies[id];
        Self {
            card: Card::new(id, &def.name, &def.icon, rules.describe().enemy(def)),
            tint: def.tint,
        }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct RelicCard {
    #[serde(flatten)]
    pub(super) card: Card,
    pub(super) level: u32,
    /// The builds that it serves.
    builds: Vec<String>,
    build_names: Vec<Text>,
}

impl RelicCard {
    pub(super) fn new(rules: &Rules, relic: &OwnedRelic) -> Self {
        let builds = rules.relics.get(relic.id).map(|def| def.builds.clone()).unwrap_or_default();
        let build_names = build_names(rules, &builds);
        Self { card: Card::relic(rules, relic), level: relic.level, builds, build_names }
    }
}

pub(super) fn build_names(rules: &Rules, builds: &[String]) -> Vec<Text> {
    builds.iter().map(|build| rules.describe().build_name(build)).collect()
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
    name: Text,
    text: Text,
    harmful: bool,
}

impl StatusView {
    pub(super) fn all(rules: &Rules, statuses: &Statuses) -> Vec<Self> {
        let view = |(status, stacks): (Status, Amount)| Self {
            status,
            stacks,
            name: rules.describe().status_name(status),
            text: rules.describe().status(status),
            harmful: status.is_harmful(),
        };
        statuses.iter().map(view).collect()
    }
}

/// Whether a command can be sent, and with which relic slot if it takes one.
#[derive(Serialize, TS)]
pub(crate) struct Availability {
    /// Why not, if it cannot be.
    refusal: Option<Text>,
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

pub(super) fn refusal(run: &Run, command: Command) -> Option<Text> {
    run.check(command).err().map(Refusal::text)
}
