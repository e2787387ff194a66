//! A game that is open on the data folder: locked, backed up, and restored if it proves damaged.

use std::fs::File;

use anyhow::{Context, ensure};
use bonecrown_game::{Collection, Game, GameData};

use super::backup::Backup;
use super::damage::{Damage, shows_damage};
use super::mirror::is_ahead_of;
use super::recovery::Recovery;
use super::{BACKUP, DATABASE, DataFolder, Database, DiskHost};

/// The fields are dropped in order: a last backup, then the database, then the lock.
pub(crate) struct Sitting {
    backup: Option<Backup>,
    /// None after a recovery that failed half way.
    game: Option<Game<DiskHost>>,
    data: GameData,
    folder: DataFolder,
    damage: Damage,
    /// Once is enough: damage that comes back is in the backup too.
    has_tried_backup: bool,
    _lock: File,
}

impl Sitting {
    pub(crate) fn open(folder: &DataFolder, data: GameData) -> anyhow::Result<Self> {
        folder.create()?;
        let mut sitting = Self {
            _lock: folder.lock()?,
            backup: None,
            game: None,
            data,
            folder: folder.clone(),
            damage: Damage::default(),
            has_tried_backup: false,
        };
        sitting.begin(None)?;
        Ok(sitting)
    }

    pub(crate) fn game(&mut self) -> anyhow::Result<&mut Game<DiskHost>> {
        self.game.as_mut().context("the save could not be restored; start the program again")
    }

    /// Start-up reads too little to find damage deep in the history, so any request may.
    pub(crate) fn answer(&mut self, request: &[u8]) -> anyhow::Result<String> {
        let reply = self.game()?.answer(request);
        if let Some(cause) = self.damage.cause().filter(|_| !self.has_tried_backup) {
            self.recover_in_play(&String::from(cause))?;
        }
        Ok(reply)
    }

    /// With no backup to go to, a save that can still be played is better than a new one.
    fn recover_in_play(&mut self, cause: &str) -> anyhow::Result<()> {
        self.has_tried_backup = true;
        self.backup = None;
        let Ok(recovery @ Recovery::FromBackup) = Recovery::prepare(&self.folder) else {
            eprintln!("warning: {DATABASE} is damaged ({cause}), and no backup can be restored");
            self.backup = Some(Backup::start(self.folder.clone()));
            return Ok(());
        };
        self.game = None;
        let found = recovery.carry_out(&self.folder, cause)?;
        self.begin(Some(found))
    }

    /// Tries the database, then the backup, then a new profile. With `found`, the damage that was
    /// found in the first, it is at the second already.
    fn begin(&mut self, mut found: Option<String>) -> anyhow::Result<()> {
        let mut recovery = Recovery::FromBackup;
        let mut game = loop {
            let error = match self.open_game() {
                Ok(game) => break game,
                Err(error) => error,
            };
            let Some(cause) = self.damage.cause().filter(|_| recovery != Recovery::Afresh) else {
                return Err(self.unopened(error));
            };
            let unrestored = || format!("{DATABASE} is damaged ({cause}), and cannot be restored");
            recovery = match found {
                None => Recovery::prepare(&self.folder).with_context(unrestored)?,
                Some(_) => Recovery::Afresh,
            };
            found.get_or_insert(recovery.carry_out(&self.folder, cause).with_context(unrestored)?);
        };
        if let Some(found) = found {
            let explanation = format!("{found} {}", recovery.outcome());
            eprintln!("warning: {explanation}");
            game.note_recovery(explanation);
            self.has_tried_backup = true;
        }
        self.game = Some(game);
        self.backup = Some(Backup::start(self.folder.clone()));
        Ok(())
    }

    /// Leaves the cause in `damage` if that is why it fails.
    fn open_game(&mut self) -> anyhow::Result<Game<DiskHost>> {
        self.damage = Damage::default();
        let database = self.open_database().inspect_err(|error| {
            if shows_damage(error) || error.is::<Incomplete>() {
                self.damage.note(error);
            }
        })?;
        let host = DiskHost::new(self.folder.clone(), database, self.damage.clone());
        Ok(Game::open(self.data.clone(), host)?)
    }

    fn open_database(&self) -> anyhow::Result<Database> {
        let folder = &self.folder;
        ensure!(folder.has_profile() || !folder.file(BACKUP).exists(), Incomplete("it is missing"));
        let database = Database::open(&folder.file(DATABASE))?;
        let backup = Database::snapshot(&folder.file(BACKUP));
        let is_behind = backup.is_ok_and(|it| is_ahead_of(&it, &database).unwrap_or(false));
        ensure!(!is_behind, Incomplete("it lacks moves that its backup has"));
        // A new profile may be stored alone, but no run is stored without both.
        let has = |collection, id| database.read(collection, id..=id).map(|it| !it.is_empty());
        let is_whole = has(Collection::Profile, 0)? && has(Collection::Run, 0)?;
        ensure!(is_whole || !has(Collection::Setups, 1)?, Incomplete("it lacks a record"));
        Ok(database)
    }

    fn unopened(&self, error: anyhow::Error) -> anyhow::Error {
        let is_the_disks_fault = error.is::<rusqlite::Error>();
        let error = error.context(format!("cannot open {}", self.folder.file(DATABASE).display()));
        if is_the_disks_fault { error.context(self.folder.unwritable()) } else { error }
    }
}

/// Damage that SQLite does not see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Incomplete(&'static str);
