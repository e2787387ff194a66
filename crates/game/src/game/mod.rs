//! Answers requests, and commits what they change before it replies.

mod actions;
mod echo_file;
mod outbox;
mod play;
mod queries;
mod rulesets;
mod saving;
mod starting;
mod throne;
mod transfer;
mod watching;

use saving::{Changes, Committed};
use transfer::Incoming;

use crate::journey::Journey;
use crate::profile::Profile;
use crate::protocol::{Answer, Asked, ErrorCode, Failure, Reply, parse};
use crate::replay::Playback;
use crate::ruleset::{RecentRulesets, RulesStamp};
use crate::{GameData, Host, HostError};

/// More revisions than any backup is behind by.
const RECOVERY_LEAP: u64 = 1_000_000;

/// A clone's cost does not grow with the history, so a host may try each request out on one.
#[derive(Clone)]
pub struct Game<H> {
    pub(crate) data: GameData,
    pub(crate) host: H,
    pub(crate) profile: Profile,
    pub(crate) journey: Option<Journey>,
    /// What the player should be told about this sitting.
    pub(crate) notices: Vec<String>,
    /// What was done about a damaged save in this sitting.
    pub(crate) recovery: Option<String>,
    /// Whether the run has taken a command since the game was opened.
    pub(crate) is_playing: bool,
    /// The replay that was last opened.
    playback: Option<Playback>,
    incoming: Incoming,
    committed: Committed,
    recent_rulesets: RecentRulesets,
    /// A ruleset that the profile is known to have a copy of, or to need none.
    kept_ruleset: Option<RulesStamp>,
}

impl<H: Host> Game<H> {
    /// Takes up the profile and the run as they were last committed, and finishes whatever the
    /// end of the last sitting cut short.
    pub fn open(data: GameData, host: H) -> Result<Self, HostError> {
        let committed = Committed::read(&host)?;
        let mut game = Self {
            data,
            host,
            profile: Profile::default(),
            journey: None,
            notices: Vec::new(),
            recovery: None,
            is_playing: false,
            playback: None,
            incoming: Incoming::default(),
            committed,
            recent_rulesets: RecentRulesets::default(),
            kept_ruleset: None,
        };
        game.restore()?;
        game.finish_last_sitting().map_err(|failure| HostError::new(failure.message))?;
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
        self.profile.revision += RECOVERY_LEAP;
        self.try_commit_profile();
    }

    /// What the player should be told about this sitting, as each view carries it.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    pub fn host(&self) -> &H {
        &self.host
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
            (Asked::Action(action), None) => self.act(action)?,
            (Asked::Command(command), None) => {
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
