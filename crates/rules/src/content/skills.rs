//! Which sets of skills a run may begin with.

use super::{Rules, Skill};
use crate::language::Text;
use crate::value::Id;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum SkillError {
    Unknown(Id),
    Repeated(String),
    Unreached(String),
    Excluded(String, String),
    TooCostly { cost: u32, available: u32 },
}

impl SkillError {
    pub fn text(&self) -> Text {
        match self {
            &Self::Unknown(id) => text!("refusal-skill-unknown", id),
            Self::Repeated(name) => text!("refusal-skill-repeated", skill = Text::named(name)),
            Self::Unreached(name) => text!("refusal-skill-unreached", skill = Text::named(name)),
            Self::Excluded(one, other) => {
                text!("refusal-skills-exclude", one = Text::named(one), other = Text::named(other))
            }
            &Self::TooCostly { cost, available } => text!("refusal-skills-costly", cost, available),
        }
    }
}

impl Rules {
    /// The most Skill Points that can be spent at once.
    pub fn skill_point_cap(&self) -> u32 {
        self.game.skill_points.cap.into()
    }

    /// The skills that `skill` excludes.
    pub fn rivals(&self, skill: &Skill) -> impl Iterator<Item = &Skill> {
        self.skills.iter().filter(|other| other.excludes(skill))
    }

    /// Unknown skills cost nothing.
    pub fn skill_cost(&self, skills: &[Id]) -> u32 {
        let known = skills.iter().filter_map(|&id| self.skills.get(id));
        known.map(|skill| u32::from(skill.cost)).sum()
    }

    /// Whether a player who has earned `points` may have exactly these skills.
    pub fn check_skills_for(&self, skills: &[Id], points: u32) -> Result<(), SkillError> {
        let connected = self.connected_skills(skills);
        for (position, &id) in skills.iter().enumerate() {
            let skill = self.skills.get(id).ok_or(SkillError::Unknown(id))?;
            let name = || skill.name.clone();
            if skills[..position].contains(&id) {
                return Err(SkillError::Repeated(name()));
            }
            let mut earlier = skills[..position].iter().map(|&other| &self.skills[other]);
            if let Some(rival) = earlier.find(|other| other.excludes(skill)) {
                return Err(SkillError::Excluded(rival.name.clone(), name()));
            }
            if !connected.contains(&id) {
                return Err(SkillError::Unreached(name()));
            }
        }
        let (cost, available) = (self.skill_cost(skills), points.min(self.skill_point_cap()));
        if cost > available {
            return Err(SkillError::TooCostly { cost, available });
        }
        Ok(())
    }

    /// Those of `skills` that the root reaches through others of them, nearest first.
    pub fn connected_skills(&self, skills: &[Id]) -> Vec<Id> {
        let mut reached: Vec<Id> = Vec::new();
        loop {
            let before = reached.len();
            for skill in skills.iter().filter_map(|&id| self.skills.get(id)) {
                let is_open =
                    skill.after.is_empty() || skill.after.iter().any(|id| reached.contains(id));
                if is_open && !reached.contains(&skill.id) {
                    reached.push(skill.id);
                }
            }
            if reached.len() == before {
                return reached;
            }
        }
    }
}
