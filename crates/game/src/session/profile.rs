//! What the player changes between runs: skills, name and cosmetics.

use bonecrown_rules::{Id, Text, text};

use super::Session;
use crate::Host;
use crate::content::{Cosmetic, CosmeticKind};
use crate::failure::Failure;
use crate::values::checked_name;

impl<H: Host> Session<H> {
    /// The learned skills that these rules have.
    pub(crate) fn skills(&self) -> Vec<Id> {
        self.data.rules.connected_skills(&self.profile.skills)
    }

    pub(crate) fn check_skills(&self, skills: &[Id]) -> Result<(), Failure> {
        self.require_no_run()?;
        Ok(self.data.rules.check_skills_for(skills, self.profile.skill_points)?)
    }

    pub(crate) fn set_skills(&mut self, skills: Vec<Id>) -> Result<(), Failure> {
        self.check_skills(&skills)?;
        self.profile.skills = skills;
        Ok(())
    }

    pub(crate) fn forget_skill(&mut self, skill: Id) -> Result<(), Failure> {
        let mut skills = self.skills();
        let unlearned = || Failure::illegal(text!("refusal-skill-unlearned", skill));
        skills.remove(skills.iter().position(|&learned| learned == skill).ok_or_else(unlearned)?);
        // The cost is not checked, since other rules may have raised it past the points.
        self.require_no_run()?;
        self.profile.skills = self.data.rules.connected_skills(&skills);
        Ok(())
    }

    pub(crate) fn set_name(&mut self, name: &str) -> Result<(), Failure> {
        self.profile.name = Some(checked_name(name).map_err(Failure::illegal)?);
        Ok(())
    }

    pub(crate) fn wear(&mut self, kind: CosmeticKind, cosmetic: Option<Id>) -> Result<(), Failure> {
        let Some(id) = cosmetic else {
            self.profile.worn.remove(&kind);
            return Ok(());
        };
        let cosmetic = self.data.cosmetics.get(id).filter(|cosmetic| cosmetic.kind == kind);
        let cosmetic =
            cosmetic.ok_or_else(|| Failure::illegal(text!("refusal-cosmetic-unknown", id)))?;
        if !self.profile.cosmetics.contains(&id) {
            return Err(Failure::illegal(text!(
                "refusal-cosmetic-locked",
                name = Text::named(&cosmetic.name)
            )));
        }
        self.profile.worn.insert(kind, id);
        Ok(())
    }

    pub(crate) fn worn(&self, kind: CosmeticKind) -> Option<&Cosmetic> {
        self.data.cosmetics.get(*self.profile.worn.get(&kind)?)
    }
}
