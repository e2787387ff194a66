//! Putting the backup in the place of a damaged database. Nothing is ever deleted.

use std::fs::{self, File};
use std::io;

use bonecrown_rules::{Text, text};

use super::damage::shows_damage;
use super::{BACKUP, DATABASE, DataFolder, Database};

/// The temporary name of the backup's copy, until it is complete and flushed.
const STAGED: &str = "profile.restoring.sqlite3";

/// How to recover from a damaged database.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Recovery {
    FromBackup,
    Afresh,
}

impl Recovery {
    /// Does all that needs room on the disk, and leaves the database alone.
    pub(super) fn prepare(folder: &DataFolder) -> anyhow::Result<Self> {
        if !has_sound_backup(folder)? {
            return Ok(Self::Afresh);
        }
        let mut staged = File::create(folder.file(STAGED))?;
        io::copy(&mut File::open(folder.file(BACKUP))?, &mut staged)?;
        staged.sync_all()?;
        Ok(Self::FromBackup)
    }

    /// Returns what was found, for the player. If the process dies on the way, the next start
    /// finds a backup with no database, and restores it.
    pub(super) fn carry_out(self, folder: &DataFolder, cause: &str) -> io::Result<Text> {
        let was_there = folder.has_database();
        let aside = folder.file(&folder.set_aside(DATABASE, "damaged")?);
        match self {
            Self::FromBackup => fs::rename(folder.file(STAGED), folder.file(DATABASE))?,
            Self::Afresh => drop(folder.set_aside(BACKUP, "damaged")?),
        }
        Ok(if was_there {
            text!("recovery-damaged", cause = cause.to_owned(), path = aside.display().to_string())
        } else {
            text!("recovery-missing", path = folder.file(DATABASE).display().to_string())
        })
    }

    pub(super) fn outcome(self) -> Text {
        match self {
            Self::FromBackup => text!("recovery-from-backup"),
            Self::Afresh => text!("recovery-afresh"),
        }
    }
}

/// An error is a backup that cannot be read just now, or is from a newer version.
pub(super) fn has_sound_backup(folder: &DataFolder) -> anyhow::Result<bool> {
    let path = folder.file(BACKUP);
    if !path.exists() {
        return Ok(false);
    }
    let checked = Database::snapshot(&path).and_then(|backup| {
        backup.check_whole()?;
        Ok(backup.newest_row()? > 0)
    });
    checked.or_else(|error| if shows_damage(&error) { Ok(false) } else { Err(error) })
}
