//! Puts the loader's complaints into a modder's words.

/// How alike two words must be, from 0 to 1, for one to be offered in place of the other.
const LEAST_LIKENESS: f64 = 0.55;
/// With more choices than this, a list would not help.
const MOST_LISTED: usize = 14;

/// The words of the JSON reader, and a modder's for the same.
const PLAIN_WORDS: [(&str, &str); 12] = [
    ("string ", "the text "),
    ("a string", "a text in quotes"),
    ("a sequence", "a list, in [ ]"),
    ("sequence", "a list"),
    ("a map", "an object, in { }"),
    ("map", "an object"),
    ("a boolean", "true or false"),
    ("boolean ", ""),
    ("integer ", "the number "),
    ("floating point ", "the number "),
    ("unit variant", "a word by itself"),
    ("a nonzero", "a whole number above 0"),
];

pub(super) enum Problem<'a> {
    UnknownField {
        name: &'a str,
        meant: Option<&'a str>,
        known: Vec<&'a str>,
    },
    UnknownWord {
        word: &'a str,
        meant: Option<&'a str>,
        known: Vec<&'a str>,
    },
    Missing(&'a str),
    WrongKind {
        found: &'a str,
        wanted: &'a str,
    },
    /// An id that nothing has.
    Undefined(&'a str),
    Other(&'a str),
}

impl<'a> Problem<'a> {
    pub(super) fn of(problem: &'a str) -> Self {
        // The lines are those of the merged file, which the modder has never seen.
        let problem = problem.rsplit_once(" at line ").map_or(problem, |(cause, _)| cause);
        let mut quoted = problem.split('`').skip(1).step_by(2);
        let (first, known) = (quoted.next().unwrap_or_default(), quoted.collect::<Vec<_>>());
        let meant = nearest(first, known.iter().copied());
        let mismatch =
            problem.strip_prefix("invalid type: ").or(problem.strip_prefix("invalid value: "));
        if problem.starts_with("unknown field") {
            Self::UnknownField { name: first, meant, known }
        } else if problem.starts_with("unknown variant") {
            Self::UnknownWord { word: first, meant, known }
        } else if problem.starts_with("missing field") {
            Self::Missing(first)
        } else if problem.ends_with("` is not defined") {
            Self::Undefined(first)
        } else if let Some((found, wanted)) = mismatch.and_then(|it| it.rsplit_once(", expected "))
        {
            Self::WrongKind { found, wanted }
        } else {
            Self::Other(problem)
        }
    }

    pub(super) fn explained(&self) -> String {
        match self {
            Self::UnknownField { name, meant, known } => {
                format!("There is no field `{name}` here.{}", choices(*meant, known))
            }
            Self::UnknownWord { word, meant, known } => {
                format!("`{word}` means nothing here.{}", choices(*meant, known))
            }
            Self::Missing(name) => format!("`{name}` is missing."),
            Self::WrongKind { found, wanted } => {
                format!("It is {}, but must be {}.", plainly(found), plainly(wanted))
            }
            Self::Undefined(id) => format!("`{id}` is not defined."),
            Self::Other(problem) if problem.starts_with("expected value") => {
                "It must be one of the words that the schema lists, in quotes.".into()
            }
            Self::Other(problem) if problem.starts_with("invalid length") => {
                "The list has the wrong number of items.".into()
            }
            Self::Other(problem) => sentence(problem),
        }
    }
}

fn plainly(words: &str) -> String {
    if words.starts_with("struct ") {
        return "an object, in { }".into();
    }
    if words.ends_with(" variant") && words != "unit variant" {
        return "an object that gives the word its value, as in { \"stat\": \"max_hp\" }".into();
    }
    let replaced = PLAIN_WORDS.iter().find_map(|(theirs, ours)| {
        let rest = words.strip_prefix(theirs)?;
        Some(format!("{ours}{}", if theirs.ends_with(' ') { rest } else { "" }))
    });
    replaced.unwrap_or_else(|| words.into())
}

/// The loader's problems go on from a field's name, as in "must be at least 1".
fn sentence(problem: &str) -> String {
    let has_no_subject = ["must ", "needs ", "has "].iter().any(|verb| problem.starts_with(verb));
    let mut text = format!("{}{problem}.", if has_no_subject { "It " } else { "" });
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn choices(meant: Option<&str>, known: &[&str]) -> String {
    match (meant, known.len()) {
        (Some(meant), _) => format!(" Did you mean `{meant}`?"),
        (None, 1..=MOST_LISTED) => format!(" It can be `{}`.", known.join("`, `")),
        (None, _) => " The schema lists what it can be.".into(),
    }
}

fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing takes time by length, and nothing that is known is longer.
    let word: String = word.to_lowercase().chars().take(64).collect();
    let alike = known.into_iter().map(|it| (strsim::normalized_damerau_levenshtein(&word, it), it));
    let best = alike.max_by(|(one, _), (other, _)| one.total_cmp(other));
    best.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS).map(|(_, it)| it)
}

/// A sentence to add to another, or nothing if no known word is near.
pub(super) fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, known).map_or(String::new(), |meant| choices(Some(meant), &[]))
}
