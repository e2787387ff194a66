//! Answers requests, and commits what they change before it replies.

mod actions;
mod outbox;
mod play;
mod queries;
mod throne;
mod watching;

use std::sync::Arc;

use bonecrown_rules::{Command, Run};

use crate::identity::Secret;
use crate::journey::{Journey, SavedJourney};
use crate::profile::Profile;
use crate::protocol::{Answer, Asked, ErrorCode, Failure, Happening, Reply, parse};
use crate::replay::Playback;
use crate::{Collection, GameData, Host, HostError, Write, records};

pub struct Game<H> {
    pub(crate) data: GameData,
    pub(crate) host: H,
    pub(crate) profile: Profile,
    pub(crate) journey: Option<Journey>,
    /// What the player should be told about this sitting.
    pub(crate) notices: Vec<String>,
    /// Whether the run has taken a command since the game was opened.
    pub(crate) is_playing: bool,
    /// The replay that was last opened.
    playback: Option<Playback>,
    /// The bodies of the profile and the run as last committed, to go back to if a commit fails.
    committed: [Option<String>; 2],
}

/// What one request has done so far.
#[derive(Default)]
struct Changes {
    events: Vec<Happening>,
    writes: Vec<Write>,
}

impl<H: Host> Game<H> {
    /// Takes up the profile and the run as they were last committed, and finishes whatever the
    /// end of the last sitting cut short.
    pub fn open(data: GameData, host: H) -> Result<Self, HostError> {
        let latest = |collection| host.read(collection, 0..=0).map(|mut bodies| bodies.pop());
        let committed = [latest(Collection::Profile)?, latest(Collection::Run)?];
        let mut game = Self {
            data,
            host,
            profile: Profile::default(),
            journey: None,
            notices: Vec::new(),
            is_playing: false,
            playback: None,
            committed,
        };
        game.restore()?;
        game.write_throne();
        game.end_force_quit_run().map_err(|failure| HostError(failure.message))?;
        Ok(game)
    }

    /// The reply to one request, both as JSON. A refused request changes nothing.
    pub fn answer(&mut self, request: impl AsRef<[u8]>) -> String {
        let answer = self.handle(request.as_ref()).unwrap_or_else(|failure| {
            let is_stale = failure.code == ErrorCode::StaleRevision;
            let view = is_stale.then(|| self.view());
            Answer { error: Some(failure), view, ..Answer::default() }
        });
        let reply = Reply { ok: answer.error.is_none(), revision: self.profile.revision, answer };
        serde_json::to_string(&reply).expect("a reply is plain data")
    }

    pub fn into_host(self) -> H {
        self.host
    }

    fn handle(&mut self, request: &[u8]) -> Result<Answer, Failure> {
        let (asked, revision) = parse(request)?;
        let current = self.profile.revision;
        let stale = revision.filter(|&revision| revision != current);
        let events = match (asked, stale) {
            (Asked::Query(query), _) => return self.query(query),
            (_, Some(stale)) => {
                let message =
                    format!("The game has moved on: it is at revision {current}, not {stale}.");
                return Err(Failure::new(ErrorCode::StaleRevision, message));
            }
            (Asked::Action(action), None) => {
                self.transact(|game, changes| game.act(action, changes))?
            }
            (Asked::Command(command), None) => {
                self.transact(|game, changes| game.play(command, changes))?
            }
        };
        Ok(Answer { events: Some(events), view: Some(self.view()), ..Answer::default() })
    }

    /// `change` refuses before it changes anything; only storage can fail after that.
    fn transact(
        &mut self,
        change: impl FnOnce(&mut Self, &mut Changes) -> Result<(), Failure>,
    ) -> Result<Vec<Happening>, Failure> {
        let mut changes = Changes::default();
        let outcome = change(self, &mut changes).and_then(|()| {
            self.profile.revision += 1;
            Ok(self.commit(changes.writes)?)
        });
        match outcome {
            Ok(()) => self.write_throne(),
            Err(failure) if failure.code == ErrorCode::StorageFailed => {
                self.restore()?;
                return Err(failure);
            }
            Err(failure) => return Err(failure),
        }
        Ok(changes.events)
    }

    fn commit(&mut self, mut writes: Vec<Write>) -> Result<(), HostError> {
        let profile = records::write(Collection::Profile.key(0), &self.profile);
        let run = records::write(Collection::Run.key(0), &self.journey.as_ref().map(Journey::save));
        let bodies = [Some(profile.body.clone()), Some(run.body.clone())];
        writes.extend([profile, run]);
        self.host.commit(&writes)?;
        self.committed = bodies;
        Ok(())
    }

    fn restore(&mut self) -> Result<(), HostError> {
        let [profile, run] = &self.committed;
        let profile = profile.as_deref().map(|body| records::parse(Collection::Profile, body));
        let run = run.as_deref().map(|body| records::parse(Collection::Run, body));
        let mut profile: Profile = profile.transpose()?.unwrap_or_default();
        if profile.secret.is_none() {
            let uncommitted = self.profile.secret.clone();
            profile.secret = Some(uncommitted.map_or_else(|| Secret::draw(&mut self.host), Ok)?);
        }
        self.profile = profile;
        let saved: Option<SavedJourney> = run.transpose()?.flatten();
        self.journey = saved.map(|saved| self.resume(saved));
        Ok(())
    }

    fn resume(&mut self, saved: SavedJourney) -> Journey {
        let (run, missing) = Run::resume(Arc::clone(&self.data.rules), saved.run);
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|id| id.as_str()).collect();
            self.notify(format!(
                "These rules lack {}, so the run goes on without.",
                names.join(", ")
            ));
        }
        let mut journey = Journey { run, log: saved.log };
        if journey.is_on() && journey.log.provenance.rules != self.data.stamp {
            journey.log.provenance.has_mixed_rules = true;
        }
        journey
    }

    /// With `resume_after_force_quit` off, a run that was on when the program stopped is over.
    fn end_force_quit_run(&mut self) -> Result<(), Failure> {
        let resumes = self.data.rules.resumes_after_force_quit();
        if let Some(journey) = self.journey.as_mut().filter(|journey| journey.is_on() && !resumes) {
            journey.log.was_interrupted = true;
            self.transact(|game, changes| game.play(Command::Abandon, changes))?;
        }
        Ok(())
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
