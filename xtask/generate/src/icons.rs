//! Which icons the game uses, and who drew them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Context;
use bonecrown_assets::{DATA, EARLIER_DATA};
use serde_json::Value;

use crate::root;

const CREDITS_INTRODUCTION: &str =
    "The icons of Bonecrown come from https://game-icons.net under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). Bonecrown recolours, shades and layers them.

By author:
";

/// Every `icon` in the data files, of earlier rulesets too, since their runs can be watched.
pub(crate) fn of_content() -> anyhow::Result<BTreeSet<String>> {
    let mut icons = BTreeSet::new();
    for (_, text) in EARLIER_DATA.iter().flat_map(|&(_, files)| files).chain(DATA) {
        collect(&serde_json::from_str(text)?, &mut icons);
    }
    Ok(icons)
}

fn collect(value: &Value, icons: &mut BTreeSet<String>) {
    icons.extend(value["icon"].as_str().map(String::from));
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    for child in fields.chain(value.as_array().into_iter().flatten()) {
        collect(child, icons);
    }
}

/// Of the content's icons and the page's own.
pub(crate) fn credits(mut icons: BTreeSet<String>) -> anyhow::Result<String> {
    let of_page = fs::read_to_string(root().join("web/src/art/ui-icons.json"))?;
    icons.extend(serde_json::from_str::<BTreeMap<String, String>>(&of_page)?.into_values());
    let table = fs::read_to_string(root().join("web/icon-authors.tsv"))?;
    let rows: Vec<(&str, &str)> = table.lines().filter_map(|line| line.split_once('\t')).collect();

    let mut by_author: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for icon in &icons {
        // Two authors may have used the same name; both are credited.
        let authors: Vec<_> = rows.iter().filter(|(name, _)| name == icon).collect();
        authors
            .first()
            .with_context(|| format!("there is no icon `{icon}` in web/icon-authors.tsv"))?;
        for (_, author) in authors {
            by_author.entry(author).or_default().push(icon);
        }
    }
    let rows =
        by_author.iter().map(|(author, icons)| format!("\n{author}: {}\n", icons.join(", ")));
    Ok(CREDITS_INTRODUCTION.to_owned() + &rows.collect::<String>())
}
