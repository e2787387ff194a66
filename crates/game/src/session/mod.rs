//! An open profile and its run, with all the code that changes and commits them.

mod achievements;
mod career;
mod echo_file;
mod hall;
mod notices;
mod packs;
mod play;
mod profile;
mod public_board;
mod rulesets;
mod saving;
mod starting;

use bonecrown_rules::{Event, FloorSummary, Id, Text, text};

use notices::Notices;
use saving::{Changes, LastCommit};

use crate::GameData;
use crate::failure::Failure;
use crate::profile::Profile;
use crate::ruleset::{RulesStamp, RulesetCache};
use crate::run::{ActiveRun, RunRecord};
use crate::storage::{Collection, Host, HostError, records};

/// More revisions than any backup is behind by.
const RECOVERY_REVISION_GAP: u64 = 1_000_000;

/// Every change that a request makes goes through [`Session::transact`].
#[derive(Clone)]
pub(crate) struct Session<H> {
    /// `given_data`, with the profile's packs over it.
    pub(crate) data: GameData,
    /// What the game was opened with.
    pub(crate) given_data: GameData,
    pub(crate) host: H,
    pub(crate) profile: Profile,
    pub(crate) active_run: Option<ActiveRun>,
    pub(crate) notices: Notices,
    /// What was done about a damaged save in this session.
    pub(crate) recovery: Option<Text>,
    /// Whether the run has taken a command since the game was opened.
    pub(crate) is_playing: bool,
    pending: Changes,
    last_commit: LastCommit,
    ruleset_cache: RulesetCache,
    /// A ruleset that the profile is known to have a copy of, or to need no copy of.
    stored_ruleset: Option<RulesStamp>,
}

#[derive(Clone)]
pub(crate) enum SessionEvent {
    Run(Event),
    SkillPointsEarned { amount: u32, total: u32 },
    AchievementUnlocked(Id),
    CosmeticUnlocked(Id),
    EchoSaved { name: String, notes: Vec<Text> },
    DeedDone(Id),
    DifficultyUnlocked { archetype: Id, level: u8 },
}

impl<H: Host> Session<H> {
    pub(crate) fn open(data: GameData, host: H) -> Result<Self, HostError> {
        let mut session = Self {
            last_commit: LastCommit::read(&host)?,
            given_data: data.clone(),
            data,
            host,
            profile: Profile::default(),
            active_run: None,
            notices: Notices::default(),
            recovery: None,
            is_playing: false,
            pending: Changes::default(),
            ruleset_cache: RulesetCache::default(),
            stored_ruleset: None,
        };
        session.restore()?;
        session.finish_interrupted_work().map_err(|failure| HostError::new(failure.to_string()))?;
        Ok(session)
    }

    pub(crate) fn note_recovery(&mut self, explanation: Text) {
        self.recovery = Some(explanation);
        self.profile.revision += RECOVERY_REVISION_GAP;
        self.try_commit_profile();
    }

    /// The run that is on, unless it is a duel.
    pub(crate) fn run_in_progress(&self) -> Option<&ActiveRun> {
        self.active_run.as_ref().filter(|it| it.is_on() && !it.run.is_duel())
    }

    pub(crate) fn ended_run(&self, id: u32) -> Result<RunRecord, Failure> {
        let record = records::read(&self.host, Collection::History, id)?;
        record.ok_or_else(|| Failure::illegal(text!("refusal-run-unknown", id)))
    }

    pub(crate) fn floors_of(&self, run: u32) -> Result<Vec<FloorSummary>, HostError> {
        records::read_all(&self.host, Collection::Floors, run..=run)
    }

    pub(crate) fn require_no_run(&self) -> Result<(), Failure> {
        if self.active_run.as_ref().is_some_and(ActiveRun::is_on) {
            return Err(Failure::illegal(text!("refusal-run-on")));
        }
        Ok(())
    }

    pub(crate) fn leave_ended_run(&mut self) -> Result<(), Failure> {
        self.require_no_run().map(|()| self.active_run = None)
    }
}
