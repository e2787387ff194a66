//! A replay with a player's name, signed, and its verification by a board.

use std::sync::Arc;

use bonecrown_rules::{Correction, Id, Rules, Run, text};
use serde::{Deserialize, Serialize};

use super::{CHALLENGE, CHOSEN_SEED, MIXED_RULES, why_unranked};
use crate::content::{CosmeticKind, GameData};
use crate::decode::{FileKind, decode_text, parse_file, parse_json, unfenced};
use crate::pack::PackLabel;
use crate::profile::Profile;
use crate::replay::{Replay, ReplayHeader};
use crate::ruleset::{RulesStamp, Ruleset};
use crate::run::{Outcome, RunRecord, SeedOrigin};
use crate::values::{Day, PlayerKey, PublicKey, Signature, checked_name, digest};
use crate::{EchoFile, Host, HostError};

/// What a public board takes. The signature covers the parsed content, so the JSON may be
/// reformatted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submission {
    player: PublicKey,
    signature: Signature,
    name: String,
    /// The cosmetic title that the player wears.
    title: Option<Id>,
    replay: Replay,
}

/// Why a submission is not ranked, in a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("The submission cannot be read. {0}")]
    Malformed(String),
    #[error("{0}")]
    BadName(String),
    #[error("The signature is not that of `player` on this name and replay.")]
    BadSignature,
    #[error("This board ranks other rules. {0}")]
    OtherRules(String),
    #[error("{0}")]
    Unranked(String),
    #[error("The replay is false. {0}")]
    FalseReplay(String),
}

/// A submission that has been re-played. Only the name and the title are unverified.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ranked {
    /// 32 hex digits, the same whenever this player submits this run.
    pub id: String,
    /// The public key, as 64 hex digits.
    pub player: String,
    pub name: String,
    pub title: Option<String>,
    /// The fingerprint of its ruleset.
    pub rules: String,
    /// Those that its ruleset is made with.
    pub packs: Vec<PackLabel>,
    /// As it ended.
    pub run: Run,
    /// The player as they won the standard run.
    pub echo: Option<EchoFile>,
    /// With the wording of the re-play.
    pub replay: Replay,
}

impl Submission {
    pub fn sign(key: &PlayerKey, name: &str, replay: Replay) -> Self {
        Self::sign_titled(key, name.into(), None, replay)
    }

    fn sign_titled(key: &PlayerKey, name: String, title: Option<Id>, replay: Replay) -> Self {
        let signature = key.sign(&message(&name, title, &replay));
        Self { player: key.public(), signature, name, title, replay }
    }

    /// Signs one of the player's finished runs, or else the last, under `name` or else the
    /// profile's. It only reads, so a game may be open.
    pub fn load(host: &impl Host, run: Option<u32>, name: Option<&str>) -> Result<Self, HostError> {
        let (record, profile) = (RunRecord::load(host, run)?, Profile::load(host)?);
        if let Some(reason) = why_unranked(&record, host.now_ms()) {
            return Err(HostError::new(reason));
        }
        let name = name.or(profile.name.as_deref());
        let name = name.ok_or_else(|| HostError::new("the profile has no name to sign with"))?;
        Self::of_record(host, &profile, &checked_name(name).map_err(HostError::new)?, record)
    }

    pub(crate) fn of_record(
        host: &impl Host,
        profile: &Profile,
        name: &str,
        record: RunRecord,
    ) -> Result<Self, HostError> {
        let title = profile.worn.get(&CosmeticKind::Title).copied();
        Ok(Self::sign_titled(&profile.key()?, name.into(), title, Replay::of_record(host, record)?))
    }

