use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::figures::{self, Signs};
use super::marks::{self, without_marks};
use super::text::Node;
use super::{Argument, Text, id_of_words};

/// The messages of one language, over those of the language that it falls back on. It is cheap to
/// clone.
#[derive(Clone)]
pub struct Language(Arc<Catalogue>);

struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    signs: Signs,
    fallback: Option<Language>,
}

static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::over("en", bonecrown_assets::ENGLISH, None));

thread_local! {
    /// The language, and whether marks are wanted. Serde has no other way to pass them down.
    static APPLIED: RefCell<Option<(Language, bool)>> = const { RefCell::new(None) };
}

/// Puts back what was applied before, even after a panic.
struct Restore(Option<(Language, bool)>);

impl Drop for Restore {
    fn drop(&mut self) {
        APPLIED.set(self.0.take());
    }
}

impl Language {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// Later sources replace the messages of earlier ones. A message that they lack, or that cannot
    /// be read or written, comes from `fallback`.
    pub fn new(tag: &str, sources: &[&str], fallback: &Self) -> Self {
        Self::over(tag, sources, Some(fallback.clone()))
    }

    fn over(tag: &str, sources: &[&str], fallback: Option<Self>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(figures::write_bare));
        for (name, function) in figures::FUNCTIONS {
            bundle.add_function(name, function).expect("the functions have different names");
        }
        for source in sources {
            let read = FluentResource::try_new(marks::from_tags(source));
            bundle.add_resource_overriding(read.unwrap_or_else(|(readable, _)| readable));
        }

        let mut catalogue =
            Catalogue { tag: tag.into(), bundle, signs: Signs::default(), fallback };
        let sign = |id| catalogue.message(id, &FluentArgs::new());
        catalogue.signs = Signs {
            decimal: sign("number-decimal-sign"),
            group: sign("number-group-sign"),
            percent: sign("number-percent-sign"),
        };
        Self(Arc::new(catalogue))
    }

    /// Whether a message may call a function of this name.
    pub fn has_function(name: &str) -> bool {
        figures::FUNCTIONS.iter().any(|&(known, _)| known == name)
    }

    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    /// In its own words, or else its tag.
    pub fn name(&self) -> String {
        let is_named = self.0.bundle.has_message("language-name");
        if is_named { self.write(&Text::message("language-name")) } else { self.tag().into() }
    }

    /// As plain text.
    pub fn write(&self, text: &Text) -> String {
        without_marks(self.write_marked(text))
    }

    fn write_marked(&self, text: &Text) -> String {
        self.0.signs.put_into(&self.0.words(text))
    }

    /// Has every [`Text`] that `serialise` serialises written in this language. With `marks`, rules
    /// text keeps the marks on its terms and figures.
    pub fn applied_to<T>(&self, marks: bool, serialise: impl FnOnce() -> T) -> T {
        let _restore = Restore(APPLIED.replace(Some((self.clone(), marks))));
        serialise()
    }

    pub(super) fn write_as_applied(text: &Text) -> String {
        APPLIED.with_borrow(|applied| match (applied, &text.0) {
            (Some((language, true)), Node::Marked(_)) => language.write_marked(text),
            (Some((language, _)), _) => language.write(text),
            (None, _) => ENGLISH.write(text),
        })
    }
}

impl Catalogue {
    fn words(&self, text: &Text) -> String {
        match &text.0 {
            // Text from outside must not bring marks of its own.
            Node::Verbatim(words) => without_marks(words.to_string()),
            Node::Named(english) => {
                let translated = self.find(&id_of_words(english), &FluentArgs::new());
                translated.unwrap_or_else(|| without_marks(english.clone()))
            }
            Node::Message { id, arguments } => {
                let mut variables = FluentArgs::with_capacity(arguments.len());
                for (name, argument) in arguments {
                    variables.set(*name, self.value(argument));
                }
                self.message(id, &variables)
            }
            Node::Capitalised(text) => marks::capitalised(&self.words(text)),
            Node::Joined { by, last_by, parts } => {
                let mut parts = parts.iter().map(|part| self.words(part));
                let mut first = parts.next().unwrap_or_default();
                while let Some(second) = parts.next() {
                    let id = if parts.len() == 0 { last_by } else { by };
                    first = self.pair(id, first, second);
                }
                first
            }
            Node::Term(id, text) => marks::mark(&self.words(text), id),
            Node::Marked(text) => self.words(text),
        }
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => self.words(text).into(),
        }
    }

    fn pair(&self, id: &str, first: String, second: String) -> String {
        let mut variables = FluentArgs::with_capacity(2);
        variables.set("first", FluentValue::from(first));
        variables.set("second", FluentValue::from(second));
        self.message(id, &variables)
    }

    fn message(&self, id: &str, variables: &FluentArgs) -> String {
        let words = self.find(id, variables);
        debug_assert!(words.is_some(), "the message `{id}` is missing, or lacks an argument");
        words.unwrap_or_else(|| id.into())
    }

    fn find(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let own = self.bundle.get_message(id).and_then(|message| {
            let mut faults = Vec::new();
            let words = self.bundle.format_pattern(message.value()?, Some(variables), &mut faults);
            faults.is_empty().then(|| words.into_owned())
        });
        own.or_else(|| self.fallback.as_ref()?.0.find(id, variables))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.tag())
    }
}

/// The line of each entry of a Fluent file that cannot be read, and why.
pub fn syntax_faults(source: &str) -> Vec<(usize, String)> {
    let Err((_, errors)) = FluentResource::try_new(source.into()) else { return Vec::new() };
    let line_of = |place| source.bytes().take(place).filter(|&it| it == b'\n').count() + 1;
    let start_of = |slice: Option<std::ops::Range<usize>>| slice.map_or(0, |it| it.start);
    errors
        .into_iter()
        .map(|error| (line_of(start_of(error.slice)), error.kind.to_string()))
        .collect()
}
