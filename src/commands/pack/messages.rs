//! Mistakes in a pack's Fluent files that are not of syntax. The game passes over them and shows
//! English, so only this tells the translator.

use std::collections::{BTreeMap, BTreeSet};

use bonecrown_game::{GameData, Pack, PackFault};
use bonecrown_rules::Language;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

use crate::commands::text;

/// Rules text is given these for the sake of grammar, whether English reads them or not.
const GRAMMAR: [&str; 6] = ["among", "bound", "count", "described", "least", "owner"];

/// `data` has the pack on.
pub(super) fn warnings(data: &GameData, pack: &Pack) -> Vec<PackFault> {
    if pack.texts().next().is_none() {
        return Vec::new();
    }
    let (whole_english, page_english) = (text::english(data), text::english_of_page());
    let (english, page) = (Messages::read(&whole_english), Messages::read(&page_english));
    let tags = english.0.values().flat_map(Message::tags).collect();
    let mut warnings = Vec::new();
    for (tag, source) in pack.texts() {
        let is_shipped = GameData::is_shipped_language(tag);
        let file = File { own: Messages::read(source), is_shipped, english: &english, page: &page };
        for (id, mistake) in file.mistakes(&tags) {
            let path = format!("text/{tag}.ftl");
            warnings.push(PackFault::new(&pack.label().id, &path, id, &mistake));
        }
    }
    warnings
}

struct File<'a> {
    own: Messages<'a>,
    /// Whether the game has messages in its language, which it may refer to.
    is_shipped: bool,
    english: &'a Messages<'a>,
    page: &'a Messages<'a>,
}

impl<'a> File<'a> {
    fn mistakes(&self, known_tags: &BTreeSet<&str>) -> Vec<(&'a str, String)> {
        let helpers: BTreeSet<_> = self.own.0.values().flat_map(|it| &it.references).collect();
        let mut mistakes = Vec::new();
        for (&id, message) in &self.own.0 {
            let mut found = message.mistakes(known_tags);
            found.extend(self.broken_references(id));
            if self.english.0.contains_key(id) {
                found.extend(self.differing_variables(id));
                found.extend(self.unknown_functions(id));
            } else if !helpers.contains(&id) {
                let unknown = "The game has no message with this id. `text export` lists them all.";
                found.push(unknown.into());
            }
            mistakes.extend(found.into_iter().map(|mistake| (id, mistake)));
        }
        mistakes
    }

    fn broken_references(&self, id: &str) -> Vec<String> {
        if self.own.reached_from(id).any(|message| message.references.contains(id)) {
            return vec!["It refers to itself.".into()];
        }
        let references = self.own.0[id].references.iter();
        let missing = references.filter(|it| !self.is_shipped && !self.own.0.contains_key(*it));
        let explain =
            |it| format!("It refers to `{it}`, which this file lacks. A variable has a $.");
        missing.map(explain).collect()
    }

    /// A helper reads the variables of the messages that refer to it, so those are judged instead.
    fn differing_variables(&self, id: &str) -> Vec<String> {
        if self.english.0.values().any(|message| message.references.contains(id)) {
            return Vec::new();
        }
        let given: BTreeSet<_> =
            self.english.reached_from(id).flat_map(|it| &it.variables).collect();
        let is_rules_text = id.split('-').next() == Some("rules");
        let is_grammar = |name: &&str| is_rules_text && GRAMMAR.contains(name);
        let read: BTreeSet<_> = self.own.reached_from(id).flat_map(|it| &it.variables).collect();
        // The variables of a helper that the game supplies are not seen here.
        let mut references = self.own.reached_from(id).flat_map(|it| &it.references);
        let is_whole = references.all(|it| self.own.0.contains_key(it));
        let explain = |name: &&&str| match (is_grammar(name), read.contains(name)) {
            (false, true) => Some(format!("It reads `${name}`, which the English does not.")),
            (false, false) if is_whole => Some(format!("It leaves out `${name}`.")),
            _ => None,
        };
        read.symmetric_difference(&given).filter_map(explain).collect()
    }

    fn unknown_functions(&self, id: &str) -> Vec<String> {
        let is_of_page = self.page.0.contains_key(id);
        let functions = self.own.0[id].functions.iter();
        let unknown = functions.filter(|name| is_of_page || !Language::has_function(name));
        unknown.map(|name| format!("There is no function `{name}` for this message.")).collect()
    }
}

/// By id.
struct Messages<'a>(BTreeMap<&'a str, Message<'a>>);

impl<'a> Messages<'a> {
    fn read(source: &'a str) -> Self {
        let resource = parse(source).unwrap_or_else(|(readable, _)| readable);
        let mut messages = BTreeMap::new();
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let is_repeated = messages.contains_key(entry.id.name);
            let mut message = Message { is_repeated, ..Message::default() };
            entry.value.iter().for_each(|pattern| message.add_pattern(pattern));
            messages.insert(entry.id.name, message);
        }
        Self(messages)
    }

    /// A message, and all that it refers to in any number of steps.
    fn reached_from(&self, id: &str) -> impl Iterator<Item = &Message<'a>> {
        let (mut reached, mut waiting) = (BTreeMap::new(), vec![id]);
        while let Some(next) = waiting.pop() {
            let Some((&id, message)) = self.0.get_key_value(next) else { continue };
            if reached.insert(id, message).is_none() {
                waiting.extend(&message.references);
            }
        }
        reached.into_values()
    }
}

#[derive(Default)]
struct Message<'a> {
    is_repeated: bool,
    /// Its own words, in order, of every variant.
    words: Vec<&'a str>,
    variables: BTreeSet<&'a str>,
    references: BTreeSet<&'a str>,
    functions: BTreeSet<&'a str>,
}

impl<'a> Message<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.push(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name]),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name);
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }

    /// What stands between each `<` and `>` that the game takes for a tag: `burn`, `/burn`.
    fn tags(&self) -> impl Iterator<Item = &'a str> {
        let pieces = self.words.iter().flat_map(|words| words.split('<').skip(1));
        let is_of_tag = |it: char| it.is_ascii_lowercase() || matches!(it, '_' | '/');
        pieces
            .filter_map(|it| Some(it.split_once('>')?.0))
            .filter(move |it| it.chars().all(is_of_tag))
    }

    /// Those that need no other message to be seen.
    fn mistakes(&self, known_tags: &BTreeSet<&str>) -> Vec<String> {
        let unknown = self.tags().filter(|tag| !known_tags.contains(tag));
        let mut mistakes: Vec<_> =
            unknown.map(|tag| format!("There is no tag `<{tag}>`.")).collect();

        let mut open = Vec::new();
        let are_nested = self.tags().all(|tag| match tag.strip_prefix('/') {
            Some(closed) => open.pop() == Some(closed),
            None => {
                open.push(tag);
                true
            }
        });
        if !are_nested || !open.is_empty() {
            mistakes.push("Its tags do not close in pairs.".into());
        }

        let mut after_dollars = self.words.iter().flat_map(|words| words.split('$').skip(1));
        if after_dollars.any(|rest| rest.starts_with(|it: char| it.is_ascii_lowercase())) {
            mistakes.push("A variable needs braces, as in `{ $count }`.".into());
        }
        if self.is_repeated {
            mistakes.push("This id is there twice. The later one counts.".into());
        }
        mistakes
    }
}
