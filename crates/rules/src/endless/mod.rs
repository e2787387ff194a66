//! Endless Mode: Cycles, their scaling, their modifiers and the score.

mod cycle;
mod modifier;
mod scaling;
mod score;

pub use modifier::{Modifier, Stacked};
pub use scaling::{CycleOutlook, EnemyStats};
pub use score::RunScore;
