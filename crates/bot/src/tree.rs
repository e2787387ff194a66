//! Spending Skill Points.

use std::collections::BTreeMap;
use std::sync::Arc;

use bonecrown_rules::{Id, Rules, Run, Setup, SetupError, Skill};

use crate::expert::late_game::LateBuilds;
use crate::expert::{sparring, worth};

const BOUTS: u32 = 48;
/// The first act, which a build with no relics can be measured in.
const ACT: u8 = 1;
/// How much the first act counts, beside the last and The Curse.
const EARLY_SHARE: f64 = 0.1;
/// The same for gold, levels and choices to come. Builds reach their caps without them.
const PROSPECT_SHARE: f64 = 0.2;
/// What any skill is taken to add beyond what is measured.
const LEAST_WORTH: f64 = 0.008;
/// What a skill is taken to be worth per point when nothing shows its effect.
const UNSEEN_WORTH: f64 = 0.004;
const TOO_LITTLE_TO_SEE: f64 = 0.001;

/// Chooses skills for one archetype.
pub struct SkillPlanner {
    rules: Arc<Rules>,
    worth: Vec<(Id, f64)>,
}

impl SkillPlanner {
    /// Takes the cheapest skills first.
    pub fn thrifty(rules: Arc<Rules>) -> Self {
        let worth = rules.skills.iter().map(|skill| (skill.id, 1.0)).collect();
        Self { rules, worth }
    }

    /// Measures what each skill adds to the archetype, on top of the path to it: as a run begins, in
    /// prospect, and to builds that have reached The Curse.
    pub fn measured(rules: Arc<Rules>, archetype: Id) -> Result<Self, SetupError> {
        let mut planner = Self::thrifty(Arc::clone(&rules));
        let late_builds = LateBuilds::gather(&rules, archetype)?;
        let mut known = BTreeMap::new();
        let mut strength = |skills: &[Id]| -> Option<f64> {
            if let Some(&strength) = known.get(skills) {
                return Some(strength);
            }
            let mut setup = Setup::new(archetype, "");
            setup.skills = skills.to_vec();
            let run = Run::start(Arc::clone(&rules), setup, None).ok()?;
            let early = EARLY_SHARE * sparring::strength(&run, ACT, BOUTS);
            let prospects = PROSPECT_SHARE * worth::prospects(&run);
            let strength = early + prospects + late_builds.strength_with(skills);
            known.insert(skills.to_vec(), strength);
            Some(strength)
        };
        let worth_of = |skill: &Skill| {
            let path = planner.path_to(skill.id, &[])?;
            let gain = strength(&path)? - strength(&path[..path.len() - 1])?;
            let is_unseen = gain.abs() < TOO_LITTLE_TO_SEE;
            let gain = if is_unseen { UNSEEN_WORTH * f64::from(skill.cost) } else { gain };
            Some((skill.id, LEAST_WORTH + gain))
        };
        planner.worth = rules.skills.iter().filter_map(worth_of).collect();
        Ok(planner)
    }

    /// Reaches `keystone` first if the points allow, then buys the most worth per point.
    pub fn plan(&self, points: u32, keystone: Option<Id>) -> Vec<Id> {
        let is_allowed = |skills: &Vec<Id>| self.rules.check_skills_for(skills, points).is_ok();
        let mut learned =
            keystone.and_then(|id| self.path_to(id, &[])).filter(is_allowed).unwrap_or_default();
        loop {
            let unlearned = self.worth.iter().filter(|(id, _)| !learned.contains(id));
            let paths = unlearned.filter_map(|&(id, _)| self.path_to(id, &learned));
            let mut paths: Vec<_> = paths.map(|path| (self.worth_per_point(&path), path)).collect();
            paths.sort_by(|(one, _), (other, _)| other.total_cmp(one));
            let gainful = paths.into_iter().take_while(|&(worth, _)| worth > 0.0);
            match gainful.map(|(_, path)| [learned.clone(), path].concat()).find(is_allowed) {
                Some(grown) => learned = grown,
                None => return learned,
            }
        }
    }

    fn worth_per_point(&self, path: &[Id]) -> f64 {
        let on_path = self.worth.iter().filter(|(id, _)| path.contains(id));
        on_path.map(|(_, worth)| worth).sum::<f64>() / f64::from(self.rules.skill_cost(path).max(1))
    }

    /// The cheapest skills that lead from `learned` to `goal`, ending with it.
    fn path_to(&self, goal: Id, learned: &[Id]) -> Option<Vec<Id>> {
        let mut frontier = vec![vec![goal]];
        let mut settled = Vec::new();
        while let Some(cheapest) =
            (0..frontier.len()).min_by_key(|&it| self.rules.skill_cost(&frontier[it]))
        {
            let path = frontier.swap_remove(cheapest);
            let after = &self.rules.skills.get(path[0])?.after;
            if after.is_empty() || after.iter().any(|id| learned.contains(id)) {
                return Some(path);
            }
            settled.push(path[0]);
            let unsettled = after.iter().filter(|id| !settled.contains(id));
            frontier.extend(unsettled.map(|&id| [&[id], &path[..]].concat()));
        }
        None
    }
}
