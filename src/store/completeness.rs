//! Damage that SQLite does not see: a database that is missing, behind, or without a record.

use std::path::Path;

use anyhow::ensure;
use bonecrown_game::Collection;

use super::backup_sync::is_ahead_of;
use super::damage::damage;
use super::{BACKUP, DataFolder, Database};

impl DataFolder {
    /// Opens the database called `name`, unless it lacks something.
    pub(super) fn open_complete(
        &self,
        name: &str,
        open: fn(&Path) -> anyhow::Result<Database>,
    ) -> anyhow::Result<Database> {
        ensure!(self.file(name).exists() || !self.has_profile(), damage("it is missing"));
        // The backup first, so that a game which is running cannot make it the newer of the two.
        let backup = Database::snapshot(&self.file(BACKUP));
        let database = open(&self.file(name))?;
        let is_behind = backup.is_ok_and(|it| is_ahead_of(&it, &database).unwrap_or(false));
        ensure!(!is_behind, damage("it lacks moves that its backup has"));
        // A new profile may be stored alone, but no run is stored without both.
        let has = |collection, id| database.read(collection, id..=id).map(|it| !it.is_empty());
        let is_whole = has(Collection::Profile, 0)? && has(Collection::Run, 0)?;
        ensure!(is_whole || !has(Collection::Setups, 1)?, damage("it lacks a record"));
        Ok(database)
    }
}
