//! Re-plays a replay, and names the first thing in it that is false.

use std::sync::Arc;

use bonecrown_rules::{Amount, Rules, Text, text};
use serde_json::json;

use super::{Replay, ReplayRecorder};
use crate::pack::named;
use crate::ruleset::{Ruleset, RulesetCache};
use crate::run::{CHECK_INTERVAL, Outcome};
use crate::{GameData, Host};

/// Why a replay cannot be read, or fails verification.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ReplayFault {
    pub message: String,
    /// The true score, if the commands make a whole run.
    pub score: Option<Amount>,
    /// The message, for any language.
    pub(crate) text: Text,
}

impl ReplayFault {
    pub(crate) fn new(text: impl Into<Text>) -> Self {
        let text = text.into();
        Self { message: text.to_string(), score: None, text }
    }
}

impl Replay {
    /// The score, if re-playing it under its own ruleset confirms every claim.
    pub fn verify(&self, data: &GameData) -> Result<Amount, ReplayFault> {
        self.verify_under(data.registry.of_stamp(&self.rules), data)
    }

    /// As [`Replay::verify`], but it also looks among the rulesets that this profile keeps.
    pub fn verify_with_profile(
        &self,
        data: &GameData,
        host: &impl Host,
    ) -> Result<Amount, ReplayFault> {
        let found = RulesetCache::default().of_stamp(&data.registry, host, &self.rules);
        self.verify_under(found.map_err(|error| ReplayFault::new(error.to_string()))?, data)
    }

    fn verify_under(
        &self,
        found: Option<Arc<Ruleset>>,
        data: &GameData,
    ) -> Result<Amount, ReplayFault> {
        Ok(self.prove(&*self.playable_under(found, data)?)?.run.score().total)
    }

    /// The ruleset that was `found` for it, or why no ruleset can re-play it.
    pub(crate) fn playable_under(
        &self,
        found: Option<Arc<Ruleset>>,
        data: &GameData,
    ) -> Result<Arc<Ruleset>, ReplayFault> {
        if self.mixed_rules {
            return Err(ReplayFault::new(text!("watch-mixed-rules")));
        }
        found.ok_or_else(|| ReplayFault::new(self.why_unknown(data)))
    }

    /// For a game that lacks its ruleset.
    pub(crate) fn why_unknown(&self, data: &GameData) -> Text {
        let reason = self.rules.why_unknown(&data.current().stamp);
        match &self.packs[..] {
            [] => reason,
            packs if packs == data.packs() => text!("watch-packs-changed", reason),
            packs => text!("watch-packs-needed", reason, packs = named(packs)),
        }
    }

    /// Replaces the wording, which `prove` does not check, with that of the re-play.
    pub(crate) fn reword(&mut self, proof: &ReplayRecorder) {
        self.start = self.start.with_wording_of(proof.run.rules());
        self.summary.epitaph = Outcome::of(&proof.run).map(|it| it.epitaph).unwrap_or_default();
    }

    pub(crate) fn prove(&self, ruleset: &Ruleset) -> Result<ReplayRecorder, ReplayFault> {
        self.check_limits().map_err(ReplayFault::new)?;
        if let Some(fault) = self.start.fault(&ruleset.rules) {
            return Err(ReplayFault::new(fault));
        }
        let recorder = self.play(&ruleset.rules).map_err(ReplayFault::new)?;
        let outcome = Outcome::of(&recorder.run)
            .ok_or_else(|| ReplayFault::new("The commands stop before the run has ended."))?;
        match self.false_claim(&recorder, &outcome) {
            Some(message) => {
                Err(ReplayFault { score: Some(outcome.score.total), ..ReplayFault::new(message) })
            }
            None => Ok(recorder),
        }
    }

    fn play(&self, rules: &Arc<Rules>) -> Result<ReplayRecorder, String> {
        let mut recorder = ReplayRecorder::begin(rules, &self.start.with_wording_of(rules))
            .map_err(|error| format!("`start` is not possible. {error}"))?;
        let mut claimed = self.checks.iter();
        for (index, &command) in self.commands.iter().enumerate() {
            let check = recorder
                .apply(command, index + 1 == self.commands.len())
                .map_err(|refusal| format!("`commands[{index}]` is refused. {refusal}"))?;
            if check.is_some() && check.as_ref() != claimed.next() {
                let first = index - index % CHECK_INTERVAL as usize;
                let (floor, cycle) = (recorder.run.floor(), recorder.run.cycle());
                return Err(format!(
                    "The run leaves its check values between `commands[{first}]` and \
                     `commands[{index}]`, by floor {floor} of Cycle {cycle}."
                ));
            }
        }
        if claimed.next().is_some() && recorder.run.ending().is_some() {
            return Err("`checks` goes on after the run has ended.".into());
        }
        Ok(recorder)
    }

    fn false_claim(&self, recorder: &ReplayRecorder, outcome: &Outcome) -> Option<String> {
        let (claimed, score) = (self.score, outcome.score.total);
        if claimed != score {
            return Some(format!("`score` claims {claimed}, but the run scores {score}."));
        }
        let outcome = Outcome { epitaph: self.summary.epitaph.clone(), ..outcome.clone() };
        if self.summary != outcome {
            let (claimed, truth) = (json!(self.summary), json!(outcome));
            let mut fields = truth.as_object().into_iter().flatten();
            return Some(match fields.find(|&(field, truth)| claimed[field] != *truth) {
                Some((field, truth)) => format!("`summary.{field}` is false: it is {truth}."),
                None => "`summary` is false.".into(),
            });
        }
        let mut indexes = 0..self.floors.len().max(recorder.floors.len());
        let index = indexes.find(|&index| self.floors.get(index) != recorder.floors.get(index))?;
        Some(format!("`floors[{index}]` is false: it is {}.", json!(recorder.floors.get(index))))
    }
}
