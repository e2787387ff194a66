//! The data folder: an SQLite database, `echo_save.json`, and a lock that admits one game.

mod database;
mod disk_host;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use bonecrown_game::{Game, GameData, MAX_ECHO_BYTES};

use database::Database;
pub(crate) use disk_host::DiskHost;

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

    pub(crate) fn open_game(&self, data: GameData) -> anyhow::Result<Game<DiskHost>> {
        self.create()?;
        let lock = self.lock()?;
        let path = self.0.join(DATABASE);
        let unopened = || format!("cannot open {}", path.display());
        let database = Database::open(&path).with_context(unopened)?;
        Game::open(data, DiskHost::new(self.clone(), database, Some(lock))).with_context(unopened)
    }

    /// For reading finished runs. They never change, so a game may be running on the folder.
    pub(crate) fn open_records(&self) -> anyhow::Result<DiskHost> {
        let path = self.0.join(DATABASE);
        ensure!(path.exists(), "no run has ended yet in the data folder {}", self.0.display());
        let database =
            Database::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(DiskHost::new(self.clone(), database, None))
    }

    /// Where a public board keeps its database, unless it is told of another.
    pub(crate) fn board(&self) -> anyhow::Result<PathBuf> {
        self.create()?;
        Ok(self.0.join(BOARD))
    }

    pub(crate) fn existing_board(&self) -> anyhow::Result<PathBuf> {
        let (path, shown) = (self.0.join(BOARD), self.0.display());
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

    /// The system lets go of the lock however the process ends.
    fn lock(&self) -> anyhow::Result<File> {
        let shown = self.0.display();
        let unwritable = || format!("cannot write to the data folder {shown}");
        let file = File::options()
            .create(true)
            .append(true)
            .open(self.0.join(LOCK))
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

    fn echo_path(&self) -> PathBuf {
        self.0.join(ECHO)
    }

    /// Needs no lock, since the file is only ever replaced in one step.
    pub(crate) fn read_echo(&self) -> io::Result<Option<Vec<u8>>> {
        match read_bounded(&self.echo_path(), MAX_ECHO_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }
}

/// Reads at most one byte past `limit`, so that a huge file is refused without being read.
pub(crate) fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    take_bounded(File::open(path)?, limit)
}

/// As `read_bounded`, for a file that the user named; `-` is stdin.
pub(crate) fn read_input(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    if path == Path::new("-") {
        return take_bounded(io::stdin(), limit).context("cannot read stdin");
    }
    read_bounded(path, limit).with_context(|| format!("cannot read {}", path.display()))
}

fn take_bounded(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
