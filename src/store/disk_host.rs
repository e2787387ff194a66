use std::fmt::Display;
use std::io::Write as _;
use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;
use bonecrown_game::{Collection, Host, HostError, Write};

use super::damage::{DamageReport, is_damage};
use super::database::OtherRecords;
use super::{DataFolder, Database, ECHO};

pub(crate) struct DiskHost {
    folder: DataFolder,
    database: Database,
    damage: DamageReport,
}

impl DiskHost {
    pub(super) fn new(folder: DataFolder, database: Database, damage: DamageReport) -> Self {
        Self { folder, database, damage }
    }

    fn watched<T>(&self, outcome: rusqlite::Result<T>) -> Result<T, HostError> {
        if let Err(error) = &outcome
            && is_damage(error)
        {
            self.damage.note(error);
        }
        outcome.map_err(failed)
    }
}

fn failed(error: impl Display) -> HostError {
    HostError::new(error.to_string())
}

impl Host for DiskHost {
    fn now_ms(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
    }

    fn entropy(&mut self) -> Result<u64, HostError> {
        getrandom::u64().map_err(failed)
    }

    fn read(
        &self,
        collection: Collection,
        ids: RangeInclusive<u32>,
    ) -> Result<Vec<String>, HostError> {
        self.watched(self.database.read(collection, ids))
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.watched(self.database.commit(writes, OtherRecords::Keep))
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.watched(self.database.commit(writes, OtherRecords::Drop))
    }

    fn check_whole(&self) -> Result<(), HostError> {
        self.watched(self.database.check_whole())
    }

    fn note_damage(&self, error: &HostError) {
        self.damage.note(error);
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        self.folder.read_echo().map_err(failed)
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        let mut file = AtomicWriteFile::open(self.folder.file(ECHO)).map_err(failed)?;
        file.write_all(text.as_bytes()).and_then(|()| file.commit()).map_err(failed)
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        self.folder.set_aside(ECHO, "kept").map(drop).map_err(failed)
    }
}
