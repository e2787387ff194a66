//! The balance lab: bots play many runs, and their results are summed up and held to the targets.
//!
//! ```
//! use std::sync::Arc;
//! use bonecrown_bot::BotKind;
//! use bonecrown_lab::{Experiment, simulate};
//! use bonecrown_rules::{DataFiles, Rules};
//!
//! let rules = Arc::new(Rules::load(&DataFiles::default())?);
//! let summary = simulate(&rules, &Experiment::new(BotKind::Greedy, 10), &|| {})?;
//! assert_eq!(summary.wins().trials, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod experiment;
mod knob;
mod play;
mod rate;
mod report;
mod summary;
mod targets;

pub use experiment::{Experiment, LabError, simulate};
pub use knob::set_knob;
pub use rate::Rate;
pub use report::report;
pub use summary::Summary;
pub use targets::{Verdict, target_experiments, verdicts};