    pub fn read(data: &GameData, bytes: &[u8]) -> Result<Self, Rejection> {
        #[derive(Deserialize)]
        struct AnyVersion {
            replay: ReplayHeader,
        }
        let text = decode_text(bytes).map_err(|fault| Rejection::Malformed(fault.to_string()))?;
        let text = unfenced(&text);
        let submission: Self = parse_file(FileKind::Submission, text).map_err(|fault| {
            let stamped = parse_json::<AnyVersion>(text).ok();
            let other_rules = stamped.and_then(|it| known_ruleset(data, &it.replay.rules).err());
            other_rules.unwrap_or(Rejection::Malformed(fault.into()))
        })?;
        submission.replay.check_limits().map_err(|fault| Rejection::Malformed(fault.into()))?;
        Ok(submission)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a submission is plain data")
    }

    /// For a daily run. Its seed is everyone's, so anyone who sees the replay can sign it: a board
    /// must hide the replay until it takes no more runs of that day.
    pub fn day(&self) -> Option<Day> {
        self.replay.start.origin.day()
    }

    /// Checks the cheap things first, and then re-plays.
    pub fn verify(self, data: &GameData, now_ms: u64) -> Result<Ranked, Rejection> {
        let ruleset = self.check_eligibility(data)?;
        let Self { player, signature, name, title, mut replay } = self;
        if !player.has_signed(&message(&name, title, &replay), &signature) {
            return Err(Rejection::BadSignature);
        }
        let recorder =
            replay.prove(&ruleset).map_err(|fault| Rejection::FalseReplay(fault.message))?;
        replay.reword(&recorder);
        // The board names the packs that it hosts, and never what a player says they are called.
        replay.packs.clone_from(&ruleset.packs);
        let echo = recorder.winner.map(|echo| EchoFile::of(&echo, now_ms, 0));
        let title = title.and_then(|id| data.cosmetics.get(id));
        Ok(Ranked {
            id: entry_id(player, &replay, &ruleset.rules),
            player: player.to_string(),
            name,
            title: title.filter(|it| it.kind == CosmeticKind::Title).map(|it| it.name.clone()),
            rules: ruleset.stamp.fingerprint.to_string(),
            run: recorder.run,
            echo: echo.map(|file| file.made_with(&ruleset.packs)),
            packs: ruleset.packs.clone(),
            replay,
        })
    }

    /// Checks the name, the rules and the seed's origin. Returns the ruleset.
    fn check_eligibility(&self, data: &GameData) -> Result<Arc<Ruleset>, Rejection> {
        if checked_name(&self.name).map_err(|fault| Rejection::BadName(fault.into()))? != self.name
        {
            let problem = "A name is one line, with single spaces and no hidden characters.";
            return Err(Rejection::BadName(problem.into()));
        }
        let ruleset = data.registry.of_stamp(&self.replay.rules);
        let ruleset =
            ruleset.ok_or_else(|| Rejection::OtherRules(self.replay.why_unknown(data).into()))?;
        let reason = match self.replay.start.origin {
            _ if self.replay.mixed_rules => MIXED_RULES,
            _ if self.replay.start.challenge.is_some() => CHALLENGE,
            SeedOrigin::Chosen => CHOSEN_SEED,
            SeedOrigin::Drawn { player, .. } if player != self.player => "unranked-other-player",
            _ => return Ok(ruleset),
        };
        Err(Rejection::Unranked(text!(reason).into()))
    }
}

fn known_ruleset(data: &GameData, stamp: &RulesStamp) -> Result<Arc<Ruleset>, Rejection> {
    let unknown = || Rejection::OtherRules(stamp.why_unknown(&data.current().stamp).into());
    data.registry.of_stamp(stamp).ok_or_else(unknown)
}

/// Runs that begin and end alike are one entry, whatever idle commands lie between.
fn entry_id(player: PublicKey, replay: &Replay, rules: &Rules) -> String {
    let (start, summary) = if rules.corrects(Correction::EntryIdsOmitWording) {
        (replay.start.without_names(), Outcome { epitaph: String::new(), ..replay.summary.clone() })
    } else {
        (replay.start.clone(), replay.summary.clone())
    };
    hex::encode(digest::of::<16>("entry", &(player, &replay.rules, start, summary)))
}

fn message(name: &str, title: Option<Id>, replay: &Replay) -> [u8; 32] {
    digest::of("submission", &(name, title, replay))
}
