use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write as _;
use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use atomic_write_file::AtomicWriteFile;
use bonecrown_game::{Collection, Host, HostError, Write};

use super::{DataFolder, Database};

pub(crate) struct DiskHost {
    folder: DataFolder,
    database: Database,
    _lock: Option<File>,
}

impl DiskHost {
    pub(super) fn new(folder: DataFolder, database: Database, lock: Option<File>) -> Self {
        Self { folder, database, _lock: lock }
    }
}

fn failed(error: impl Display) -> HostError {
    HostError(error.to_string())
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
        self.database.read(collection, ids).map_err(failed)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.database.commit(writes).map_err(failed)
    }

    fn replace(&mut self, writes: &[Write]) -> Result<(), HostError> {
        self.database.replace(writes).map_err(failed)
    }

    fn read_echo(&self) -> Result<Option<Vec<u8>>, HostError> {
        self.folder.read_echo().map_err(failed)
    }

    fn write_echo(&mut self, text: &str) -> Result<(), HostError> {
        let mut file = AtomicWriteFile::open(self.folder.echo_path()).map_err(failed)?;
        file.write_all(text.as_bytes()).and_then(|()| file.commit()).map_err(failed)
    }

    fn set_echo_aside(&mut self) -> Result<(), HostError> {
        let echo = self.folder.echo_path();
        let mut names =
            (1..u32::MAX).map(|number| echo.with_extension(format!("kept-{number}.json")));
        let free = names.find(|path| !path.exists()).ok_or_else(|| failed("no name is free"))?;
        fs::rename(&echo, free).map_err(failed)
    }
}
