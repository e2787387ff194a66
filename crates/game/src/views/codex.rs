//! All content, with its rules text.

use bonecrown_rules::{
    Amount, Archetype, Combo, Decimal, EchoCategory, Element, EnemyDef, EventDef, Hand, OwnedRelic,
    Rank, Relic, Rules, Side, Term,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::{Card, Portrait};
use super::rooms::option_line;
use crate::GameData;

#[derive(Serialize, TS)]
pub(crate) struct Codex {
    relics: Vec<RelicEntry>,
    materials: Vec<Portrait>,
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
}

#[derive(Serialize, TS)]
struct RelicEntry {
    #[serde(flatten)]
    card: Card,
    /// At level 2; none if it cannot be tempered.
    tempered_text: Option<String>,
    echo_category: EchoCategory,
    /// What it does for The Curse.
    echo_text: Option<String>,
    builds: Vec<String>,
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
    story: String,
}

#[derive(Serialize, TS)]
struct ArchetypeEntry {
    #[serde(flatten)]
    portrait: Portrait,
    story: String,
    hp: Amount,
    relic: Card,
}

#[derive(Serialize, TS)]
struct ComboEntry {
    #[serde(flatten)]
    card: Card,
    elements: Vec<Element>,
    /// What it does for The Curse.
    echo_text: String,
}

#[derive(Serialize, TS)]
struct HandEntry {
    id: Hand,
    name: String,
    text: String,
    rank: u8,
    chips: Amount,
    mult: Decimal,
    mirrored_chips: Amount,
    mirrored_mult: Decimal,
    /// Faces that make it.
    example: Vec<u8>,
}

/// All content with its rules text, as the protocol's `codex` object.
pub fn codex(data: &GameData) -> serde_json::Value {
    serde_json::json!(Codex::new(data, &data.rules))
}

impl Codex {
    pub(crate) fn new(data: &GameData, rules: &Rules) -> Self {
        let consumables = rules.consumables.iter().map(|it| Card::consumable(rules, it.id));
        Self {
            relics: rules.relics.iter().map(|it| relic(rules, it)).collect(),
            materials: rules.materials.iter().map(|it| Portrait::material(rules, it.id)).collect(),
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
        }
    }
}

fn relic(rules: &Rules, def: &Relic) -> RelicEntry {
    let relic = OwnedRelic::new(def.id);
    RelicEntry {
        card: Card::relic(rules, &relic),
        tempered_text: def.can_be_tempered().then(|| rules.relic_text(&relic.tempered())),
        echo_category: def.echo_category,
        echo_text: rules.echo_relic_text(&relic),
        builds: def.builds.clone(),
    }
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
    let lines: Vec<_> = def.options.iter().map(|option| option_line(rules, option)).collect();
    let card = Card::new(def.id, &def.name, &def.icon, lines.join("\n"));
    EventEntry { portrait: Portrait { card, tint: def.tint }, story: def.story.clone() }
}

fn archetype(rules: &Rules, def: &Archetype) -> ArchetypeEntry {
    ArchetypeEntry {
        portrait: Portrait::archetype(rules, def.id),
        story: def.story.clone(),
        hp: def.hp,
        relic: Card::relic(rules, &OwnedRelic::new(def.relic)),
    }
}

fn combo(rules: &Rules, def: &Combo) -> ComboEntry {
    ComboEntry {
        card: Card::new(def.id, &def.name, &def.icon, rules.combo_text(def, Side::Hero)),
        elements: def.elements.clone(),
        echo_text: rules.combo_text(def, Side::Enemy(0)),
    }
}

fn hand(rules: &Rules, id: Hand) -> HandEntry {
    let (def, mirrored) = (rules.hand(id), rules.hand_values(id, true));
    HandEntry {
        id,
        name: def.name.clone(),
        text: format!("({} chips + pips) × {}.", def.chips, def.mult),
        rank: id.rank(),
        chips: def.chips,
        mult: def.mult,
        mirrored_chips: mirrored.chips,
        mirrored_mult: mirrored.mult,
        example: id.example(),
    }
}
