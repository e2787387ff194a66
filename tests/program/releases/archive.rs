//! A folder of `tests/releases`: what one release's own program stored and answered.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::Value;

pub(super) struct Archive(PathBuf);

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

impl Archive {
    pub(super) fn all() -> Vec<Self> {
        let folders = fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path());
        let archives: Vec<_> = folders.filter(|path| path.is_dir()).map(Self).collect();
        assert!(!archives.is_empty());
        archives
    }

    pub(super) fn create(ruleset: u32) -> Self {
        let folder = root().join(ruleset.to_string());
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    /// The number of the ruleset that the release played.
    pub(super) fn ruleset(&self) -> u32 {
        self.0.file_name().unwrap().to_string_lossy().parse().unwrap()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn read(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        let file = File::open(self.path(&format!("{name}.gz"))).unwrap();
        GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
        bytes
    }

    pub(super) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Of a file with one JSON value a line.
    pub(super) fn values(&self, name: &str) -> Vec<Value> {
        self.text(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// When the profile was exported, which is on the day of the daily runs.
    pub(super) fn recorded_ms(&self) -> u64 {
        self.values("export.json")[0]["exported_ms"].as_u64().unwrap()
    }

    /// Panics if the file has been recorded before.
    pub(super) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let file = File::create_new(self.path(&format!("{name}.gz"))).unwrap();
        let mut encoder = GzEncoder::new(file, Compression::best());
        encoder.write_all(bytes.as_ref()).unwrap();
        encoder.finish().unwrap();
    }

    pub(super) fn write_values(&self, name: &str, values: &[Value]) {
        self.write(name, values.iter().map(|value| format!("{value}\n")).collect::<String>());
    }
}
