//! The player's stored profile.

mod career;
mod packs;
mod progress;

use std::collections::BTreeMap;

use bonecrown_rules::{Amount, Id, Rules, Text, phrase};
use serde::{Deserialize, Serialize};

pub(crate) use career::Career;
pub(crate) use packs::{KeptPack, PackFiles};
pub(crate) use progress::{DailyResult, Progress, ProgressStep};

use crate::content::CosmeticKind;
use crate::ruleset::Fingerprint;
use crate::storage::{Collection, Host, HostError, records};
use crate::values::{PlayerKey, Secret};
use crate::{Day, EchoFile, LoadedEcho};

/// The player's progress across runs. Its size does not grow with the number of runs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// Rises with each accepted command.
    pub(crate) revision: u64,
    pub(crate) name: Option<String>,
    /// The total ever earned, spent or not.
    pub(crate) skill_points: u32,
    pub(crate) skills: Vec<Id>,
    /// Also the id of the latest run.
    pub(crate) runs_started: u32,
    pub(crate) wins: u32,
    pub(crate) best_cycle: u32,
    pub(crate) has_answered_endless_prompt: bool,
    pub(crate) achievements: BTreeMap<Id, Progress>,
    pub(crate) cosmetics: Vec<Id>,
    pub(crate) worn: BTreeMap<CosmeticKind, Id>,
    /// Also the id of the newest echo in the Hall.
    pub(crate) echoes_kept: u32,
    /// The Hall's entry for the echo last seen in, or sent to, `echo_save.json`.
    pub(crate) throne: Option<Throne>,
    /// The player's own latest win, whatever has been imported since.
    pub(crate) last_win: Option<EchoFile>,
    /// Drawn when a game first opens, and stored with its first command.
    pub(crate) secret: Option<Secret>,
    /// Of the latest day on which a daily run was played.
    pub(crate) daily: Option<DailyResult>,
    /// The ruleset of `daily`. The first release did not note it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) daily_rules: Option<Fingerprint>,
    /// The address of the public board; empty for none.
    pub(crate) board: String,
    /// The runs that wait to be sent to it.
    pub(crate) outbox: Vec<u32>,
    /// How many times a profile has been imported here.
    pub(crate) imports: u32,
    /// Set from an import's commit until `echo_save.json` is known to be the imported profile's.
    pub(crate) imported_echo: Option<PendingEchoText>,
    pub(crate) career: Career,
    /// In the order in which they apply.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) packs: Vec<KeptPack>,
    /// Rises whenever they change.
    pub(crate) pack_changes: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PendingEchoText {
    /// None for a profile that has no echo.
    pub(crate) text: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Throne {
    pub(crate) hall_id: u32,
    pub(crate) file: EchoFile,
    /// Set from the commit until `echo_save.json` is known to hold `file`.
    pub(crate) unwritten: Option<PendingWrite>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PendingWrite {
    /// The echo that may be overwritten, since the Hall has it.
    pub(crate) replaces: Option<EchoFile>,
}

impl Profile {
    /// Under other rules the daily run is another run.
    pub(crate) fn daily_under(&self, rules: Fingerprint) -> Option<DailyResult> {
        self.daily.filter(|_| self.daily_rules.is_none_or(|own| own == rules))
    }

    pub(crate) fn note_daily(&mut self, day: Day, rules: Fingerprint, run: u32, score: Amount) {
        self.daily = Some(DailyResult::after(self.daily_under(rules), day, run, score));
        self.daily_rules = Some(rules);
    }
    /// As last committed.
    pub(crate) fn load(host: &impl Host) -> Result<Self, HostError> {
        Ok(records::read(host, Collection::Profile, 0)?.unwrap_or_default())
    }

    /// The bytes of `echo_save.json`, or those that have been committed and are yet to reach it.
    pub(crate) fn echo_bytes(&self, host: &impl Host) -> Result<Option<Vec<u8>>, HostError> {
        match (&self.imported_echo, &self.throne) {
            (Some(PendingEchoText { text }), _) => Ok(text.clone().map(String::into_bytes)),
            (_, Some(Throne { file, unwritten: Some(_), .. })) => Ok(Some(file.to_json().into())),
            _ => host.read_echo(),
        }
    }

    pub(crate) fn key(&self) -> Result<PlayerKey, HostError> {
        let key = self.secret.as_ref().map(Secret::key);
        key.ok_or_else(|| HostError::new("the profile has no key"))
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(NAMELESS)
    }

    pub(crate) fn has_achieved(&self, achievement: Id) -> bool {
        self.achievements.get(&achievement).is_some_and(|progress| progress.unlocked_at.is_some())
    }
}

/// The echo that a new run would meet, even if its file is not written yet. It only reads, so a
/// game may be open.
pub fn reigning_echo(rules: &Rules, host: &impl Host) -> Result<LoadedEcho, HostError> {
    Ok(LoadedEcho::load(rules, Profile::load(host)?.echo_bytes(host)))
}

/// Stored with the runs of a player who has not chosen a name.
const NAMELESS: &str = phrase("Nameless");

/// A name that a player chose is never translated.
pub(crate) fn shown_name(name: &str) -> Text {
    if name == NAMELESS { Text::named(name) } else { name.to_owned().into() }
}
