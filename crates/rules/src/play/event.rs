//! What the engine reports, in the order in which it happens.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::content::{Interference, Rank, Room, Side, Source, Status};
use crate::language::Text;
use crate::scoring::{Score, Step};
use crate::state::Ending;
use crate::value::{Amount, DiceSet, Face, Family, Id, Pool};

/// Figures such as `hp` and `gold` are the new totals.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RunEvent")]
#[non_exhaustive]
pub enum Event {
    CycleStarted {
        cycle: u32,
        hp: Amount,
    },
    ActStarted {
        act: u8,
    },
    FloorEntered {
        floor: u8,
        room: Room,
    },
    FloorEnded {
        summary: FloorSummary,
    },
    FightStarted {
        rank: Rank,
    },
    TurnStarted {
        turn: u32,
    },
    Rolled {
        by: Side,
        dice: Pool,
        rolled: DiceSet,
        reroll: bool,
    },
    /// The Curse chose these dice to hold.
    Held {
        by: Side,
        dice: DiceSet,
    },
    /// An effect turned, added or infused some of the player's dice.
    DiceChanged {
        dice: Pool,
        changed: DiceSet,
    },
    RerollsChanged {
        rerolls: u8,
    },
    HandScored {
        by: Side,
        target: Side,
        score: Score,
        steps: Vec<Step>,
    },
    ComboTriggered {
        by: Side,
        combo: Id,
        dice: DiceSet,
    },
    /// A relic, skill, modifier or trait fired; what it did follows.
    Triggered {
        owner: Side,
        source: Source,
    },
    /// An enemy made a move; what it did follows.
    EnemyActed {
        enemy: usize,
        #[serde(serialize_with = "Text::serialize_named")]
        #[ts(type = "string")]
        name: String,
        attack: bool,
    },
    Damaged {
        who: Side,
        harm: Harm,
        lost: Amount,
        blocked: Amount,
        hp: Amount,
        block: Amount,
    },
    Healed {
        who: Side,
        amount: Amount,
        hp: Amount,
    },
    BlockChanged {
        who: Side,
        gained: Amount,
        block: Amount,
    },
    StatusChanged {
        who: Side,
        status: Status,
        gained: bool,
        stacks: Amount,
    },
    Delayed {
        enemy: usize,
    },
    Hastened {
        enemy: usize,
    },
    Interfered {
        by: Side,
        kind: Interference,
        dice: DiceSet,
    },
    InterferenceResisted {
        kind: Interference,
    },
    Cleansed,
    Summoned {
        enemy: usize,
        id: Id,
    },
    Died {
        who: Side,
    },
    /// The Curse rose again as another echo.
    PhaseStarted {
        phase: u8,
    },
    FightWon {
        rank: Rank,
        turns: u32,
        hp_lost: Amount,
    },
    /// In Cycle 0 this is the win of the standard run.
    CurseDefeated {
        cycle: u32,
    },
    GoldChanged {
        change: i64,
        gold: Amount,
    },
    MaxHpChanged {
        hp: Amount,
        max_hp: Amount,
    },
    ParriesChanged {
        parries: u8,
    },
    RelicGained {
        id: Id,
    },
    RelicTempered {
        id: Id,
        level: u32,
    },
    RelicLost {
        id: Id,
    },
    RelicUsed {
        id: Id,
    },
    ConsumableGained {
        id: Id,
    },
    ConsumableUsed {
        id: Id,
    },
    OptionChosen {
        event: Id,
    },
    Purchased {
        price: Amount,
    },
    ModifierTaken {
        id: Id,
    },
    /// The crown stopped this much of the damage that follows.
    CrownStopped {
        stopped: Amount,
    },
    LevelGained {
        family: Family,
        level: u16,
    },
    RelicMoved {
        id: Id,
        from: usize,
        to: usize,
    },
    Restocked {
        price: Amount,
    },
    /// The face in this position of the die now has the value.
    DieCarved {
        die: usize,
        face: usize,
        value: Face,
    },
    MaterialGained {
        die: usize,
        id: Id,
    },
    /// It broke, or was taken. The die stays.
    MaterialLost {
        die: usize,
        id: Id,
    },
    BoonTaken {
        id: Id,
    },
    KnackUsed {
        archetype: Id,
    },
    RunEnded {
        ending: Ending,
    },
}

/// How HP was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Harm {
    Hand,
    Attack,
    /// A relic, combo, consumable or trait.
    Effect,
    Burn,
    /// A price that the fighter paid, such as a hexed die's. It never takes the last HP.
    Price,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct FloorSummary {
    pub cycle: u32,
    pub floor: u8,
    pub room: Room,
    pub hp: Amount,
    pub max_hp: Amount,
    pub gold: Amount,
    /// Dealt on this floor.
    pub damage: Amount,
}
