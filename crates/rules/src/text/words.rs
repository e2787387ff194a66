//! Small pieces of English.

use std::fmt::Display;

use crate::value::Decimal;

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a, b and c"
pub(super) fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).into(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// "gain 1 Ward and gain 1 Might" says its verb once.
pub(super) fn deeds(phrases: &[String]) -> String {
    const OPENINGS: [&str; 6] =
        ["gain ", "gains ", "lose ", "give the enemy ", "give every enemy ", "gives you "];
    if let [first, second] = phrases
        && !second.contains(" per ")
        && let Some(opening) = OPENINGS.iter().find(|&opening| first.starts_with(opening))
        && let Some(rest) = second.strip_prefix(opening)
    {
        return format!("{first} and {rest}");
    }
    listed(phrases, "and")
}

/// "hex a die" becomes "hexes a die".
pub(super) fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let ending = if verb.ends_with('x') { "es" } else { "s" };
    format!("{verb}{ending} {rest}")
}

/// "1 die", "2 dice"
pub(super) fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    let is_one = count.trim_start_matches(['+', '−']) == "1";
    format!("{count} {}", if is_one { one } else { many })
}

pub(super) fn times(count: u64) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

pub(super) fn signed(value: Decimal) -> String {
    format!("{}{}", if value.is_negative() { "−" } else { "+" }, value.abs())
}

pub(super) fn percent(share: Decimal) -> String {
    format!("{}%", share * Decimal::whole(100))
}

pub(super) fn signed_percent(share: Decimal) -> String {
    format!("{}%", signed(share * Decimal::whole(100)))
}
