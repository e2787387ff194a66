//! One request is one commit, and a commit that fails is undone in memory too.

use std::{mem, slice};

use bonecrown_rules::Command;
use serde::Serialize;

use super::{Session, SessionEvent};
use crate::ProfileFile;
use crate::failure::{ErrorCode, Failure};
use crate::profile::Profile;
use crate::run::{ActiveRun, SavedActiveRun};
use crate::storage::{Collection, Host, HostError, Key, Write, records};
use crate::values::Secret;

/// What the request in hand has done so far. It is empty between requests.
#[derive(Clone, Default)]
pub(super) struct Changes {
    pub(super) events: Vec<SessionEvent>,
    writes: Vec<Write>,
}

impl Changes {
    pub(super) fn write(&mut self, key: Key, data: &impl Serialize) {
        self.writes.push(records::write(key, data));
    }
}

/// The bodies of the two records that every commit writes, to go back to if the next one fails.
#[derive(Clone)]
pub(super) struct LastCommit {
    profile: Option<String>,
    run: Option<String>,
}

impl LastCommit {
    pub(super) fn read(host: &impl Host) -> Result<Self, HostError> {
        let body = |collection| host.read(collection, 0..=0).map(|mut bodies| bodies.pop());
        Ok(Self { profile: body(Collection::Profile)?, run: body(Collection::Run)? })
    }

    fn among(writes: &[Write]) -> Self {
        let body = |collection| {
            writes.iter().rfind(|it| it.key.collection == collection).map(|it| it.body.clone())
        };
        Self { profile: body(Collection::Profile), run: body(Collection::Run) }
    }
}

impl<H: Host> Session<H> {
    /// `change` refuses before it changes anything; only storage can fail after that.
    pub(crate) fn transact(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<Vec<SessionEvent>, Failure> {
        let outcome = change(self);
        let Changes { events, writes } = mem::take(&mut self.pending);
        let outcome = outcome.and_then(|()| {
            self.profile.revision += 1;
            Ok(self.commit(writes)?)
        });
        match &outcome {
            Ok(()) => self.write_echo_file(),
            Err(failure) if failure.code == ErrorCode::StorageFailed => self.restore()?,
            Err(_) => {}
        }
        outcome.map(|()| events)
    }

    fn commit(&mut self, mut writes: Vec<Write>) -> Result<(), HostError> {
        let ruleset = self.active_run.as_ref().map(|active| &active.ruleset);
        let stamp = ruleset.map(|ruleset| ruleset.stamp.clone());
        if let Some(ruleset) = ruleset.filter(|_| stamp != self.stored_ruleset) {
            writes.extend(ruleset.missing_copies(&self.host));
        }
        writes.push(records::write(Collection::Profile.key(0), &self.profile));
        writes.push(self.run_record());
        self.host.commit(&writes)?;
        self.last_commit = LastCommit::among(&writes);
        self.stored_ruleset = stamp;
        Ok(())
    }

    pub(crate) fn import_profile(&mut self, file: &ProfileFile) -> Result<(), HostError> {
        let writes = file.writes(&self.host, &self.profile)?;
        self.host.replace(&writes)?;
        self.last_commit = LastCommit::among(&writes);
        self.notices = Default::default();
        self.is_playing = false;
        self.stored_ruleset = None;
        self.restore()?;
        // The import stands even if this cannot be stored; the next start does it again.
        drop(self.finish_interrupted_work());
        Ok(())
    }

    /// Keeps the stored run until the player plays on, in case its own rules are missing.
    fn run_record(&self) -> Write {
        let key = Collection::Run.key(0);
        match (&self.active_run, &self.last_commit.run) {
            (Some(_), Some(body)) if !self.is_playing => Write { key, body: body.clone() },
            (active, _) => records::write(key, &active.as_ref().map(ActiveRun::save)),
        }
    }

    /// Commits the profile alone. A failure is ignored, since the next command stores it too.
    pub(super) fn try_commit_profile(&mut self) {
        let profile = records::write(Collection::Profile.key(0), &self.profile);
        if self.host.commit(slice::from_ref(&profile)).is_ok() {
            self.last_commit.profile = Some(profile.body);
        }
    }

    /// Resets the profile and the run to the last commit.
    pub(super) fn restore(&mut self) -> Result<(), HostError> {
        let (host, LastCommit { profile, run }) = (&self.host, &self.last_commit);
        let profile = profile.as_deref().map(|it| records::parse(host, Collection::Profile, it));
        let mut profile: Profile = profile.transpose()?.unwrap_or_default();
        let run = run.as_deref().map(|it| records::parse(host, Collection::Run, it));
        let saved: Option<SavedActiveRun> = run.transpose()?.flatten();
        if profile.secret.is_none() {
            let uncommitted = self.profile.secret.clone();
            profile.secret = Some(uncommitted.map_or_else(|| Secret::draw(&mut self.host), Ok)?);
        }
        self.profile = profile;
        self.restore_packs();
        // A damaged record must not keep the game shut. It is tried again at the next start.
        drop(self.count_past_runs());
        self.active_run = saved.map(|saved| self.resume(saved)).transpose()?;
        Ok(())
    }

    /// Writes a pending echo file. With `resume_after_force_quit` off, also ends a run that was on.
    pub(super) fn finish_interrupted_work(&mut self) -> Result<(), Failure> {
        self.write_echo_file();
        let is_lost =
            |it: &&mut ActiveRun| it.is_on() && !it.run.rules().resumes_after_force_quit();
        if let Some(active) = self.active_run.as_mut().filter(is_lost) {
            active.log.was_interrupted = true;
            self.transact(|session| session.play(Command::Abandon))?;
        }
        Ok(())
    }
}
