//! Which echo holds the throne, and what the Hall keeps of those before it.

use super::{Changes, Game};
use crate::echo::{HallEntry, HallOrigin, Rival};
use crate::journey::Journey;
use crate::profile::{Throne, Unwritten};
use crate::protocol::{Failure, GameEvent, Happening};
use crate::{Collection, EchoFile, Host, HostError, LoadedEcho, records};

impl<H: Host> Game<H> {
    /// Puts an echo file or share code on the throne, or names every fault and changes nothing.
    /// The echo that it replaces is kept. Returns the new echo's name. If it is stored but its file
    /// cannot be written yet, [`Game::notices`] says so.
    pub fn import_echo(&mut self, bytes: &[u8]) -> Result<String, Vec<String>> {
        let imported = self.transact(|game, changes| game.take_echo(bytes, changes));
        imported.map_err(|failure| failure.faults.unwrap_or_else(|| vec![failure.message]))?;
        let file = self.profile.throne.as_ref().map(|throne| &throne.file);
        Ok(file.map(|file| file.display_name.clone()).unwrap_or_default())
    }

    /// The echo that a new run would meet.
    pub(crate) fn load_echo(&self) -> LoadedEcho {
        LoadedEcho::load(&self.data.rules, self.profile.echo_bytes(&self.host))
    }

    pub(super) fn hall_entry(&self, id: u32) -> Result<HallEntry, Failure> {
        let entry = records::read(&self.host, Collection::Hall, id)?;
        entry.ok_or_else(|| Failure::illegal(format!("The Hall has no echo {id}.")))
    }

    /// The throne, if `file` makes the same Curse as the echo that was last seen on it.
    pub(crate) fn throne_of(&self, file: &EchoFile) -> Option<&Throne> {
        let rules = &self.data.rules;
        self.profile.throne.as_ref().filter(|throne| throne.file.echo(rules) == file.echo(rules))
    }

    /// The Hall's entry for the echo that was loaded; one that got there by hand is added.
    pub(super) fn adopt(
        &mut self,
        file: EchoFile,
        changes: &mut Changes,
    ) -> Result<HallEntry, HostError> {
        let known = self.throne_of(&file);
        let entry = known.map(|throne| records::read(&self.host, Collection::Hall, throne.hall_id));
        if let Some(entry) = entry.transpose()?.flatten() {
            return Ok(entry);
        }
        let entry = self.new_hall_entry(HallOrigin::Found, file.clone());
        self.profile.throne = Some(Throne { hall_id: entry.id, file, unwritten: None });
        changes.keep(&entry);
        Ok(entry)
    }

    pub(super) fn take_echo(&mut self, bytes: &[u8], changes: &mut Changes) -> Result<(), Failure> {
        let file = EchoFile::import(&self.data.rules, bytes).map_err(Failure::invalid_echo)?;
        if let Some(current) = self.load_echo().file {
            self.adopt(current, changes)?;
        }
        let entry = self.new_hall_entry(HallOrigin::Imported, file);
        self.enthrone(&entry, changes);
        Ok(())
    }

    /// The standard run's kill: the winner becomes the next generation.
    pub(super) fn crown(
        &mut self,
        journey: &Journey,
        changes: &mut Changes,
    ) -> Result<(), HostError> {
        let Journey { run, log, .. } = journey;
        let file = EchoFile::of(&run.hero().echo(run.rules()), self.host.now_ms(), log.played_ms);
        let origin = HallOrigin::Won { generation: self.profile.wins, run: log.id };
        let mut heir = self.new_hall_entry(origin, file.clone());
        heir.build = Some(run.hero().build());
        heir.beat = Some(Rival { id: log.echo_id, name: run.coming_echo().0.name.clone() });
        if let Some(mut beaten) = self.echo_fought(journey)? {
            beaten.beaten_by = Some(heir.rival());
            changes.keep(&beaten);
        }
        self.profile.last_win = Some(file);
        self.enthrone(&heir, changes);
        Ok(())
    }

    /// The standard run has ended at the hands of its echo.
    pub(super) fn credit_echo(
        &self,
        journey: &Journey,
        changes: &mut Changes,
    ) -> Result<(), HostError> {
        if let Some(mut victor) = self.echo_fought(journey)? {
            victor.runs_ended += 1;
            changes.keep(&victor);
        }
        Ok(())
    }

    fn echo_fought(&self, journey: &Journey) -> Result<Option<HallEntry>, HostError> {
        journey.log.echo_id.map_or(Ok(None), |id| records::read(&self.host, Collection::Hall, id))
    }

    fn new_hall_entry(&mut self, origin: HallOrigin, file: EchoFile) -> HallEntry {
        self.profile.echoes_kept += 1;
        let id = self.profile.echoes_kept;
        HallEntry { id, origin, file, build: None, beat: None, beaten_by: None, runs_ended: 0 }
    }

    fn enthrone(&mut self, entry: &HallEntry, changes: &mut Changes) {
        let replaces = self.profile.throne.take().map(|throne| throne.file);
        let unwritten = Some(Unwritten { replaces });
        self.profile.imported_echo = None;
        self.profile.throne =
            Some(Throne { hall_id: entry.id, file: entry.file.clone(), unwritten });
        changes.keep(entry);
        changes
            .events
            .push(Happening::Game(GameEvent::EchoSaved { name: entry.file.display_name.clone() }));
    }
}

impl Changes {
    fn keep(&mut self, entry: &HallEntry) {
        self.writes.push(records::write(Collection::Hall.key(entry.id), entry));
    }
}
