//! The player between runs: name, skills, achievements and wardrobe.

use bonecrown_rules::{Id, Skill};
use serde::Serialize;
use ts_rs::TS;

use super::cards::Card;
use crate::achievements::{Achievement, AchievementGroup};
use crate::cosmetics::{Cosmetic, CosmeticKind, Unlock};
use crate::{Game, Host};

#[derive(Serialize, TS)]
pub(super) struct ProfileView {
    name: String,
    title: Option<String>,
    dice_skin: Option<Id>,
    board_theme: Option<Id>,
    skill_points: SkillPoints,
    runs: u32,
    wins: u32,
    best_cycle: u32,
    /// Rises with each import, after which nothing that was asked before still holds.
    imports: u32,
}

#[derive(Serialize, TS)]
struct SkillPoints {
    earned: u32,
    spent: u32,
    /// What can still be spent, under the cap.
    available: u32,
    cap: u32,
}

#[derive(Serialize, TS)]
pub(crate) struct SkillsView {
    points: SkillPoints,
    /// Why nothing can be changed now.
    locked: Option<String>,
    nodes: Vec<SkillNode>,
}

#[derive(Serialize, TS)]
struct SkillNode {
    #[serde(flatten)]
    card: Card,
    cost: u16,
    at: [f64; 2],
    /// Any one of these opens the node.
    after: Vec<Id>,
    keystone: bool,
    /// The nodes that cannot be learned together with this one.
    excludes: Vec<Id>,
    /// What a keystone does for The Curse.
    echo_text: Option<String>,
    learned: bool,
    /// Why a node that is not learned cannot be.
    refusal: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct AchievementView {
    #[serde(flatten)]
    card: Card,
    group: AchievementGroup,
    pub(crate) skill_points: u8,
    /// The name of the cosmetic that it unlocks.
    cosmetic: Option<String>,
    progress: u64,
    target: u64,
    /// Milliseconds since 1970.
    unlocked_at: Option<u64>,
}

#[derive(Serialize, TS)]
pub(crate) struct CosmeticView {
    id: Id,
    name: String,
    kind: CosmeticKind,
    /// How it is unlocked.
    text: String,
    unlocked: bool,
    worn: bool,
}

impl Achievement {
    pub(super) fn card(&self) -> Card {
        Card::new(self.id, &self.name, &self.icon, self.text.clone())
    }
}

impl<H: Host> Game<H> {
    pub(super) fn profile_view(&self) -> ProfileView {
        let profile = &self.profile;
        ProfileView {
            name: profile.name().into(),
            title: self.worn(CosmeticKind::Title).map(|title| title.name.clone()),
            dice_skin: self.worn(CosmeticKind::Dice).map(|skin| skin.id),
            board_theme: self.worn(CosmeticKind::Board).map(|theme| theme.id),
            skill_points: self.skill_points(),
            runs: profile.runs_started,
            wins: profile.wins,
            best_cycle: profile.best_cycle,
            imports: profile.imports,
        }
    }

    pub(crate) fn worn(&self, kind: CosmeticKind) -> Option<&Cosmetic> {
        self.data.cosmetics.get(*self.profile.worn.get(&kind)?)
    }

    fn skill_points(&self) -> SkillPoints {
        let (earned, cap) = (self.profile.skill_points, self.data.rules.skill_point_cap());
        let spent = self.data.rules.skill_cost(&self.skills());
        SkillPoints { earned, spent, available: earned.min(cap).saturating_sub(spent), cap }
    }

    pub(crate) fn skills_view(&self) -> SkillsView {
        let rules = &self.data.rules;
        let skills = self.skills();
        let node = |skill: &Skill| {
            let learned = skills.contains(&skill.id);
            let refusal = self.check_skills(&[&skills[..], &[skill.id]].concat()).err();
            SkillNode {
                card: Card::skill(rules, skill.id),
                cost: skill.cost,
                at: skill.at,
                after: skill.after.clone(),
                keystone: skill.keystone,
                excludes: rules.rivals(skill).map(|rival| rival.id).collect(),
                echo_text: rules.echo_keystone_text(skill.id),
                learned,
                refusal: refusal.filter(|_| !learned).map(|failure| failure.message),
            }
        };
        SkillsView {
            points: self.skill_points(),
            locked: self.require_no_run().err().map(|failure| failure.message),
            nodes: rules.skills.iter().map(node).collect(),
        }
    }

    pub(crate) fn achievement_view(&self, achievement: &Achievement) -> AchievementView {
        let progress = self.profile.achievements.get(&achievement.id);
        let target = achievement.goal.target(&self.data.rules);
        let cosmetic =
            self.data.cosmetics.iter().find(|it| it.unlock == Unlock::Achievement(achievement.id));
        AchievementView {
            card: achievement.card(),
            group: achievement.group,
            skill_points: achievement.skill_points,
            cosmetic: cosmetic.map(|cosmetic| cosmetic.name.clone()),
            progress: progress.map_or(0, |progress| progress.count.min(target)),
            target,
            unlocked_at: progress.and_then(|progress| progress.unlocked_at),
        }
    }

    pub(crate) fn cosmetic_view(&self, cosmetic: &Cosmetic) -> CosmeticView {
        CosmeticView {
            id: cosmetic.id,
            name: cosmetic.name.clone(),
            kind: cosmetic.kind,
            text: match cosmetic.unlock {
                Unlock::Cycle(cycle) => format!("Clear Cycle {cycle}."),
                Unlock::Achievement(id) => format!("Earn {}.", self.data.achievements[id].name),
            },
            unlocked: self.profile.cosmetics.contains(&cosmetic.id),
            worn: self.profile.worn.get(&cosmetic.kind) == Some(&cosmetic.id),
        }
    }
}
