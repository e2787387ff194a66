//! Putting the backup in the place of a damaged database. Nothing is ever deleted.

use std::fs::{self, File};
use std::io;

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
    pub(super) fn carry_out(self, folder: &DataFolder, cause: &str) -> io::Result<String> {
        let was_there = folder.has_database();
        let aside = folder.file(&folder.set_aside(DATABASE, "damaged")?);
        match self {
            Self::FromBackup => fs::rename(folder.file(STAGED), folder.file(DATABASE))?,
            Self::Afresh => drop(folder.set_aside(BACKUP, "damaged")?),
        }
        Ok(if was_there {
            format!("Your save was damaged ({cause}), and has been moved to {}.", aside.display())
        } else {
            format!("Your save, {}, was missing.", folder.file(DATABASE).display())
        })
    }

    pub(super) fn outcome(self) -> &'static str {
        match self {
            Self::FromBackup => {
                "The last automatic backup has taken its place. While the game runs, that is kept \
                 within a few seconds of your last move."
            }
            Self::Afresh => {
                "There was no sound backup, so this is a new profile. If you have exported yours, \
                 import it in the settings or with `bonecrown profile import`."
            }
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
