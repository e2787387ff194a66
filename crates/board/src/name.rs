use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// The canonical form of a name, so that `Ada`, `ADA`, `A da` and an `Ada` with a Cyrillic `а`
/// belong to one key. Empty for a name that shows nothing. Claims are stored under it, so it must
/// never change.
pub(crate) fn fold(name: &str) -> String {
    let lower = name.nfkc().collect::<String>().to_lowercase();
    let shown: String = lower.chars().filter(|&it| !is_blank(it)).collect();
    skeleton(&shown).collect::<String>().to_lowercase()
}

/// Every folded name that `name` can pass for, its own included.
///
/// Folding hides what a capital looks like: `I` passes for `l` and a Cyrillic `М` for `M`, though
/// their small letters do not. No one fold can cover both, or the Greek `Ν` and `ν` would make
/// every `n` a `v`.
pub(crate) fn look_alikes(name: &str) -> BTreeSet<String> {
    let name: String = name.nfkc().collect();
    let by_shape: String = skeleton(&name).collect();
    let mut keeping_i = String::new();
    for letter in name.chars().map(String::from) {
        if fold(&letter) == "i" {
            keeping_i.push('i');
        } else {
            keeping_i.extend(skeleton(&letter));
        }
    }
    BTreeSet::from([fold(&name), fold(&by_shape), fold(&keeping_i)])
}

/// Spaces, Unicode's default ignorable characters, and the blank Braille pattern.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            u32::from(character),
            0xad | 0x34f
                | 0x61c
                | 0x115f..=0x1160
                | 0x17b4..=0x17b5
                | 0x180b..=0x180f
                | 0x200b..=0x200f
                | 0x202a..=0x202e
                | 0x2060..=0x206f
                | 0x2800
                | 0x3164
                | 0xfe00..=0xfe0f
                | 0xfeff
                | 0xffa0
                | 0x1bca0..=0x1bca3
                | 0x1d173..=0x1d17a
                | 0xe0000..=0xe0fff
        )
}
