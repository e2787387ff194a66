//! Zips as people make them, and the limits.

use bonecrown_game::{MAX_PACK_BYTES, MAX_PACK_FILES, MAX_UNPACKED_BYTES};

use super::*;

fn rich() -> PackDraft {
    PackDraft::starting_gold("a", 99)
}

fn renamed(pack: PackDraft, rename: impl Fn(&str) -> String) -> PackDraft {
    PackDraft(pack.0.into_iter().map(|(path, bytes)| (rename(&path), bytes)).collect())
}

fn refusal(zip: &[u8]) -> String {
    Pack::from_zip(zip).unwrap_err().to_string()
}

#[test]
fn a_zip_from_finder_explorer_or_notepad_reads_as_a_clean_one() {
    let finder = renamed(rich(), |path| format!("My Pack/{path}"))
        .with("__MACOSX/My Pack/._pack.json", "\0\x05")
        .with("My Pack/.DS_Store", "\0")
        .with("My Pack/data/._game_config.json", "\0\x05");
    let explorer =
        renamed(rich(), |path| format!("Mod\\{}", path.replace('/', "\\").to_uppercase()))
            .with("Mod\\icons\\Thumbs.db", "\0")
            .with("Mod\\README.md", "Hello");
    let text = "\u{feff}{\r\n\"patch\": { \"starting_gold\": 99.0 }\r\n}";
    let mut notepad = rich();
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    notepad.0.insert("data/game_config.json".into(), utf16);

    let clean = stacked(&[rich()]).unwrap().fingerprint();
    for pack in [finder, explorer, notepad] {
        assert_eq!(stacked(&[pack]).unwrap().fingerprint(), clean);
    }
}

#[test]
fn a_path_that_leaves_the_pack_is_refused() {
    for path in ["../x.svg", "icons/../../x", "/etc/x", "C:\\x", "..\\x"] {
        assert!(
            refusal(&rich().with(path, "").zip()).ends_with("leads out of the pack."),
            "{path}"
        );
    }
}

#[test]
fn a_zip_past_a_limit_is_refused_with_the_limit() {
    let crowded = (0..MAX_PACK_FILES).fold(rich(), |pack, it| pack.with(&format!("{it}.txt"), ""));
    let bomb = rich().with("zeros.txt", "0".repeat(MAX_UNPACKED_BYTES));

    assert_eq!(
        refusal(&vec![0; MAX_PACK_BYTES + 1]),
        "The zip is over 4 MiB, the limit for a pack."
    );
    assert_eq!(refusal(&crowded.zip()), "It has over 500 files, the limit for a pack.");
    assert_eq!(refusal(&bomb.zip()), "Its files come to over 8 MiB, the limit for a pack.");
}

#[test]
fn what_is_not_one_pack_is_told_so() {
    let zip = rich().zip();
    let mut two = renamed(rich(), |path| format!("a/{path}"));
    two.0.extend(renamed(rich(), |path| format!("b/{path}")).0);

    assert!(refusal(&zip[..zip.len() / 2]).starts_with("It is not a zip, or it is cut short."));
    let mut damaged = zip.clone();
    damaged[60] ^= 1;
    assert!(refusal(&damaged).contains("is damaged"));
    assert!(refusal(&two.zip()).starts_with("It holds several packs"));
    let misnamed = renamed(rich(), |path| format!("{path}.txt"));
    assert_eq!(refusal(&misnamed.zip()), "It has no pack.json. Rename `pack.json.txt` to that.");
}
