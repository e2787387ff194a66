//! The starting conditions of a run, and which of them a game could have given it.

use std::sync::Arc;

use bonecrown_rules::{Echo, Event, Id, Rules, Run, Setup, SetupError};
use serde::{Deserialize, Serialize};

use crate::storage::{Collection, Host, HostError, records};
use crate::values::{Day, PlayerKey, PublicKey, digest, is_zero};
use crate::{EchoFile, ImportedEcho};

/// All that a run depends on besides the rules and its commands, and where its seed came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub(crate) seed: String,
    pub(crate) origin: SeedOrigin,
    pub(crate) archetype: Id,
    pub(crate) skills: Vec<Id>,
    pub(crate) echo: Option<Echo>,
    pub(crate) last_win: Option<Echo>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) difficulty: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<Id>,
    /// The deeds whose content could be offered; with `None`, all of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unlocks: Option<Vec<Id>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SeedOrigin {
    #[default]
    Chosen,
    /// The seed is a hash of the two, so the run cannot be claimed with another key.
    Drawn {
        player: PublicKey,
        #[serde(with = "hex")]
        nonce: [u8; 8],
    },
    Daily {
        day: Day,
    },
}

impl SeedOrigin {
    pub(crate) fn day(self) -> Option<Day> {
        match self {
            Self::Daily { day } => Some(day),
            _ => None,
        }
    }
}

impl Start {
    /// A run with no skills or echoes that `key` can have ranked. Each nonce gives another seed.
    pub fn drawn(archetype: Id, key: &PlayerKey, nonce: u64) -> Self {
        let (player, nonce) = (key.public(), nonce.to_be_bytes());
        Self::bare(archetype, drawn_seed(player, nonce), SeedOrigin::Drawn { player, nonce })
    }

    pub fn at_difficulty(self, difficulty: u8) -> Self {
        Self { difficulty, ..self }
    }

    pub(crate) fn bare(archetype: Id, seed: String, origin: SeedOrigin) -> Self {
        Self {
            seed,
            origin,
            archetype,
            skills: Vec::new(),
            echo: None,
            last_win: None,
            difficulty: 0,
            challenge: None,
            unlocks: None,
        }
    }

    pub(crate) fn load(host: &impl Host, run: u32) -> Result<Self, HostError> {
        let start = records::read(host, Collection::Setups, run)?;
        start.ok_or_else(|| records::damage(host, format!("the start of run {run} is lost")))
    }

    pub(crate) fn begin(
        &self,
        rules: &Arc<Rules>,
        events: Option<&mut Vec<Event>>,
    ) -> Result<Run, SetupError> {
        let mut setup = Setup::new(self.archetype, self.seed.clone());
        setup.skills.clone_from(&self.skills);
        setup.echo.clone_from(&self.echo);
        setup.last_win.clone_from(&self.last_win);
        setup.difficulty = self.difficulty;
        setup.challenge = self.challenge;
        setup.unlocks.clone_from(&self.unlocks);
        Run::start(Arc::clone(rules), setup, events)
    }

    pub(crate) fn without_names(&self) -> Self {
        let mut start = self.clone();
        for echo in [&mut start.echo, &mut start.last_win].into_iter().flatten() {
            echo.name.clear();
        }
        start
    }

    /// For a daily run, takes the echo's name from `rules`. Any other start is unchanged.
    pub(crate) fn with_wording_of(&self, rules: &Rules) -> Self {
        self.origin.day().map_or_else(|| self.clone(), |day| Self::daily(rules, day))
    }

    /// Why no game could have produced this start. `begin` checks the rest.
    pub(crate) fn fault(&self, rules: &Rules) -> Option<String> {
        match self.origin {
            SeedOrigin::Daily { day } => {
                let is_true = self.without_names() == Self::daily(rules, day).without_names();
                return (!is_true).then(|| format!("`start` is not the daily run of {day}."));
            }
            SeedOrigin::Drawn { player, nonce } if self.seed != drawn_seed(player, nonce) => {
                return Some("`start.seed` does not come from its key and nonce.".into());
            }
            _ => {}
        }
        if let Some(challenge) = self.challenge.and_then(|id| rules.challenges.get(id)) {
            let bare = Self::bare(challenge.archetype, self.seed.clone(), self.origin);
            let is_true = *self == Self { challenge: self.challenge, ..bare };
            return (!is_true).then(|| format!("`start` is not that of {}.", challenge.name));
        }
        if self.skills.len() > rules.skills.iter().len() {
            return Some("`start.skills` has more skills than there are.".into());
        }
        let unlocks = self.unlocks.as_deref().unwrap_or_default();
        let is_known = |&id: &Id| rules.locks().any(|lock| lock == id);
        if !unlocks.is_sorted_by(|one, next| one < next) || !unlocks.iter().all(is_known) {
            return Some("`start.unlocks` is not a sorted list of these rules' deeds.".into());
        }
        let mut echoes = [("echo", &self.echo), ("last_win", &self.last_win)].into_iter();
        echoes.find_map(|(field, echo)| {
            let is_possible = fits_a_file(rules, echo.as_ref()?);
            (!is_possible).then(|| format!("`start.{field}` is more than an echo file can hold."))
        })
    }
}

fn drawn_seed(player: PublicKey, nonce: [u8; 8]) -> String {
    hex::encode(digest::of::<8>("seed", &(player, hex::encode(nonce))))
}

fn fits_a_file(rules: &Rules, echo: &Echo) -> bool {
    let imported = ImportedEcho::read(rules, EchoFile::of(echo, 0, 0).to_json().as_bytes());
    imported.ok().and_then(|it| it.file.echo(rules)).as_ref() == Some(echo)
}
