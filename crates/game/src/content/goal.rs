use bonecrown_rules::{Hand, Id, Rules};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Goal {
    ReachFloor(u8),
    ScoreHand(Hand),
    HandWorth(u64),
    /// Over all runs.
    DefeatEnemies(u64),
    TemperTo(u32),
    HoldGold(u64),
    TriggerEveryCombo,
    BeatCurse(CurseKill),
    WinWithEveryArchetype,
    /// Stored echoes only; the Fallen Hero does not count.
    BeatEveryArchetype,
    ClearCycle(u32),
    /// With this modifier in force.
    ClearCycleUnder(Id),
    /// Begun with this much HP, or less.
    ClearCycleBegunOn(u64),
    /// In force at once.
    RareModifiers(u32),
    ActWithoutCommonAttack,
    FirstActUnhurt,
    /// With this much gold and every consumable slot full.
    FallHoarding(u64),
}

/// Every field that is given must hold.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CurseKill {
    pub(crate) echo: Option<WhichEcho>,
    pub(crate) same_archetype: bool,
    /// The echo has this keystone.
    pub(crate) keystone: Option<Id>,
    /// The echo has at least this many relics at work.
    pub(crate) passives: usize,
    pub(crate) unhurt: bool,
    pub(crate) no_relics: bool,
    /// How many such kills it takes.
    times: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WhichEcho {
    FallenHero,
    /// Left by one of the player's wins.
    Own,
    /// The player's own, or an imported one.
    Stored,
}

impl Goal {
    /// The count at which the goal is met.
    pub(crate) fn target(self, rules: &Rules) -> u64 {
        let target = match self {
            Self::ReachFloor(floor) => floor.into(),
            Self::HandWorth(count) | Self::DefeatEnemies(count) | Self::HoldGold(count) => count,
            Self::TemperTo(count) | Self::ClearCycle(count) | Self::RareModifiers(count) => {
                count.into()
            }
            Self::TriggerEveryCombo => rules.combos.iter().len() as u64,
            Self::WinWithEveryArchetype | Self::BeatEveryArchetype => {
                rules.archetypes.iter().len() as u64
            }
            Self::BeatCurse(kill) => kill.times,
            _ => 1,
        };
        target.max(1)
    }

    pub(super) fn unknown_id(self, rules: &Rules) -> Option<Id> {
        match self {
            Self::ClearCycleUnder(id) => Some(id).filter(|&id| !rules.modifiers.contains(id)),
            Self::BeatCurse(kill) => kill.keystone.filter(|&id| !rules.is_keystone(id)),
            _ => None,
        }
    }
}
