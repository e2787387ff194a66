//! The automatic backup: a second database, which a thread keeps a few seconds behind the first.
//! Only the rows that have changed are copied, so its cost does not grow with the history.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backup_sync::{copy_changes, is_earlier_copy_of};
use super::damage::shows_damage;
use super::{BACKUP, DATABASE, DataFolder, Database};

const INTERVAL: Duration = Duration::from_secs(5);
/// Updates the backup at the start, after every interval, and when it is dropped.
pub(super) struct Backup(Option<(Sender<()>, JoinHandle<()>)>);

impl Backup {
    pub(super) fn start(folder: DataFolder) -> Self {
        let (running, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut worker = BackupWorker { folder, copied: 0, has_warned: false };
            worker.update();
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                worker.update();
            }
            worker.update();
        });
        Self(Some((running, thread)))
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            drop(thread.join());
        }
    }
}

struct BackupWorker {
    folder: DataFolder,
    /// The newest row that the backup is known to have.
    copied: i64,
    has_warned: bool,
}

impl BackupWorker {
    /// A failure does not stop the game. It is reported once, until the backup works again.
    fn update(&mut self) {
        let outcome = self.catch_up();
        if let (Err(error), false) = (&outcome, self.has_warned) {
            eprintln!("warning: cannot bring {BACKUP} up to date: {error:#}");
        }
        self.has_warned = outcome.is_err();
    }

    fn catch_up(&mut self) -> anyhow::Result<()> {
        let source = Database::snapshot(&self.folder.file(DATABASE))?;
        let newest = source.newest_row()?;
        if newest != self.copied {
            copy_changes(&source, &self.backup_of(&source)?)?;
            self.copied = newest;
        }
        Ok(())
    }

    /// Opens the backup. If it is damaged or of another database, it is moved aside for a new one.
    fn backup_of(&self, source: &Database) -> anyhow::Result<Database> {
        let path = self.folder.file(BACKUP);
        let opened = Database::open_backup(&path).and_then(|it| Ok((it.newest_row()?, it)));
        match opened {
            Ok((copied, backup)) if is_earlier_copy_of(source, &backup, copied)? => {
                return Ok(backup);
            }
            Err(error) if !shows_damage(&error) => return Err(error),
            unfit => drop(unfit),
        }
        self.folder.set_aside(BACKUP, "kept")?;
        Database::open_backup(&path)
    }
}
