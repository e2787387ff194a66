//! Which ruleset a run is played and shown under. It finishes under the one that it began with,
//! unless the player moves it.

use std::sync::Arc;

use bonecrown_rules::{Rules, Run, Text, text};

use super::Session;
use crate::failure::Failure;
use crate::ruleset::{Fingerprint, RulesStamp, Ruleset};
use crate::run::{ActiveRun, SavedActiveRun};
use crate::{Host, HostError};

impl<H: Host> Session<H> {
    pub(crate) fn ruleset(&self, stamp: &RulesStamp) -> Result<Option<Arc<Ruleset>>, HostError> {
        self.ruleset_cache.of_stamp(&self.data.registry, &self.host, stamp)
    }

    pub(crate) fn find_ruleset(&self, fingerprint: Fingerprint) -> Result<Arc<Ruleset>, Failure> {
        let found = self.ruleset_cache.find(&self.data.registry, &self.host, fingerprint)?;
        found.ok_or_else(|| {
            Failure::illegal(text!(
                "refusal-ruleset-unknown",
                fingerprint = fingerprint.to_string()
            ))
        })
    }

    /// The rules that name and describe a past run: its own if known, or else the current ones.
    pub(crate) fn rules_to_show(&self, stamp: &RulesStamp) -> Arc<Rules> {
        let own = self.ruleset(stamp).ok().flatten();
        Arc::clone(&own.as_ref().unwrap_or(self.data.current()).rules)
    }

    pub(super) fn resume(&mut self, mut saved: SavedActiveRun) -> Result<ActiveRun, HostError> {
        if let Some(own) = self.ruleset(saved.log.provenance.last_rules())? {
            return Ok(self.resume_under(own, saved));
        }
        let current = Arc::clone(self.data.current());
        if saved.run.is_on() {
            saved.log.provenance.move_to(&current);
            self.notices.add(text!("notice-lost-rules"));
        }
        Ok(self.resume_under(current, saved))
    }

    fn resume_under(&mut self, ruleset: Arc<Ruleset>, saved: SavedActiveRun) -> ActiveRun {
        let (run, missing) = Run::resume(Arc::clone(&ruleset.rules), saved.run);
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|id| id.as_str()).collect();
            let names = names.join(", ");
            self.notices.add(text!("notice-content-lacking", names));
        }
        ActiveRun { run, ruleset, log: saved.log }
    }

    /// The run that is on, if its ruleset is not the current one. A duel keeps its build's.
    fn outdated_run(&self) -> Option<&ActiveRun> {
        let current = &self.data.current().stamp;
        let run = self.active_run.as_ref().filter(|it| it.is_on() && !it.run.is_duel());
        run.filter(|it| it.ruleset.stamp != *current)
    }

    /// Shown until the run takes its next command.
    pub(crate) fn newer_rules_notice(&self) -> Option<Text> {
        let current = self.data.current().stamp.fingerprint;
        let is_news = self.outdated_run()?.log.declined_rules != Some(current);
        is_news.then(|| text!("notice-newer-rules"))
    }

    pub(super) fn note_declined_rules(&self, active: &mut ActiveRun) {
        let current = self.data.current().stamp.fingerprint;
        active.log.declined_rules = Some(current).filter(|&it| !active.ruleset.has_fingerprint(it));
    }

    pub(crate) fn move_warning(&self) -> Option<Text> {
        self.outdated_run().map(|_| text!("notice-move-warning"))
    }

    pub(crate) fn move_run(&mut self) -> Result<(), Failure> {
        let outdated = self.outdated_run().map(ActiveRun::save);
        let mut saved =
            outdated.ok_or_else(|| Failure::illegal(text!("refusal-nothing-to-move")))?;
        let current = Arc::clone(self.data.current());
        saved.log.provenance.move_to(&current);
        self.active_run = Some(self.resume_under(current, saved));
        self.is_playing = true;
        Ok(())
    }
}
