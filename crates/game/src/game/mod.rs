//! Answers requests, and commits what they change before it replies.

mod actions;
mod echo_file;
mod hall;
mod play;
mod public_board;
mod queries;
mod rulesets;
mod saving;
mod starting;
mod transfer;
mod watching;

use saving::{Changes, LastCommit};
use transfer::PendingImport;

use crate::active_run::ActiveRun;
use crate::profile::Profile;
use crate::protocol::{Answer, ErrorCode, Failure, Reply, Request, parse};
use crate::replay::Playback;
use crate::ruleset::{RulesStamp, RulesetCache};
use crate::{GameData, Host, HostError};

/// More revisions than any backup is behind by.
const RECOVERY_REVISION_GAP: u64 = 1_000_000;

/// A clone's cost does not grow with the history, so a host may try each request out on one.
#[derive(Clone)]
pub struct Game<H> {
    pub(crate) data: GameData,
    pub(crate) host: H,
    pub(crate) profile: Profile,
    pub(crate) active_run: Option<ActiveRun>,
    /// What the player should be told about this sitting.
    pub(crate) notices: Vec<String>,
    /// What was done about a damaged save in this sitting.
    pub(crate) recovery: Option<String>,
    /// Whether the run has taken a command since the game was opened.
    pub(crate) is_playing: bool,
    /// The replay that was last opened.
    playback: Option<Playback>,
    pending_import: PendingImport,
    last_commit: LastCommit,
    ruleset_cache: RulesetCache,
    /// A ruleset that the profile is known to have a copy of, or to need none.
    stored_ruleset: Option<RulesStamp>,
}

impl<H: Host> Game<H> {
    /// Takes up the profile and the run as they were last committed, and finishes whatever the
    /// end of the last sitting cut short.
    pub fn open(data: GameData, host: H) -> Result<Self, HostError> {
        let last_commit = LastCommit::read(&host)?;
        let mut game = Self {
            data,
            host,
            profile: Profile::default(),
            active_run: None,
            notices: Vec::new(),
            recovery: None,
            is_playing: false,
            playback: None,
            pending_import: PendingImport::default(),
            last_commit,
            ruleset_cache: RulesetCache::default(),
            stored_ruleset: None,
        };
        game.restore()?;
        game.finish_interrupted_work().map_err(|failure| HostError::new(failure.message))?;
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

    /// For a host that has gone back to a backup. Each view carries `explanation`, and the revision
    /// leaps, so that it is not one which an open tab has seen before.
    pub fn note_recovery(&mut self, explanation: String) {
        self.recovery = Some(explanation);
        self.profile.revision += RECOVERY_REVISION_GAP;
        self.try_commit_profile();
    }

    /// What the player should be told about this sitting, as each view carries it.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    pub fn host(&self) -> &H {
        &self.host
    }

    fn handle(&mut self, json: &[u8]) -> Result<Answer, Failure> {
        let (request, revision) = parse(json)?;
        let current = self.profile.revision;
        let stale = revision.filter(|&revision| revision != current);
        let events = match (request, stale) {
            (Request::Query(query), _) => return self.query(query),
            (_, Some(stale)) => {
                let message =
                    format!("The game has moved on: it is at revision {current}, not {stale}.");
                return Err(Failure::new(ErrorCode::StaleRevision, message));
            }
            (Request::Action(action), None) => self.act(action)?,
            (Request::Command(command), None) => {
                self.transact(|game, changes| game.play(command, changes))?
            }
        };
        Ok(Answer { events: Some(events), view: Some(self.view()), ..Answer::default() })
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
