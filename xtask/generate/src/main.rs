//! The files that are written from the Rust types and the data, and committed.

mod icons;

use std::fs;
use std::path::{Path, PathBuf};

use bonecrown_game::GameData;

const NOTICE: &str = "Written by `cargo xtask generate`. Do not edit.";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn main() -> anyhow::Result<()> {
    for (path, text) in files()? {
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(&path, text)?;
            println!("wrote {}", path.display());
        }
    }
    Ok(())
}

fn files() -> anyhow::Result<Vec<(PathBuf, String)>> {
    let content_icons = icons::of_content()?;
    let mut files = vec![
        (
            "web/src/generated/protocol.ts".into(),
            format!("// {NOTICE}\n\n{}", bonecrown_game::typescript()),
        ),
        (
            "web/src/generated/board.ts".into(),
            format!("// {NOTICE}\n\n{}", bonecrown_board::typescript()),
        ),
        (
            "web/src/generated/content-icons.json".into(),
            serde_json::to_string_pretty(&content_icons)? + "\n",
        ),
        ("web/public/licences/icons.txt".into(), icons::credits(content_icons)?),
    ];
    for (name, schema) in GameData::schemas() {
        let path = format!("assets/schemas/{}", name.replace(".json", ".schema.json"));
        files.push((path, serde_json::to_string_pretty(&schema)? + "\n"));
    }
    Ok(files.into_iter().map(|(path, text)| (root().join(path), text)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_files_are_up_to_date() {
        for (path, text) in files().unwrap() {
            let committed = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
            assert!(committed == text, "{} is stale: run `cargo xtask generate`", path.display());
        }
    }
}
