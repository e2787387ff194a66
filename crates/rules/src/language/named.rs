//! Some English is kept as text: in the data files, in saves, and in types that a release fixed.
//! Its translation is found by its words, so words that change lose their old translation.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const WORDS_IN_ID: usize = 6;

/// `text-loaded-dice` for "Loaded Dice". An id that cannot hold all the words ends in a checksum.
pub fn id_of_words(english: &str) -> String {
    let letters = english.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = letters.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let words: Vec<_> = words.collect();
    let id = [&["text"], &words[..words.len().min(WORDS_IN_ID)]].concat().join("-");
    if (1..=WORDS_IN_ID).contains(&words.len()) && letters.is_ascii() {
        return id;
    }
    let checksum = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(english.as_bytes());
    format!("{id}-{:04x}", checksum as u16)
}

/// Flags such English in the source. A test holds these to `assets/text/en/phrases.ftl`.
pub const fn phrase(english: &'static str) -> &'static str {
    english
}
