//! Reading the records for a command that changes nothing, while a game may be running.

use anyhow::{Context, ensure};
use bonecrown_game::GameData;

use super::damage::DamageReport;
use super::recovery::has_sound_backup;
use super::{BACKUP, DATABASE, DataFolder, Database, DiskHost, OpenStore};

impl DataFolder {
    /// Calls `read` on a snapshot of the records. If they prove damaged, it is tried again on the
    /// backup, which is also put in their place unless the folder is in use.
    pub(crate) fn read<T>(
        &self,
        data: &GameData,
        read: impl Fn(&DiskHost) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        ensure!(self.has_profile(), "the data folder {} has no profile yet", self.0.display());
        let damage = DamageReport::default();
        let outcome = self.read_file(DATABASE, &damage, &read);
        let Some(cause) = damage.cause() else {
            return outcome;
        };
        let unsound = || format!("{DATABASE} is damaged ({cause}), and there is no sound backup");
        ensure!(has_sound_backup(self).with_context(unsound)?, unsound());

        let outcome = self.read_file(BACKUP, &DamageReport::default(), &read);
        if outcome.is_ok() && OpenStore::restore(self, data.clone(), cause).is_err() {
            eprintln!("warning: {DATABASE} is damaged ({cause}), so its backup was read instead.");
        }
        outcome
    }

    fn read_file<T>(
        &self,
        name: &str,
        damage: &DamageReport,
        read: impl Fn(&DiskHost) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let path = self.file(name);
        let database = damage.watch(self.open_complete(name, Database::snapshot));
        let database = database.with_context(|| format!("cannot open {}", path.display()))?;
        read(&DiskHost::new(self.clone(), database, damage.clone()))
    }
}
