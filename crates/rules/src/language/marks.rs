//! Rules text marks its terms and figures with Unicode's annotation characters: an anchor, the
//! words, a separator, what they are, and a terminator. Marks may lie inside one another.

pub(super) const ANCHOR: char = '\u{fff9}';
pub(super) const SEPARATOR: char = '\u{fffa}';
pub(super) const TERMINATOR: char = '\u{fffb}';

pub(super) fn mark(words: &str, kind: &str) -> String {
    format!("{ANCHOR}{words}{SEPARATOR}{kind}{TERMINATOR}")
}

/// A Fluent file writes a mark as a tag: `<burn>Burn</burn>`.
pub(super) fn from_tags(source: &str) -> String {
    let mut pieces = source.split('<');
    let mut marked = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_kind = |kind: &str| kind.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
        let tag = piece.split_once('>').filter(|(tag, _)| is_kind(tag.trim_start_matches('/')));
        marked += &match tag.map(|(tag, rest)| (tag.strip_prefix('/'), rest)) {
            Some((Some(kind), rest)) => format!("{SEPARATOR}{kind}{TERMINATOR}{rest}"),
            Some((None, rest)) => format!("{ANCHOR}{rest}"),
            None => format!("<{piece}"),
        };
    }
    marked
}

pub(super) fn without_marks(text: String) -> String {
    if !text.contains([ANCHOR, SEPARATOR, TERMINATOR]) {
        return text;
    }
    let pieces = text.split(TERMINATOR);
    let words = pieces.map(|piece| piece.rsplit_once(SEPARATOR).map_or(piece, |(words, _)| words));
    words.flat_map(|words| words.split([ANCHOR, SEPARATOR])).collect()
}

pub(super) fn capitalised(text: &str) -> String {
    let words = text.trim_start_matches(ANCHOR);
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    [&text[..text.len() - words.len()], &first, letters.as_str()].concat()
}
