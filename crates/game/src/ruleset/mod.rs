//! A ruleset is the data that affects play, with a revision of the engine.

mod registry;
mod stamp;
mod stored;
mod timing;
mod wording;

use std::sync::Arc;

use bonecrown_rules::{DataFiles, LoadError, Rules};

use crate::pack::{Pack, PackLabel, Pictures};
pub use registry::AvailableRuleset;
pub(crate) use registry::RulesetRegistry;
pub(crate) use stamp::{Fingerprint, RulesStamp};
pub(crate) use stored::{RulesetCache, StoredRuleset};
pub use timing::CurseTiming;

// These files affect no run, so they are part of no ruleset.
pub(crate) const DEEDS: &str = "deeds.json";
pub(crate) const ACHIEVEMENTS: &str = "achievements.json";
pub(crate) const COSMETICS: &str = "cosmetics.json";

#[derive(Debug)]
pub(crate) struct Ruleset {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stamp: RulesStamp,
    pub(crate) curse_timing: CurseTiming,
    /// The first release's fingerprint of these files, if different: it hashed wording too.
    former: Option<Fingerprint>,
    pub(crate) files: DataFiles,
    /// Those that made it. A profile's copy does not know them: its runs do.
    pub(crate) packs: Vec<PackLabel>,
    pub(crate) pictures: Pictures,
}

impl Ruleset {
    /// `files` have the packs applied already.
    pub(crate) fn load(files: &DataFiles, packs: &[Pack]) -> Result<Self, LoadError> {
        let rules = Arc::new(Rules::load(files)?);
        let (stamp, former) = stamp::of(&rules, files)?;
        Ok(Self {
            rules,
            stamp,
            curse_timing: CurseTiming::read(files)?,
            former,
            files: files.clone(),
            packs: packs.iter().map(|pack| pack.label().clone()).collect(),
            pictures: packs.iter().flat_map(Pack::pictures).collect(),
        })
    }

    fn fingerprints(&self) -> impl Iterator<Item = Fingerprint> {
        [self.stamp.fingerprint].into_iter().chain(self.former)
    }

    pub(crate) fn has_fingerprint(&self, fingerprint: Fingerprint) -> bool {
        self.fingerprints().any(|own| own == fingerprint)
    }

    /// Whether a run with this stamp was played under it.
    pub(crate) fn matches(&self, stamp: &RulesStamp) -> bool {
        stamp.version == self.stamp.version && self.has_fingerprint(stamp.fingerprint)
    }
}
