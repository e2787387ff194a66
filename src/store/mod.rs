//! The data folder: an SQLite database, its backup, `echo_save.json`, and a lock that admits one
//! game.

mod backup;
mod backup_sync;
mod checksum;
mod completeness;
mod damage;
mod database;
mod disk_host;
mod open_store;
mod reading;
mod recovery;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use bonecrown_game::MAX_ECHO_BYTES;

use database::Database;
pub(crate) use disk_host::DiskHost;
pub(crate) use open_store::OpenStore;

use crate::input::read_bounded;

const BACKUP: &str = "profile.backup.sqlite3";
const BOARD: &str = "board.sqlite3";
const DATABASE: &str = "profile.sqlite3";
const ECHO: &str = "echo_save.json";
const LOCK: &str = "game.lock";

#[derive(Clone)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    /// Nothing is created until a game is opened.
    pub(crate) fn locate(chosen: Option<PathBuf>) -> anyhow::Result<Self> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Bonecrown")?.data_dir().into());
        let path = chosen
            .or_else(usual)
            .context("there is no home folder to save in; give one with --data-dir")?;
        Ok(Self(path))
    }

    pub(crate) fn has_profile(&self) -> bool {
        self.has_database() || self.file(BACKUP).exists()
    }

    fn has_database(&self) -> bool {
        self.file(DATABASE).exists()
    }

    /// Where a public board keeps its database, unless it is told of another.
    pub(crate) fn board(&self) -> anyhow::Result<PathBuf> {
        self.create()?;
        Ok(self.file(BOARD))
    }

    pub(crate) fn existing_board(&self) -> anyhow::Result<PathBuf> {
        let (path, shown) = (self.file(BOARD), self.0.display());
        ensure!(path.exists(), "the data folder {shown} has no board; give its --database");
        Ok(path)
    }

    /// Closed to other users, since the profile holds a signing key.
    fn create(&self) -> anyhow::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let created = builder.recursive(true).create(&self.0);
        created.with_context(|| format!("cannot create the data folder {}", self.0.display()))
    }

    fn unwritable(&self) -> String {
        format!(
            "cannot write to the data folder {}. Make room on its disk, make it writable, or \
             give another --data-dir",
            self.0.display()
        )
    }

    /// The system lets go of the lock however the process ends.
    fn lock(&self) -> anyhow::Result<File> {
        let (shown, unwritable) = (self.0.display(), || self.unwritable());
        let file = File::options()
            .create(true)
            .append(true)
            .open(self.file(LOCK))
            .with_context(unwritable)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => bail!(
                "Bonecrown is already running on the data folder {shown}. \
                 Use that game, close it, or give this one another --data-dir"
            ),
            Err(TryLockError::Error(error)) => Err(error).with_context(unwritable),
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Moves a file out of the way, to the first free name like `echo_save.kept-1.json`, and with
    /// it the files that SQLite keeps beside a database. Returns that name.
    fn set_aside(&self, name: &str, label: &str) -> io::Result<String> {
        const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let files = |name: &str| SUFFIXES.map(|suffix| self.file(&format!("{name}{suffix}")));
        let free = (1..u32::MAX)
            .map(|number| format!("{stem}.{label}-{number}.{extension}"))
            .find(|name| !files(name).iter().any(|file| file.exists()))
            .ok_or_else(|| io::Error::other("no name is free"))?;
        for (from, to) in files(name).into_iter().zip(files(&free)) {
            if from.exists() {
                fs::rename(from, to)?;
            }
        }
        Ok(free)
    }

    /// Needs no lock, since the file is only ever replaced in one step.
    pub(crate) fn read_echo(&self) -> io::Result<Option<Vec<u8>>> {
        match read_bounded(&self.file(ECHO), MAX_ECHO_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }
}
