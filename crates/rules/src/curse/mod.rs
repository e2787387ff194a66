//! The Curse: a past build, fought as the last boss.

mod echo;
mod fight;
mod forecast;
mod governor;
mod sheet;
mod turn;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub(crate) use echo::Echoes;
pub use echo::{Echo, EchoLimits, EchoOrigin};
pub use forecast::Forecast;
pub use sheet::{CurseSheet, CurseTiming};

use crate::odds::HoldSolver;
use crate::{Amount, Id};

/// The part of an enemy that only The Curse has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Curse {
    pub echo: Echo,
    pub origin: EchoOrigin,
    /// From 1.
    pub phase: u8,
    pub phases: u8,
    pub(crate) turns_since_interference: u8,
    pub(crate) scored_last_turn: bool,
    /// The HP that the player's last hand took.
    pub(crate) last_blow: Amount,
    /// Worked out on first use, and shared with every copy of the fight.
    #[serde(skip)]
    solver: Arc<OnceLock<HoldSolver>>,
}

impl Curse {
    /// The id of the enemy, which is in no data file.
    pub const ID: Id = Id::fixed("the_curse");
}
