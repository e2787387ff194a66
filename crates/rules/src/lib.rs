//! The rules of Bonecrown: a run and a command give events.
//!
//! A run depends on no I/O, clock, thread or global state, so the same seed and commands give the
//! same run everywhere.
//!
//! ```
//! use std::sync::Arc;
//! use bonecrown_rules::{Command, DataFiles, Rules, Run, Setup, Stage};
//!
//! let rules = Arc::new(Rules::load(&DataFiles::default())?);
//! let mut run = Run::start(rules, Setup::new("wanderer".parse()?, "42"), None)?;
//!
//! let mut events = Vec::new();
//! run.apply(Command::Enter { node: 0 }, Some(&mut events))?;
//! assert!(matches!(run.stage(), Stage::Combat));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod language;

mod content;
mod forecast;

mod play;
mod run;
mod scoring;
mod state;
mod text;
mod value;

#[cfg(test)]
mod tests;

pub use content::{
    ACTS, Archetype, Boon, ByRarity, Challenge, Combo, Consumable, Correction, CurseSheet,
    CurseTiming, CycleOutlook, DataFiles, Difficulty, Echo, EchoCategory, EchoLimits, EchoOrigin,
    Encounter, EnemyDef, EnemyStats, EventDef, EventOption, FLOORS_PER_ACT, FLOORS_PER_CYCLE, Gait,
    HandDef, Interference, Keyed, Knack, LANES, Listing, LoadError, Material, Modifier, Move,
    Outcome, OwnedRelic, RULES_VERSION, Rank, Rarity, Relic, Room, Rules, RunScore, Side, Skill,
    SkillError, Source, SourceKind, Status, Table, Tint, explain_json_fault,
};
pub use forecast::{
    Advice, ComboPreview, Deed, DeedKind, Forecast, HandChances, HandOffer, HoldOdds, Loss, Payoff,
    Payoffs, PoolChances, PoolOdds, Start,
};
pub use language::{Argument, Conjunction, Language, Text, id_of_words, phrase, syntax_faults};
pub use play::{Command, Event, FloorSummary, Harm, Item, Needs, Refusal, Tool};
pub use run::{Bout, Rehearsal, Run, Sandbox, SavedRun, Setup, SetupError};
pub use scoring::{Credit, Op, Score, Step};
pub use state::{
    Affliction, Build, Carving, Combat, Crown, Curse, Ending, Enemy, Fighter, Figures, Hero,
    HeroStats, Intent, Loot, Map, Node, Stacked, Stage, Statuses, Tally, Upgrade, Visit, Ware,
    WareKind,
};
pub use text::{Describer, Term};
pub use value::{
    Amount, Decimal, DiceSet, Die, DieChange, Element, Face, Family, Hand, HandLevels, Id,
    InvalidFace, InvalidId, MAX_DICE, MOST_FACES_ALIKE, OwnDice, OwnDie, Pool, Throw,
};
