//! Changes to the throne (the echo that new runs meet) and to the Hall of past echoes.

use bonecrown_rules::{Echo, Text, text};

use super::{Session, SessionEvent};
use crate::echo::{EchoFile, HallEntry, HallOrigin, ImportedEcho, LoadedEcho, Rival};
use crate::failure::Failure;
use crate::profile::{PendingWrite, Throne};
use crate::run::ActiveRun;
use crate::storage::{Collection, Host, HostError, records};

impl<H: Host> Session<H> {
    /// While a run is on, what to tell a player who changes the echo on the throne.
    pub(crate) fn throne_delay(&self) -> Option<Text> {
        let active = self.run_in_progress()?;
        let may_crown = !active.run.has_won() && active.has_stakes();
        Some(text!("notice-throne-delay", may_crown))
    }

    /// The echo that a new run would meet.
    pub(crate) fn load_echo(&self) -> LoadedEcho {
        LoadedEcho::load(&self.data.rules, self.profile.echo_bytes(&self.host))
    }

    pub(crate) fn hall_entry(&self, id: u32) -> Result<HallEntry, Failure> {
        let entry = records::read(&self.host, Collection::Hall, id)?;
        entry.ok_or_else(|| Failure::illegal(text!("refusal-echo-unknown", id)))
    }

    pub(crate) fn require_playable(&self, file: &EchoFile) -> Result<Echo, Failure> {
        let echo = file.echo(&self.data.rules);
        echo.ok_or_else(|| Failure::illegal(text!("refusal-echo-archetype")))
    }

    /// The throne, if `file` makes the same Curse as the echo that was last seen on it.
    pub(crate) fn throne_of(&self, file: &EchoFile) -> Option<&Throne> {
        let rules = &self.data.rules;
        self.profile.throne.as_ref().filter(|throne| throne.file.echo(rules) == file.echo(rules))
    }

    /// The Hall's entry for the loaded echo. A file that was placed or edited by hand gets one.
    pub(super) fn ensure_in_hall(&mut self, file: EchoFile) -> Result<HallEntry, HostError> {
        let known = self.throne_of(&file);
        let entry = known.map(|throne| records::read(&self.host, Collection::Hall, throne.hall_id));
        if let Some(entry) = entry.transpose()?.flatten() {
            return Ok(entry);
        }
        let entry = self.foreign_entry(HallOrigin::Found, file.clone())?;
        self.profile.throne = Some(Throne { hall_id: entry.id, file, unwritten: None });
        self.store_in_hall(&entry);
        Ok(entry)
    }

    pub(crate) fn enthrone_import(&mut self, echo: ImportedEcho) -> Result<(), Failure> {
        self.keep_reigning_echo()?;
        let entry = self.foreign_entry(HallOrigin::Imported, echo.file)?;
        self.enthrone_by_choice(&entry, echo.warnings);
        Ok(())
    }

    pub(crate) fn restore_echo(&mut self, id: u32) -> Result<(), Failure> {
        let entry = self.hall_entry(id)?;
        self.require_playable(&entry.file)?;
        self.keep_reigning_echo()?;
        self.enthrone_by_choice(&entry, Vec::new());
        Ok(())
    }

    /// Adds the current echo to the Hall before it is replaced, if it was placed by hand.
    fn keep_reigning_echo(&mut self) -> Result<(), HostError> {
        if let Some(reigning) = self.load_echo().file {
            self.ensure_in_hall(reigning)?;
        }
        Ok(())
    }

    /// A new entry for an imported or found echo. If its build matches one of the player's wins, it
    /// counts as theirs. Names are ignored, since a board renames the echoes that it shares.
    fn foreign_entry(
        &mut self,
        origin: HallOrigin,
        file: EchoFile,
    ) -> Result<HallEntry, HostError> {
        let hall: Vec<HallEntry> =
            records::read_all(&self.host, Collection::Hall, 1..=self.profile.echoes_kept)?;
        let alike = hall.iter().filter(|entry| entry.file.has_build_of(&file));
        let copy_of = alike.filter_map(HallEntry::generation).max();
        Ok(HallEntry { copy_of, ..self.new_hall_entry(origin, file) })
    }

    /// Puts the build that has just won the standard run on the throne.
    pub(super) fn record_win(&mut self, active: &ActiveRun) -> Result<(), HostError> {
        let ActiveRun { run, log, .. } = active;
        let file = EchoFile::of(&run.hero().echo(run.rules()), self.host.now_ms(), log.played_ms);
        let file = file.made_with(&log.provenance.packs);
        let origin = HallOrigin::Won { generation: self.profile.wins, run: log.id };
        let mut winner = self.new_hall_entry(origin, file.clone());
        winner.build = Some(run.hero().build());
        winner.difficulty = run.difficulty();
        winner.beat = Some(Rival { id: log.echo_id, name: run.coming_echo().0.name.clone() });
        if let Some(mut beaten) = self.echo_fought(active)? {
            beaten.beaten_by = Some(Rival { id: Some(winner.id), name: file.display_name.clone() });
            self.store_in_hall(&beaten);
        }
        self.profile.last_win = Some(file);
        self.enthrone(&winner, Vec::new());
        Ok(())
    }

    /// Notes in the Hall that the run's echo has killed the player.
    pub(super) fn count_loss_to_echo(&mut self, active: &ActiveRun) -> Result<(), HostError> {
        if let Some(mut victor) = self.echo_fought(active)? {
            victor.runs_ended += 1;
            self.store_in_hall(&victor);
        }
        Ok(())
    }

    fn echo_fought(&self, active: &ActiveRun) -> Result<Option<HallEntry>, HostError> {
        active.log.echo_id.map_or(Ok(None), |id| records::read(&self.host, Collection::Hall, id))
    }

    fn new_hall_entry(&mut self, origin: HallOrigin, file: EchoFile) -> HallEntry {
        self.profile.echoes_kept += 1;
        let id = self.profile.echoes_kept;
        HallEntry {
            id,
            origin,
            file,
            build: None,
            beat: None,
            beaten_by: None,
            runs_ended: 0,
            copy_of: None,
            difficulty: 0,
        }
    }

    fn store_in_hall(&mut self, entry: &HallEntry) {
        self.pending.write(Collection::Hall.key(entry.id), entry);
    }

    fn enthrone_by_choice(&mut self, entry: &HallEntry, mut notes: Vec<Text>) {
        notes.extend(self.throne_delay());
        self.enthrone(entry, notes);
    }

    fn enthrone(&mut self, entry: &HallEntry, notes: Vec<Text>) {
        let replaces = self.profile.throne.take().map(|throne| throne.file);
        let unwritten = Some(PendingWrite { replaces });
        self.profile.imported_echo = None;
        self.profile.throne =
            Some(Throne { hall_id: entry.id, file: entry.file.clone(), unwritten });
        self.store_in_hall(entry);
        let name = entry.file.display_name.clone();
        self.pending.events.push(SessionEvent::EchoSaved { name, notes });
    }
}
