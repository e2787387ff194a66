//! How messages write numbers. Each is first written as in English, inside a mark, and the
//! language's own signs are put in once the whole text is there.

use fluent_bundle::{FluentArgs, FluentValue};

use super::marks::{ANCHOR, SEPARATOR, TERMINATOR, mark, without_marks};

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

/// What a message may call, by name.
pub(super) const FUNCTIONS: [(&str, Function); 6] = [
    ("SIGNED", |it, _| figure(it, "number", signed)),
    ("PERCENT", |it, _| figure(it, "number", |share| format!("{}%", hundredfold(share)))),
    ("SIGNED_PERCENT", |it, _| figure(it, "number", |share| signed(hundredfold(share)) + "%")),
    ("TIMES", |it, _| figure(it, "factor", |factor| format!("×{factor}"))),
    ("GROUPED", |it, _| figure(it, "number", |whole| grouped(whole as u64))),
    ("INITIAL", |it, _| initial(it)),
];

/// For a number that no function is called on.
pub(super) fn write_bare<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(mark(&number.value.to_string(), "number"))
}

fn figure<'a>(arguments: &[FluentValue], kind: &str, write: fn(f64) -> String) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => mark(&write(number.value), kind).into(),
        _ => FluentValue::Error,
    }
}

fn signed(value: f64) -> String {
    format!("{}{}", if value < 0.0 { "−" } else { "+" }, value.abs())
}

/// Rounded, since 0.07 × 100 is not quite 7.
fn hundredfold(share: f64) -> f64 {
    (share * 10_000.0).round() / 100.0
}

fn grouped(whole: u64) -> String {
    match whole {
        0..1000 => whole.to_string(),
        _ => format!("{},{:03}", grouped(whole / 1000), whole % 1000),
    }
}

/// `vowel` or `consonant`, to choose an article by.
fn initial<'a>(arguments: &[FluentValue]) -> FluentValue<'a> {
    let [FluentValue::String(words)] = arguments else { return FluentValue::Error };
    let words = without_marks(words.to_lowercase());
    if words.starts_with(['a', 'e', 'i', 'o', 'u']) { "vowel" } else { "consonant" }.into()
}

/// What a language writes in place of `.`, `,` and `%`.
#[derive(Debug, Default)]
pub(super) struct Signs {
    pub(super) decimal: String,
    pub(super) group: String,
    pub(super) percent: String,
}

impl Signs {
    pub(super) fn put_into(&self, text: &str) -> String {
        let mut written = String::with_capacity(text.len());
        for piece in text.split_inclusive(TERMINATOR) {
            let kind = piece.rsplit_once(SEPARATOR).map(|(_, it)| it.trim_end_matches(TERMINATOR));
            let start = piece.rfind(ANCHOR).filter(|_| matches!(kind, Some("number" | "factor")));
            let (words, figure) = piece.split_at(start.unwrap_or(piece.len()));
            written += words;
            for sign in figure.chars() {
                match sign {
                    '.' => written += &self.decimal,
                    ',' => written += &self.group,
                    '%' => written += &self.percent,
                    _ => written.push(sign),
                }
            }
        }
        written
    }
}
