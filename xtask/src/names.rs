//! File names that would break a checkout on macOS or Windows, whose disks ignore case.

use std::collections::BTreeMap;

use anyhow::ensure;

use crate::node::output_of;
use crate::shell::{command, root};

/// An import may leave these out.
const IMPLIED_ENDINGS: [&str; 3] = [".ts", ".js", ".json"];

pub(crate) fn check() -> anyhow::Result<()> {
    let mut git = command("git ls-files --cached --others --exclude-standard --deduplicate -z");
    let listing = output_of(git.current_dir(root()))?;
    let clashes = clashes(listing.split('\0'));
    ensure!(clashes.is_empty(), "these names differ only in case:\n{}", clashes.join("\n"));
    Ok(())
}

fn clashes<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut spellings = BTreeMap::new();
    let mut clashes = Vec::new();
    for path in paths {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let imports = IMPLIED_ENDINGS.iter().filter_map(|ending| path.strip_suffix(ending));
        for name in folders.chain([path]).chain(imports) {
            let (spelling, owner) = *spellings.entry(name.to_lowercase()).or_insert((name, path));
            if spelling != name {
                clashes.push(format!("{owner} and {path}"));
            }
        }
    }
    clashes.dedup();
    clashes
}

#[test]
fn a_file_a_folder_or_an_import_that_differs_only_in_case_clashes() {
    let clash = |paths: [&'static str; 2]| !clashes(paths.into_iter()).is_empty();
    assert!(clash(["ui/Panels.svelte", "ui/panels.svelte.ts"]));
    assert!(clash(["README.md", "readme.md"]));
    assert!(clash(["Art/one.ts", "art/two.ts"]));
    assert!(!clash(["ui/Panels.svelte", "ui/panels.ts"]));
    assert!(!clash(["art/icons.json", "art/icons.ts"]));
}
