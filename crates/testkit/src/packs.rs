//! Packs that a test writes, and the example that ships.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use bonecrown_game::Pack;
use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Each file's bytes, by its path.
#[derive(Clone)]
pub struct PackDraft(pub BTreeMap<String, Vec<u8>>);

impl PackDraft {
    /// Its name is its id in capitals.
    pub fn new(id: &str) -> Self {
        Self::needing(id, &[])
    }

    pub fn needing(id: &str, needs: &[&str]) -> Self {
        let manifest =
            json!({ "id": id, "name": id.to_uppercase(), "version": "1", "needs": needs });
        Self(BTreeMap::new()).with("pack.json", manifest)
    }

    pub fn starting_gold(id: &str, gold: u32) -> Self {
        Self::new(id).with("data/game_config.json", json!({ "patch": { "starting_gold": gold } }))
    }

    pub fn example_folder() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../packs/necromancer")
    }

    /// The Necromancer, which lies over the shipped rules.
    pub fn example() -> Self {
        let root = Self::example_folder();
        let mut paths = vec!["pack.json".to_owned()];
        for folder in ["data", "icons", "text"] {
            let files = fs::read_dir(root.join(folder)).unwrap();
            paths.extend(files.map(|it| format!("{folder}/{}", it.unwrap().file_name().display())));
        }
        Self(
            paths
                .into_iter()
                .map(|path| (path.clone(), fs::read(root.join(path)).unwrap()))
                .collect(),
        )
    }

    pub fn with(mut self, path: &str, text: impl ToString) -> Self {
        self.0.insert(path.into(), text.to_string().into_bytes());
        self
    }

    pub fn zip(&self) -> Vec<u8> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.0 {
            writer.start_file(path, SimpleFileOptions::DEFAULT).unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    pub fn read(&self) -> Pack {
        Pack::from_files(self.0.clone()).unwrap()
    }
}
