/// Words that someone typed, on one line and without characters that reorder or hide others.
pub(crate) fn one_line(text: &str) -> String {
    let spaced = text.split(|it: char| it.is_whitespace() || it.is_control());
    let words: Vec<_> =
        spaced.map(|word| word.replace(is_invisible, "")).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

fn is_invisible(character: char) -> bool {
    let is_zero_width = matches!(character, '\u{200b}' | '\u{feff}');
    let is_direction_mark = matches!(character, '\u{200e}' | '\u{200f}');
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_zero_width || is_direction_mark || reorders
}
