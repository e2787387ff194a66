//! The rules of Bonecrown: a run and a command give events.
//!
//! The crate has no I/O, clock, thread or global state, so the same seed and commands give the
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

mod combat;
mod config;
mod content;
mod curse;
mod dice;
mod effect;
mod endless;
mod engine;
mod event;
mod hand;
mod id;
mod json;
mod luck;
mod map;
mod number;
mod odds;
mod revision;
mod run;
mod scoring;
mod skills;
mod text;

#[cfg(test)]
mod tests;

pub use combat::{
    Affliction, Combat, Enemy, Fighter, Intent, Interference, Side, Status, Statuses,
};
pub use config::ByRarity;
pub use content::{
    Archetype, Combo, Consumable, DataFiles, EchoCategory, Encounter, EnemyDef, EventDef,
    EventOption, HandDef, Keyed, Listing, LoadError, Move, Outcome, Rank, Rarity, Relic, Rules,
    Skill, Table, Tint,
};
pub use curse::{Curse, CurseSheet, CurseTiming, Echo, EchoLimits, EchoOrigin, Forecast};
pub use dice::{DiceSet, Die, Element, Face, InvalidFace, MAX_DICE, Pool, Throw};
pub use effect::{Source, SourceKind};
pub use endless::{CycleOutlook, EnemyStats, Modifier, RunScore, Stacked};
pub use event::{Event, FloorSummary, Harm};
pub use hand::Hand;
pub use id::{Id, InvalidId};
pub use json::explain_json_fault;
pub use map::{ACTS, FLOORS_PER_ACT, FLOORS_PER_CYCLE, LANES, Map, Node, Room};
pub use number::{Amount, Decimal};
pub use odds::{Advice, HandChances, HoldOdds, Payoff, Payoffs, Start};
pub use revision::{Correction, RULES_VERSION};
pub use run::{
    Build, ComboPreview, Command, Deed, DeedKind, Ending, Figures, HandOffer, Hero, HeroStats,
    Item, Loot, Loss, Needs, OwnedRelic, Refusal, Rehearsal, Run, SavedRun, Setup, SetupError,
    Stage, Tally, Visit, Ware, WareKind,
};
pub use scoring::{Op, Score, Step};
pub use skills::SkillError;
pub use text::Term;
