//! All content, with its rules text.

use bonecrown_rules::{
    Amount, Archetype, Challenge, Combo, Decimal, EchoCategory, Element, EnemyDef, EventDef, Hand,
    Id, Material, OwnedRelic, Rank, Relic, Rules, Side, Term, Text, text,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{BoonCard, Card, Portrait, build_names};
use super::career::unlocked_by;
use super::rooms::option_line;
use crate::content::{Deed, GameData};

#[derive(Serialize, TS)]
pub(crate) struct Codex {
    relics: Vec<RelicEntry>,
    materials: Vec<MaterialEntry>,
    enemies: Vec<EnemyEntry>,
    consumables: Vec<Card>,
    events: Vec<EventEntry>,
    archetypes: Vec<ArchetypeEntry>,
    skills: Vec<Card>,
    modifiers: Vec<Card>,
    achievements: Vec<Card>,
    combos: Vec<ComboEntry>,
    hands: Vec<HandEntry>,
    glossary: Vec<Term>,
    boons: Vec<BoonCard>,
    /// From level 1 up.
    difficulties: Vec<Card>,
    challenges: Vec<ChallengeEntry>,
    deeds: Vec<DeedEntry>,
}

#[derive(Serialize, TS)]
struct RelicEntry {
    #[serde(flatten)]
    card: Card,
    /// At level 2; none if it cannot be tempered.
    tempered_text: Option<Text>,
    echo_category: EchoCategory,
    /// What it does for The Curse.
    echo_text: Option<Text>,
    builds: Vec<String>,
    build_names: Vec<Text>,
    /// The only archetype that it is offered to.
    archetype: Option<Id>,
    /// The deed that it waits for.
    unlocked_by: Option<Id>,
}

#[derive(Serialize, TS)]
struct MaterialEntry {
    #[serde(flatten)]
    portrait: Portrait,
    /// The deed that it waits for.
    unlocked_by: Option<Id>,
}

#[derive(Serialize, TS)]
struct ChallengeEntry {
    #[serde(flatten)]
    card: Card,
    story: Text,
    archetype: Id,
}

#[derive(Serialize, TS)]
struct DeedEntry {
    #[serde(flatten)]
    card: Card,
    unlocks: Vec<Card>,
}

#[derive(Serialize, TS)]
struct EnemyEntry {
    #[serde(flatten)]
    portrait: Portrait,
    act: u8,
    rank: Rank,
    minion: bool,
}

#[derive(Serialize, TS)]
struct EventEntry {
    /// Its text has one line for each option.
    #[serde(flatten)]
    portrait: Portrait,
    story: Text,
}

#[derive(Serialize, TS)]
struct ArchetypeEntry {
    #[serde(flatten)]
    portrait: Portrait,
    story: Text,
    hp: Amount,
    relic: Card,
    knack: Option<Card>,
    /// What its echo makes of the knack.
    curse_form: Option<Card>,
}

#[derive(Serialize, TS)]
struct ComboEntry {
    #[serde(flatten)]
    card: Card,
    elements: Vec<Element>,
    /// What it does for The Curse.
    echo_text: Text,
}

#[derive(Serialize, TS)]
struct HandEntry {
    id: Hand,
    name: Text,
    text: Text,
    rank: u8,
    chips: Amount,
    mult: Decimal,
    mirrored_chips: Amount,
    mirrored_mult: Decimal,
    /// Faces that make it.
    example: Vec<u8>,
}

/// All content with its rules text, as the protocol's `codex` object, in the data's language.
pub fn codex(data: &GameData) -> serde_json::Value {
    data.language().applied_to(false, || serde_json::json!(Codex::new(data, &data.rules)))
}

impl Codex {
    pub(crate) fn new(data: &GameData, rules: &Rules) -> Self {
        let consumables = rules.consumables.iter().map(|it| Card::consumable(rules, it.id));
        Self {
            relics: rules.relics.iter().map(|it| relic(rules, it)).collect(),
            materials: rules.materials.iter().map(|it| material(rules, it)).collect(),
            enemies: rules.enemies.iter().map(|it| enemy(rules, it)).collect(),
            consumables: consumables.collect(),
            events: rules.events.iter().map(|it| event(rules, it)).collect(),
            archetypes: rules.archetypes.iter().map(|it| archetype(rules, it)).collect(),
            skills: rules.skills.iter().map(|it| Card::skill(rules, it.id)).collect(),
            modifiers: rules.modifiers.iter().map(|it| Card::modifier(rules, it.id)).collect(),
            achievements: data.achievements.iter().map(Card::achievement).collect(),
            combos: rules.combos.iter().map(|it| combo(rules, it)).collect(),
            hands: Hand::ALL.iter().map(|&it| hand(rules, it)).collect(),
            glossary: rules.glossary(),
            boons: rules.boons.iter().map(|it| BoonCard::new(rules, it.id)).collect(),
            difficulties: Card::difficulties(rules, rules.top_difficulty()),
            challenges: rules.challenges.iter().map(|it| challenge(rules, it)).collect(),
            deeds: data.deeds.iter().map(|it| deed(rules, it)).collect(),
        }
    }
}

fn relic(rules: &Rules, def: &Relic) -> RelicEntry {
    let relic = OwnedRelic::new(def.id);
    RelicEntry {
        card: Card::relic(rules, &relic),
        tempered_text: def.can_be_tempered().then(|| rules.describe().relic(&relic.tempered())),
        echo_category: def.echo_category,
        echo_text: rules.describe().echo_relic(&relic),
        builds: def.builds.clone(),
        build_names: build_names(rules, &def.builds),
        archetype: def.archetype,
        unlocked_by: def.unlocked_by,
    }
}

fn material(rules: &Rules, def: &Material) -> MaterialEntry {
    MaterialEntry { portrait: Portrait::material(rules, def.id), unlocked_by: def.unlocked_by }
}

fn challenge(rules: &Rules, def: &Challenge) -> ChallengeEntry {
    ChallengeEntry {
        card: Card::challenge(rules, def.id),
        story: Text::named(&def.story),
        archetype: def.archetype,
    }
}

fn deed(rules: &Rules, def: &Deed) -> DeedEntry {
    DeedEntry { card: Card::deed(def), unlocks: unlocked_by(rules, def.id) }
}

fn enemy(rules: &Rules, def: &EnemyDef) -> EnemyEntry {
    EnemyEntry {
        portrait: Portrait::enemy(rules, def.id),
        act: def.act,
        rank: def.rank,
        minion: def.minion,
    }
}

fn event(rules: &Rules, def: &EventDef) -> EventEntry {
    let lines = Text::lines(def.options.iter().map(|option| option_line(rules, option)));
    let card = Card::new(def.id, &def.name, &def.icon, lines.marked());
    EventEntry { portrait: Portrait { card, tint: def.tint }, story: Text::named(&def.story) }
}

fn archetype(rules: &Rules, def: &Archetype) -> ArchetypeEntry {
    ArchetypeEntry {
        portrait: Portrait::archetype(rules, def.id),
        story: Text::named(&def.story),
        hp: def.hp,
        relic: Card::relic(rules, &OwnedRelic::new(def.relic)),
        knack: Card::knack(rules, def.id),
        curse_form: Card::curse_form(rules, def.id),
    }
}

fn combo(rules: &Rules, def: &Combo) -> ComboEntry {
    ComboEntry {
        card: Card::new(def.id, &def.name, &def.icon, rules.describe().combo(def, Side::Hero)),
        elements: def.elements.clone(),
        echo_text: rules.describe().combo(def, Side::Enemy(0)),
    }
}

fn hand(rules: &Rules, id: Hand) -> HandEntry {
    let (def, mirrored) = (rules.hand(id), rules.hand_values(id, true));
    HandEntry {
        id,
        name: Text::named(&def.name),
        text: text!("card-hand", chips = def.chips, mult = def.mult).marked(),
        rank: id.rank(),
        chips: def.chips,
        mult: def.mult,
        mirrored_chips: mirrored.chips,
        mirrored_mult: mirrored.mult,
        example: id.example(),
    }
}
