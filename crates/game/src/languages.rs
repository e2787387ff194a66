//! The languages that the game's text can be written in: English, the shipped translations, and
//! those of packs.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use bonecrown_assets::TRANSLATED;
use bonecrown_rules::Language;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::Serialize;
use ts_rs::TS;
use unic_langid::LanguageIdentifier;

use crate::pack::Pack;

pub(crate) const ENGLISH: &str = "en";

/// A pack's Fluent file. The page has its own messages in it too.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PackText {
    tag: String,
    messages: String,
}

#[derive(Debug, Default)]
pub(crate) struct Languages {
    /// In the order of their packs.
    pub(crate) of_packs: Vec<PackText>,
    /// By tag. Each is read when it is first asked for.
    read: Mutex<BTreeMap<String, Language>>,
}

impl Languages {
    pub(crate) fn with(packs: &[Pack]) -> Self {
        let text =
            |(tag, messages): (&str, &str)| PackText { tag: tag.into(), messages: messages.into() };
        Self { of_packs: packs.iter().flat_map(Pack::texts).map(text).collect(), ..Self::default() }
    }

    /// English comes first.
    pub(crate) fn tags(&self) -> Vec<&str> {
        let mut tags = [&[ENGLISH], TRANSLATED].concat();
        for PackText { tag, .. } in &self.of_packs {
            if !tags.contains(&tag.as_str()) {
                tags.push(tag);
            }
        }
        tags
    }

    /// The tag that serves the first wish that can be served, as `es` serves `es-MX`.
    pub(crate) fn nearest(&self, wishes: &[LanguageIdentifier]) -> Option<&str> {
        let tags = self.tags();
        let offers: Vec<LanguageIdentifier> =
            tags.iter().map(|tag| tag.parse().unwrap_or_default()).collect();
        let served = negotiate_languages(wishes, &offers, None, NegotiationStrategy::Matching);
        let best = served.first()?;
        Some(tags[offers.iter().position(|offer| offer == *best)?])
    }

    /// `tag` is one of `tags`. While `fetch` cannot give a shipped translation, English stands in.
    pub(crate) fn get(&self, tag: &str, fetch: &dyn Fn(&str) -> Option<String>) -> Language {
        let read = || self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(language) = read().get(tag) {
            return language.clone();
        }

        let english = match tag {
            ENGLISH => Language::english().clone(),
            _ => self.get(ENGLISH, fetch),
        };
        let shipped = match TRANSLATED.contains(&tag).then(|| fetch(tag)) {
            Some(None) => return english,
            fetched => fetched.flatten(),
        };
        let added = self.of_packs.iter().filter(|it| it.tag == tag).map(|it| &it.messages);
        let sources: Vec<_> = shipped.iter().chain(added).map(String::as_str).collect();
        let language =
            if sources.is_empty() { english } else { Language::new(tag, &sources, &english) };
        read().insert(tag.into(), language.clone());
        language
    }
}
