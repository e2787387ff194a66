use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::Language;
use crate::value::{Amount, Decimal, Id};

/// Words for a player, in no language yet. It is displayed in English, and serialised in English
/// unless [`Language::applied_to`] says otherwise.
///
/// ```
/// use bonecrown_rules::{Language, text};
///
/// let refusal = text!("refusal-too-dear", price = 30_u32);
/// assert_eq!(refusal.to_string(), "That costs 30 gold.");
///
/// let source = "refusal-too-dear = Das kostet { $price } Gold.";
/// let german = Language::new("de", &[source], Language::english());
/// assert_eq!(german.write(&refusal), "Das kostet 30 Gold.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Text(pub(super) Node);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Verbatim(Cow<'static, str>),
    Named(String),
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    Capitalised(Box<Text>),
    /// A message of two arguments, which joins each part to those before it.
    Joined {
        by: &'static str,
        last_by: &'static str,
        parts: Vec<Text>,
    },
    /// Words that stand for the glossary's term of this id.
    Term(String, Box<Text>),
    Marked(Box<Text>),
}

/// What a message's variable stands for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Argument {
    Number(f64),
    Text(Text),
}

/// No number of the game is NaN.
impl Eq for Argument {}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Conjunction {
    And,
    Or,
    /// Commas alone.
    None,
}

/// A message by its id, with each argument as `name = value`, or as a variable of that name.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::message($id)$(.with(stringify!($name), { $(let $name = $value;)? $name }))*
    };
}

impl Text {
    pub const EMPTY: Self = Self(Node::Verbatim(Cow::Borrowed("")));

    // Inlined at each of their many uses, these three would add much to the static site.
    #[inline(never)]
    pub fn message(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Node::Message { id: id.into(), arguments: Vec::new() })
    }

    /// Gives a message one more argument.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.push(name, value.into());
        self
    }

    fn push(&mut self, name: &'static str, value: Argument) {
        if let Node::Message { arguments, .. } = &mut self.0 {
            arguments.push((name, value));
        }
    }

    /// English that is kept as such, like a name in a data file. A language may translate it, under
    /// the id that [`id_of_words`](super::id_of_words) gives.
    #[inline(never)]
    pub fn named(english: &str) -> Self {
        Self(Node::Named(english.into()))
    }

    /// Serialises a field that holds such English.
    pub fn serialize_named<S: Serializer>(english: &str, serializer: S) -> Result<S::Ok, S::Error> {
        Self::named(english).serialize(serializer)
    }

    pub fn capitalised(self) -> Self {
        Self(Node::Capitalised(Box::new(self)))
    }

    /// With a capital and a full stop.
    pub fn sentence(self) -> Self {
        if self.is_empty() { self } else { text!("join-sentence", words = self.capitalised()) }
    }

    /// Whole sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("join-sentences", "join-sentences", sentences.into_iter().collect())
    }

    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("join-lines", "join-lines", lines.into_iter().collect())
    }

    /// The parts of one sentence, with commas between them.
    pub fn clauses(clauses: impl IntoIterator<Item = Self>) -> Self {
        Self::joined("join-clauses", "join-clauses", clauses.into_iter().collect())
    }

    /// "a, b and c"
    pub fn list(items: impl IntoIterator<Item = Self>, conjunction: Conjunction) -> Self {
        let last_by = match conjunction {
            Conjunction::And => "join-and",
            Conjunction::Or => "join-or",
            Conjunction::None => "join-items",
        };
        Self::joined("join-items", last_by, items.into_iter().collect())
    }

    /// Leaves out the parts that are empty.
    pub(crate) fn joined(by: &'static str, last_by: &'static str, mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.is_empty());
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self(Node::Joined { by, last_by, parts }),
        }
    }

    /// As rules text, whose terms and figures are marked for a client that asks.
    pub fn marked(self) -> Self {
        if self.is_empty() { self } else { Self(Node::Marked(Box::new(self))) }
    }

    pub(crate) fn marked_as(self, term: &str) -> Self {
        Self(Node::Term(term.into(), Box::new(self)))
    }

    /// The id, if it is a single message.
    pub fn id(&self) -> Option<&str> {
        let Node::Message { id, .. } = &self.0 else { return None };
        Some(id)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Messages that differ only in `$what` as one, in which that is a list: "gain 1 Ward and 1
    /// Might". `None` if they differ in more.
    pub(crate) fn merged(messages: &[Self], conjunction: Conjunction) -> Option<Self> {
        let (frames, whats): (Vec<_>, Vec<_>) =
            messages.iter().map(Self::without_what).collect::<Option<_>>()?;
        let frame = frames.first().filter(|&first| frames.iter().all(|it| it == first))?;
        Some(frame.clone().with("what", Self::list(whats, conjunction)))
    }

    fn without_what(&self) -> Option<(Self, Self)> {
        let Node::Message { id, arguments } = &self.0 else { return None };
        let position = arguments.iter().position(|(name, _)| *name == "what")?;
        let mut arguments = arguments.clone();
        let (_, Argument::Text(what)) = arguments.remove(position) else { return None };
        Some((Self(Node::Message { id: id.clone(), arguments }), what))
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The same in every language, such as a player's name or a selector's key.
impl From<String> for Text {
    fn from(words: String) -> Self {
        Self(Node::Verbatim(words.into()))
    }
}

impl From<&'static str> for Text {
    fn from(words: &'static str) -> Self {
        Self(Node::Verbatim(words.into()))
    }
}

impl From<Id> for Text {
    fn from(id: Id) -> Self {
        id.to_string().into()
    }
}

/// In English.
impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.to_string()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().write(self))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Language::write_as_applied(self))
    }
}

impl<T: Into<Text>> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

/// It selects the variant `[yes]` or `[no]`.
impl From<bool> for Argument {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

impl From<Amount> for Argument {
    fn from(amount: Amount) -> Self {
        Self::Number(amount.as_f64())
    }
}

impl From<Decimal> for Argument {
    fn from(decimal: Decimal) -> Self {
        Self::Number(decimal.into())
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, f64);
