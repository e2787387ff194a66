//! Counts runs toward the deeds, the difficulty ladder, the challenges and the Codex's marks.

use bonecrown_rules::{Ending, Id, Run, Stage, Upgrade, WareKind};

use super::{Session, SessionEvent};
use crate::content::GameData;
use crate::echo::HallEntry;
use crate::profile::Career;
use crate::run::{ActiveRun, Outcome, RunRecord};
use crate::storage::{Collection, Host, HostError, records};

impl<H: Host> Session<H> {
    /// Goes through the history if there is a deed that it has not been held to, as after an update.
    pub(super) fn count_past_runs(&mut self) -> Result<(), HostError> {
        let (data, profile) = (&self.data, &mut self.profile);
        let Career { deeds, deeds_behind, .. } = &profile.career;
        if data.deeds.iter().all(|it| deeds.contains_key(&it.id) && !deeds_behind.contains(&it.id))
        {
            return Ok(());
        }
        let runs: Vec<RunRecord> =
            records::read_all(&self.host, Collection::History, 1..=profile.runs_started)?;
        let hall: Vec<HallEntry> =
            records::read_all(&self.host, Collection::Hall, 1..=profile.echoes_kept)?;

        let career = &mut profile.career;
        for deed in data.deeds.iter() {
            career.deeds.entry(deed.id).or_default();
            career.deeds_behind.remove(&deed.id);
        }
        for record in &runs {
            count(career, data, &record.outcome);
        }
        // A run that went on into Endless ended with other relics than it won with.
        for relic in hall.iter().flat_map(|entry| &entry.build).flat_map(|build| &build.relics) {
            career.relics_seen.insert(relic.id);
            career.relics_won_with.insert(relic.id);
        }
        Ok(())
    }

    /// At the win and at the end. Tells the player what it has opened.
    pub(super) fn count_run_toward_career(&mut self, active: &mut ActiveRun) {
        let (data, career) = (&self.data, &mut self.profile.career);
        let (before, run) = (career.clone(), &active.run);
        career.deeds_behind.extend(before.deeds.keys().filter(|&&id| !data.deeds.contains(id)));
        count(career, data, &Outcome::ending_as(run, run.ending().unwrap_or(Ending::Victory)));

        for deed in data.deeds.iter().filter(|it| career.has_done(it) && !before.has_done(it)) {
            active.log.deeds.push(deed.id);
            self.pending.events.push(SessionEvent::DeedDone(deed.id));
        }
        let archetype = run.hero().archetype;
        let level = career.open_difficulty(&data.rules, archetype);
        if level > before.open_difficulty(&data.rules, archetype) {
            self.pending.events.push(SessionEvent::DifficultyUnlocked { archetype, level });
        }
    }

    /// Those that are held, or on offer.
    pub(super) fn note_relics_seen(&mut self, run: &Run) {
        let (seen, loot) = (&mut self.profile.career.relics_seen, run.loot());
        seen.extend(run.hero().relics.iter().map(|relic| relic.id));
        seen.extend(loot.offers.first().into_iter().flatten());
        for upgrade in &loot.upgrades {
            if let Upgrade::Relic(id) = *upgrade {
                seen.insert(id);
            }
        }
        let wares = if let Stage::Shop(wares) = run.stage() { &wares[..] } else { &[] };
        for ware in wares {
            if let WareKind::Relic(id) = ware.kind {
                seen.insert(id);
            }
        }
    }

    /// What a new run's start records: the deeds that are done, or `None` if nothing is locked.
    pub(super) fn unlocks(&self) -> Option<Vec<Id>> {
        let career = &self.profile.career;
        let (mut done, waiting): (Vec<_>, Vec<_>) =
            self.data.rules.locks().partition(|&id| career.has_done(&self.data.deeds[id]));
        done.sort();
        done.dedup();
        (!waiting.is_empty() && !career.unlocks_all).then_some(done)
    }
}

fn count(career: &mut Career, data: &GameData, outcome: &Outcome) {
    let relics = outcome.build.relics.iter().map(|relic| relic.id);
    career.relics_seen.extend(relics.clone());
    // A challenge's start would do many a deed by itself.
    if let Some(challenge) = outcome.challenge {
        career.challenges_won.extend(outcome.has_won.then_some(challenge));
        return;
    }

    for deed in data.deeds.iter() {
        // One that is missing stays so, for the history to be gone through.
        if let Some(best) = career.deeds.get_mut(&deed.id) {
            *best = outcome.toward(deed, &data.rules).max(*best);
        }
    }
    if outcome.has_won {
        let best = career.best_wins.entry(outcome.build.archetype).or_default();
        *best = outcome.difficulty.max(*best);
        career.relics_won_with.extend(relics.filter(|_| outcome.cycle == 0));
    }
}
