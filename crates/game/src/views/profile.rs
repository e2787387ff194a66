//! The player between runs: name, skills, achievements and wardrobe.

use bonecrown_rules::{Id, Skill, Text, text};
use serde::Serialize;
use ts_rs::TS;

use super::cards::Card;
use crate::Host;
use crate::content::{Achievement, AchievementGroup, Cosmetic, CosmeticKind, Unlock};
use crate::profile::shown_name;
use crate::session::Session;

#[derive(Serialize, TS)]
pub(super) struct ProfileView {
    name: Text,
    title: Option<Text>,
    dice_skin: Option<Id>,
    board_theme: Option<Id>,
    skill_points: SkillPoints,
    runs: u32,
    wins: u32,
    best_cycle: u32,
    /// Rises with each profile import, which makes every earlier reply stale.
    imports: u32,
    /// Changes with the profile's packs, which makes the codex stale.
    pack_changes: u32,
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
    locked: Option<Text>,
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
    echo_text: Option<Text>,
    learned: bool,
    /// Why a node that is not learned cannot be.
    refusal: Option<Text>,
}

#[derive(Serialize, TS)]
pub(crate) struct AchievementView {
    #[serde(flatten)]
    card: Card,
    group: AchievementGroup,
    skill_points: u8,
    /// The name of the cosmetic that it unlocks.
    cosmetic: Option<Text>,
    progress: u64,
    target: u64,
    /// Milliseconds since 1970.
    unlocked_at: Option<u64>,
}

#[derive(Serialize, TS)]
pub(crate) struct CosmeticView {
    id: Id,
    name: Text,
    kind: CosmeticKind,
    /// How it is unlocked.
    text: Text,
    unlocked: bool,
    worn: bool,
}

pub(super) fn profile_view(session: &Session<impl Host>) -> ProfileView {
    let profile = &session.profile;
    ProfileView {
        name: shown_name(profile.name()),
        title: session.worn(CosmeticKind::Title).map(|title| Text::named(&title.name)),
        dice_skin: session.worn(CosmeticKind::Dice).map(|skin| skin.id),
        board_theme: session.worn(CosmeticKind::Board).map(|theme| theme.id),
        skill_points: skill_points(session),
        runs: profile.runs_started,
        wins: profile.wins,
        best_cycle: profile.best_cycle,
        imports: profile.imports,
        pack_changes: profile.pack_changes,
    }
}

fn skill_points(session: &Session<impl Host>) -> SkillPoints {
    let (earned, cap) = (session.profile.skill_points, session.data.rules.skill_point_cap());
    let spent = session.data.rules.skill_cost(&session.skills());
    SkillPoints { earned, spent, available: earned.min(cap).saturating_sub(spent), cap }
}

pub(crate) fn skills_view(session: &Session<impl Host>) -> SkillsView {
    let rules = &session.data.rules;
    let skills = session.skills();
    let node = |skill: &Skill| {
        let learned = skills.contains(&skill.id);
        let refusal = session.check_skills(&[&skills[..], &[skill.id]].concat()).err();
        SkillNode {
            card: Card::skill(rules, skill.id),
            cost: skill.cost,
            at: skill.at,
            after: skill.after.clone(),
            keystone: skill.keystone,
            excludes: rules.rivals(skill).map(|rival| rival.id).collect(),
            echo_text: rules.describe().echo_keystone(skill.id),
            learned,
            refusal: refusal.filter(|_| !learned).map(|failure| failure.message),
        }
    };
    SkillsView {
        points: skill_points(session),
        locked: session.require_no_run().err().map(|failure| failure.message),
        nodes: rules.skills.iter().map(node).collect(),
    }
}

pub(crate) fn achievement_view(session: &Session<impl Host>, def: &Achievement) -> AchievementView {
    let progress = session.profile.achievements.get(&def.id);
    let target = def.goal.target(&session.data.rules);
    let cosmetic =
        session.data.cosmetics.iter().find(|it| it.unlock == Unlock::Achievement(def.id));
    AchievementView {
        card: Card::achievement(def),
        group: def.group,
        skill_points: def.skill_points,
        cosmetic: cosmetic.map(|cosmetic| Text::named(&cosmetic.name)),
        progress: progress.map_or(0, |progress| progress.count.min(target)),
        target,
        unlocked_at: progress.and_then(|progress| progress.unlocked_at),
    }
}

pub(crate) fn cosmetic_view(session: &Session<impl Host>, cosmetic: &Cosmetic) -> CosmeticView {
    CosmeticView {
        id: cosmetic.id,
        name: Text::named(&cosmetic.name),
        kind: cosmetic.kind,
        text: match cosmetic.unlock {
            Unlock::Cycle(cycle) => text!("cosmetic-for-cycle", cycle),
            Unlock::Achievement(id) => text!(
                "cosmetic-for-achievement",
                achievement = Text::named(&session.data.achievements[id].name)
            ),
        },
        unlocked: session.profile.cosmetics.contains(&cosmetic.id),
        worn: session.profile.worn.get(&cosmetic.kind) == Some(&cosmetic.id),
    }
}
