//! The balance lab: bots play many runs, and their results are summed up and held to the targets.
//!
//! ```
//! use bonecrown_bot::BotKind;
//! use bonecrown_lab::{Experiment, simulate};
//! use bonecrown_rules::DataFiles;
//!
//! let experiment = Experiment::new(BotKind::Greedy, 10);
//! let summary = simulate(&DataFiles::default(), &experiment, &|| {})?;
//! assert_eq!(summary.wins().trials, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod experiment;
mod knob;
mod play;
mod rate;
mod relic_worth;
mod report;
mod summary;
mod targets;
mod watch;

pub use experiment::{Experiment, LabError, simulate};
pub use knob::set_knob;
pub use rate::Rate;
pub use relic_worth::{RelicWorth, relic_worths};
pub use report::report;
pub use summary::Summary;
pub use targets::{Verdict, ladder_experiments, ladder_verdicts, target_experiments, verdicts};
