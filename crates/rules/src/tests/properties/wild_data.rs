//! No rules data crashes or hangs the game.

use serde_json::Value;
use strum::VariantArray;

use super::previews::send_as_shown;
use super::*;
use crate::content::{Entries, Entry, Owner, SourceKind, Stat};
use crate::language::Language;
use crate::tests::scene::{frozen, id};
use crate::text::Voice;

/// No command comes near this, unless its effects have run wild.
const MOST_EVENTS: usize = 50_000;
const FIELDS: [&str; 7] = ["when", "do", "if", "per", "on", "amount", "limit"];

/// Each value that the game's own data gives each field of an entry, and some that it does not.
struct Vocabulary(Vec<Vec<Value>>);

impl Vocabulary {
    fn new() -> Self {
        let files = DataFiles::default();
        let mut vocabulary = Self(vec![Vec::new(); FIELDS.len()]);
        files.names().for_each(|name| vocabulary.learn(&files.parse(name).unwrap()));
        for when in ["lethal", "hurt", "blocked", "interfered", "death", "reroll"] {
            vocabulary.learn(&json!({ "when": when, "do": "damage", "amount": 100_000 }));
        }
        vocabulary
    }

    fn learn(&mut self, data: &Value) {
        for (field, known) in FIELDS.iter().zip(&mut self.0).filter(|_| data.get("do").is_some()) {
            known.extend(data.get(field).filter(|value| !known.contains(value)).cloned());
        }
        let fields = data.as_object().into_iter().flat_map(|fields| fields.values());
        fields.chain(data.as_array().into_iter().flatten()).for_each(|it| self.learn(it));
    }

    /// An entry that the loader takes for this owner.
    fn entry(&self, owner: Owner, rng: &mut Rng) -> Value {
        loop {
            let mut entry = json!({});
            for (&field, known) in FIELDS.iter().zip(&self.0) {
                if ["when", "do", "amount"].contains(&field) || rng.below(5) == 0 {
                    entry[field] = rng.pick(known.iter()).unwrap().clone();
                }
            }
            if rng.below(8) == 0 {
                entry["chance"] = json!(0.5);
            }
            let parsed: Entry = serde_json::from_value(entry.clone()).unwrap();
            if parsed.fault(owner).is_none() {
                return entry;
            }
        }
    }

    fn list(&self, owner: Owner, rng: &mut Rng) -> Value {
        (0..=rng.below(12)).map(|_| self.entry(owner, rng)).collect()
    }
}

/// The Wanderer's relic, and so the Fallen Hero's first, has these effects.
fn with_adaptable(mut files: DataFiles, effects: &Value, category: &str) -> DataFiles {
    edit(&mut files, "relics.json", |data| {
        let mut relics = data["entries"].as_array_mut().unwrap().iter_mut();
        let adaptable = relics.find(|relic| relic["id"] == "adaptable").unwrap();
        (adaptable["effects"], adaptable["echo_category"]) = (effects.clone(), json!(category));
        adaptable["curse_form"] = Value::Null;
    });
    files
}

fn walk_of(run: Run, seed: u32) -> Walk {
    let rng = Rng::new(Seed::from_text("wild"), Stream::Effect, [seed]);
    Walk { run, rng, commands_this_floor: 0 }
}

/// The Wanderer against the Fallen Hero, who both have Adaptable.
fn duel(files: &DataFiles) -> Run {
    let rules = Arc::new(Rules::load(files).unwrap());
    let run = Run::start(Arc::clone(&rules), Setup::new(id("wanderer"), "1"), None).unwrap();
    let echo = rules.fallen_hero().clone();
    Run::duel(rules, "1", &run.hero().build(), echo, None).unwrap()
}

#[test]
fn two_fighters_who_cheat_death_by_killing_each_other_come_to_an_end_under_any_revision() {
    let heal = json!({ "when": "lethal", "do": "heal", "amount": 1 });
    let strike = json!({ "when": "lethal", "do": "damage", "amount": 20 });
    let branching = [&heal, &strike].repeat(16);
    for files in [frozen(), DataFiles::default().of_ruleset(1).unwrap()] {
        for effects in [json!([heal, strike]), json!(branching)] {
            let mut run = duel(&with_adaptable(files.clone(), &effects, "triggered"));
            run.state.hero.body.hp = Amount::ONE;
            run.state.combat.enemies[0].body.hp = Amount::ONE;
            let (blow, mut events) = (run.legal()[0], Vec::new());
            run.apply(blow, Some(&mut events)).unwrap();
            assert!((20..MOST_EVENTS).contains(&events.len()), "{}", events.len());
        }
    }
}

/// A message that is missing, or lacks an argument, would come in English or not at all.
#[test]
fn random_effect_lists_and_every_stat_can_be_said_in_chinese() {
    let (_, files) = bonecrown_assets::TRANSLATIONS.iter().find(|it| it.0 == "zh-CN").unwrap();
    let chinese = Language::new("zh-CN", files, Language::english());
    let (vocabulary, rules) = (Vocabulary::new(), Rules::load(&DataFiles::default()).unwrap());
    let mut rng = Rng::new(Seed::from_text("words"), Stream::Effect, [0]);

    let of_stat = |stat: &Stat| json!({ "when": "always", "do": { "stat": stat.to_string() } });
    let random = (0..2000).map(|_| vocabulary.entry(Owner::Relic, &mut rng));
    for entry in Stat::VARIANTS.iter().map(of_stat).chain(random) {
        let entries: Entries = serde_json::from_value(json!([entry])).unwrap();
        for voice in [Voice::Player, Voice::Enemy] {
            let text = rules.describe().entries(voice, SourceKind::Relic, &entries);
            let words = chinese.write(&text);
            assert!(!words.contains(|it: char| it.is_ascii_alphabetic()), "{text}: {words}");
        }
    }
}

#[test]
fn random_effect_lists_play_as_they_are_shown_and_every_command_ends() {
    let vocabulary = Vocabulary::new();
    for seed in 0..60 {
        let mut rng = Rng::new(Seed::from_text("lists"), Stream::Effect, [seed]);
        let (effects, mut files) = loop {
            let effects = vocabulary.list(Owner::Relic, &mut rng);
            let files = with_adaptable(DataFiles::default(), &effects, "untranslatable");
            if Rules::load(&files).is_ok() {
                break (effects, files);
            }
        };
        edit(&mut files, "enemies.json", |data| {
            for enemy in data["entries"].as_array_mut().unwrap() {
                enemy["traits"] = vocabulary.list(Owner::EnemyTrait, &mut rng);
            }
        });
        edit(&mut files, "echo_boss_config.json", |config| {
            config["keystones"]["elementalist"] = vocabulary.list(Owner::EnemyTrait, &mut rng);
        });
        println!("seed {seed}: {effects}");

        let duel = duel(&files);
        let rules = Arc::new(Rules::load(&files).unwrap());
        let run = Run::start(rules, Setup::new(id("wanderer"), seed.to_string()), None).unwrap();
        for mut walk in [walk_of(duel, seed), walk_of(run, seed)] {
            for _ in 0..80 {
                let Some(command) = walk.choose() else { break };
                send_as_shown(&mut walk, command);
            }
        }
    }
}
