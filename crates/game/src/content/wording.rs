//! The language that the game writes in, and the English that a translator starts from.

use std::collections::BTreeSet;

use bonecrown_assets::{ENGLISH, ENGLISH_PHRASES, TRANSLATED};
use bonecrown_rules::{DataFiles, Language, Text, id_of_words};
use serde_json::Value;

use super::GameData;
use crate::storage::embedded_translation;

/// The fields of the data files that a player reads.
const WORDED_FIELDS: [&str; 5] = ["name", "story", "text", "label", "fallen_hero_story"];

#[derive(Debug, thiserror::Error)]
#[error("there is no language `{asked}`; there are {known}, and a pack can add more")]
pub struct UnknownLanguage {
    asked: String,
    known: String,
}

impl GameData {
    /// Makes this the language of every report, and of each reply whose request names none.
    pub fn in_language(self, wish: &str) -> Result<Self, UnknownLanguage> {
        let tag = wish.parse().ok().and_then(|it| self.languages.nearest(&[it])).map(String::from);
        let known = self.languages.tags().join(", ");
        Ok(Self { tag: tag.ok_or(UnknownLanguage { asked: wish.into(), known })?, ..self })
    }

    /// Whether the game has messages of its own under this tag.
    pub fn is_shipped_language(tag: &str) -> bool {
        tag == Language::english().tag() || TRANSLATED.contains(&tag)
    }

    /// English, unless [`GameData::in_language`] chose another.
    pub fn language(&self) -> Language {
        self.languages.get(&self.tag, &embedded_translation)
    }

    /// The first that can be served of a list such as an `Accept-Language` header holds.
    pub fn language_among(&self, wishes: &str) -> Option<Language> {
        let tag = self.languages.nearest(&fluent_langneg::parse_accepted_languages(wishes))?;
        Some(self.languages.get(tag, &embedded_translation))
    }

    /// English first, then the shipped translations, then those of packs.
    pub fn languages(&self) -> Vec<Language> {
        self.languages
            .tags()
            .iter()
            .map(|tag| self.languages.get(tag, &embedded_translation))
            .collect()
    }

    /// The language of a reply. `fetch` gives the messages of a shipped translation.
    pub(crate) fn language_for(
        &self,
        wish: Option<&str>,
        fetch: &dyn Fn(&str) -> Option<String>,
    ) -> Language {
        let wished = wish.and_then(|wish| self.languages.nearest(&[wish.parse().ok()?]));
        self.languages.get(wished.unwrap_or(&self.tag), fetch)
    }

    /// All that the engine writes, as one Fluent file in English. It has the names and stories of
    /// these rules, and of the earlier ones that the game carries.
    pub fn english_messages(&self) -> String {
        let mut file = [ENGLISH, &[ENGLISH_PHRASES]].concat().join("\n");
        let phrases = ENGLISH_PHRASES.lines().filter_map(|line| line.split_once(" = "));
        let mut listed: BTreeSet<String> = phrases.map(|(id, _)| id.into()).collect();

        let earlier = (1..).map_while(|number| self.files().of_ruleset(number));
        for files in [self.files().clone()].into_iter().chain(earlier) {
            for (name, mut texts) in words_by_file(&files) {
                texts.retain(|english| !english.is_empty() && listed.insert(id_of_words(english)));
                if !texts.is_empty() {
                    file += &format!("\n## {name}\n\n");
                    file.extend(texts.iter().map(|english| message_of(english)));
                }
            }
        }
        file
    }
}

fn words_by_file(files: &DataFiles) -> impl Iterator<Item = (&'static str, Vec<String>)> {
    files.names().map(|name| {
        let mut texts = Vec::new();
        gather(&files.parse(name).unwrap_or_default(), "", &mut texts);
        (name, texts)
    })
}

/// `field` is the one that `value` lies in.
fn gather(value: &Value, field: &str, texts: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, it)| gather(it, name, texts)),
        Value::Array(items) => items.iter().for_each(|item| gather(item, field, texts)),
        Value::String(text) if WORDED_FIELDS.contains(&field) => texts.push(text.clone()),
        Value::String(build) if field == "builds" => {
            texts.push(Text::from(build.clone()).capitalised().into());
        }
        _ => {}
    }
}

fn message_of(english: &str) -> String {
    let escaped = english.trim().chars().map(|letter| match letter {
        '{' | '}' | '\n' | '\r' => format!("{{ \"\\u{:04X}\" }}", u32::from(letter)),
        _ => letter.into(),
    });
    format!("{} = {}\n", id_of_words(english), escaped.collect::<String>())
}
