//! Checks that a file keeps the invariants which the game assumes of its own records.

use super::{Contents, RunParts};
use crate::pack::MAX_PACKS;
use crate::profile::KeptPack;
use crate::public_board::{MAX_WAITING, board_address};
use crate::run::{RunLog, SavedActiveRun};
use crate::values::checked_name;

impl Contents {
    pub(super) fn check(&self) -> Result<(), String> {
        self.check_profile()?;
        self.check_hall()?;
        self.check_packs()?;
        let log = self.run.as_ref().map(|saved| self.check_run(saved)).transpose()?.flatten();
        for (id, parts) in (1..).zip(&self.runs) {
            let checked = parts.check(id, log.filter(|log| log.id == id));
            checked.map_err(|fault| format!("In `runs[{}]`, {fault}", id - 1))?;
        }
        for (index, stored) in self.rulesets.iter().enumerate() {
            stored.load().map_err(|fault| format!("In `rulesets[{index}]`, {fault}."))?;
        }
        Ok(())
    }

    fn check_profile(&self) -> Result<(), String> {
        let profile = &self.profile;
        counts("profile.runs_started", profile.runs_started, "runs", self.runs.len())?;
        require(profile.wins <= profile.runs_started, "profile.wins", "is more than the runs")?;
        let has_key = profile.secret.is_some() || self.runs.is_empty();
        require(has_key, "profile.secret", "is missing")?;
        let is_name = |name: &String| checked_name(name).as_ref() == Ok(name);
        require(profile.name.iter().all(is_name), "profile.name", "is not a player's name")?;
        let is_address = board_address(&profile.board).as_ref() == Ok(&profile.board);
        require(is_address, "profile.board", "is not a board's address")?;

        let ended = 1..=self.runs.iter().filter(|run| run.record.is_some()).count();
        let can_be_sent = profile.outbox.iter().all(|&id| ended.contains(&(id as usize)));
        require(can_be_sent, "profile.outbox", "has a run that has not ended")?;
        require(profile.outbox.len() <= MAX_WAITING, "profile.outbox", "has too many runs")
    }

    fn check_hall(&self) -> Result<(), String> {
        let kept = self.profile.echoes_kept;
        counts("profile.echoes_kept", kept, "hall", self.hall.len())?;
        for (id, entry) in (1..).zip(&self.hall) {
            let place = |field| format!("hall[{}].{field}", id - 1);
            require(entry.id == id, &place("id"), "is out of order")?;
            let is_possible = entry.runs_ended <= self.profile.runs_started;
            require(is_possible, &place("runs_ended"), "is more than the runs")?;
            if let Some(field) = entry.build.as_ref().and_then(|build| build.impossible_field()) {
                return Err(impossible(&place("build"), field));
            }
        }
        let is_kept = self.profile.throne.iter().all(|it| (1..=kept).contains(&it.hall_id));
        require(is_kept, "profile.throne.hall_id", "is not in `hall`")
    }

    fn check_packs(&self) -> Result<(), String> {
        let kept = &self.profile.packs;
        counts("profile.packs", kept.len() as u32, "packs", self.packs.len())?;
        require(kept.len() <= MAX_PACKS, "packs", "has too many")?;
        for (index, (pack, files)) in kept.iter().zip(&self.packs).enumerate() {
            let place = format!("packs[{index}]");
            let read = KeptPack::read(files).map_err(|faults| format!("In `{place}`: {faults}"))?;
            require(read.id() == pack.id, &place, "is not the pack that `profile.packs` names")?;
            let is_own = |other: &KeptPack| other.id != pack.id && other.number != pack.number;
            require(kept[..index].iter().all(is_own), &place, "is there twice")?;
        }
        Ok(())
    }

    /// Returns its log if it is on, and so has no record yet.
    fn check_run<'a>(&self, saved: &'a SavedActiveRun) -> Result<Option<&'a RunLog>, String> {
        let SavedActiveRun { run, log } = saved;
        if let Some(field) = run.impossible_field() {
            return Err(impossible("run.run", field));
        }
        let is_latest = log.id > 0 && log.id == self.profile.runs_started;
        let has_its_id = if run.is_duel() { log.id == 0 } else { is_latest };
        require(has_its_id, "run.log.id", "is not the latest run's")?;
        Ok(run.is_on().then_some(log))
    }
}

impl RunParts {
    /// `log` is given for the run that is on.
    fn check(&self, id: u32, log: Option<&RunLog>) -> Result<(), String> {
        let is_own = self.leaderboard.iter().all(|entry| entry.run == id);
        require(is_own, "leaderboard.run", "is another run's")?;
        match (&self.record, log) {
            (Some(record), None) => {
                require(record.id == id, "record.id", "is out of order")?;
                if let Some(field) = record.outcome.build.impossible_field() {
                    return Err(impossible("record.outcome.build", field));
                }
                counts("record.commands", record.commands, "commands", self.commands.len())
            }
            (None, Some(log)) => {
                counts("run.log.commands", log.commands, "commands", self.commands.len())?;
                counts("run.log.floors", log.floors, "floors", self.floors.len())?;
                counts("run.log.checks", log.checks, "checks", self.checks.len())
            }
            (Some(_), Some(_)) => Err("`record` is of a run that is still on.".into()),
            (None, None) => Err("`record` is missing.".into()),
        }
    }
}

fn require(holds: bool, field: &str, problem: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("`{field}` {problem}.")) }
}

fn counts(field: &str, count: u32, list: &str, length: usize) -> Result<(), String> {
    require(count as usize == length, field, &format!("is {count}, but `{list}` has {length}"))
}

fn impossible(place: &str, field: &str) -> String {
    format!("`{place}.{field}` is not what any run could have.")
}
