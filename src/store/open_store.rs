//! A game that is open on the data folder: locked, backed up, and restored if it proves damaged.

use std::fs::File;

use anyhow::{Context, ensure};
use bonecrown_game::{Game, GameData, ProfileFile, is_query};
use bonecrown_rules::Text;

use super::backup::Backup;
use super::damage::{DamageReport, is_the_disks_fault};
use super::recovery::Recovery;
use super::{DATABASE, DataFolder, Database, DiskHost};

/// The fields are dropped in order: a last backup, then the database, then the lock.
pub(crate) struct OpenStore {
    backup: Option<Backup>,
    /// None after a recovery that failed half way.
    game: Option<Game<DiskHost>>,
    data: GameData,
    folder: DataFolder,
    damage: DamageReport,
    /// The backup is restored at most once: damage that comes back is in the backup too.
    has_tried_backup: bool,
    _lock: File,
}

impl OpenStore {
    pub(crate) fn open(folder: &DataFolder, data: GameData) -> anyhow::Result<Self> {
        let mut store = Self::locked(folder, data)?;
        store.begin(None)?;
        Ok(store)
    }

    /// Puts the backup in the place of a database in which another command has found damage.
    pub(super) fn restore(folder: &DataFolder, data: GameData, cause: &str) -> anyhow::Result<()> {
        let mut store = Self::locked(folder, data)?;
        let recovery = Recovery::prepare(folder)?;
        ensure!(recovery == Recovery::FromBackup, "there is no sound backup");
        store.begin(Some(recovery.carry_out(folder, cause)?))
    }

    fn locked(folder: &DataFolder, data: GameData) -> anyhow::Result<Self> {
        folder.create()?;
        Ok(Self {
            _lock: folder.lock()?,
            backup: None,
            game: None,
            data,
            folder: folder.clone(),
            damage: DamageReport::default(),
            has_tried_backup: false,
        })
    }

    pub(crate) fn game(&mut self) -> anyhow::Result<&mut Game<DiskHost>> {
        self.game.as_mut().context("the save could not be restored; start the program again")
    }

    /// A command that meets damage fails, since it was meant for the game as it stood.
    pub(crate) fn answer(&mut self, request: &[u8]) -> anyhow::Result<String> {
        let reply = self.game()?.answer(request);
        if self.restore_if_damaged()? && is_query(request) {
            return Ok(self.game()?.answer(request));
        }
        Ok(reply)
    }

    /// Does `work` again if it met damage that has been mended.
    pub(crate) fn with_game<T>(
        &mut self,
        work: impl Fn(&mut Game<DiskHost>) -> T,
    ) -> anyhow::Result<T> {
        let outcome = work(self.game()?);
        Ok(if self.restore_if_damaged()? { work(self.game()?) } else { outcome })
    }

    /// A profile that cannot be repaired is moved aside, so that an import can replace it.
    pub(crate) fn import_profile(&mut self, file: &ProfileFile) -> anyhow::Result<()> {
        let outcome = self.with_game(|game| game.import_profile(file))?;
        let Some(cause) = self.damage.cause().filter(|_| outcome.is_err()).map(String::from) else {
            return Ok(outcome?);
        };
        (self.backup, self.game) = (None, None);
        eprintln!("warning: {}", Recovery::Afresh.carry_out(&self.folder, &cause)?);
        self.begin(None)?;
        Ok(self.game()?.import_profile(file)?)
    }

    /// Start-up reads too little to find damage deep in the history, so any request may. Returns
    /// whether the backup has been restored. With no sound backup, play goes on with the damaged
    /// save.
    fn restore_if_damaged(&mut self) -> anyhow::Result<bool> {
        let Some(cause) = self.damage.cause().filter(|_| !self.has_tried_backup) else {
            return Ok(false);
        };
        self.has_tried_backup = true;
        self.backup = None;
        let Ok(recovery @ Recovery::FromBackup) = Recovery::prepare(&self.folder) else {
            eprintln!("warning: {DATABASE} is damaged ({cause}), and no backup can be restored");
            self.backup = Some(Backup::start(self.folder.clone()));
            return Ok(false);
        };
        self.game = None;
        let found = recovery.carry_out(&self.folder, cause)?;
        self.begin(Some(found)).map(|()| true)
    }

    /// Tries the database, then the backup, then a new profile. `found` describes damage for which
    /// the backup has already been restored.
    fn begin(&mut self, mut found: Option<Text>) -> anyhow::Result<()> {
        let mut recovery = Recovery::FromBackup;
        let mut game = loop {
            let error = match self.open_game() {
                Ok(game) => break game,
                Err(error) => error,
            };
            let Some(cause) = self.damage.cause().filter(|_| recovery != Recovery::Afresh) else {
                return Err(self.explain_open_failure(error));
            };
            let unrestored = || format!("{DATABASE} is damaged ({cause}), and cannot be restored");
            recovery = match found {
                None => Recovery::prepare(&self.folder).with_context(unrestored)?,
                Some(_) => Recovery::Afresh,
            };
            found.get_or_insert(recovery.carry_out(&self.folder, cause).with_context(unrestored)?);
        };
        if let Some(found) = found {
            let explanation = Text::paragraph([found, recovery.outcome()]);
            eprintln!("warning: {explanation}");
            game.explain_recovery(explanation);
            self.has_tried_backup = true;
        }
        self.game = Some(game);
        self.backup = Some(Backup::start(self.folder.clone()));
        Ok(())
    }

    /// Leaves the cause in `damage` if that is why it fails.
    fn open_game(&mut self) -> anyhow::Result<Game<DiskHost>> {
        self.damage = DamageReport::default();
        let database = self.damage.watch(self.folder.open_complete(DATABASE, Database::open))?;
        let host = DiskHost::new(self.folder.clone(), database, self.damage.clone());
        Ok(Game::open(self.data.clone(), host)?)
    }

    fn explain_open_failure(&self, error: anyhow::Error) -> anyhow::Error {
        let is_the_disks_fault = is_the_disks_fault(&error);
        let error = error.context(format!("cannot open {}", self.folder.file(DATABASE).display()));
        if is_the_disks_fault { error.context(self.folder.unwritable()) } else { error }
    }
}
