//! All that changes a run. `Situation` reads a run and `Engine` changes it; each part of the game
//! adds its own methods to both.

mod check;
mod combat;
mod command;
mod curse;
mod effects;
mod endless;
mod event;
mod hero;
mod legal;
mod refusal;
mod rooms;
mod situation;

pub(crate) use combat::*;
pub use command::*;
pub(crate) use curse::*;
pub use event::*;
pub use hero::*;
pub use refusal::*;
pub(crate) use situation::*;

use crate::content::Rules;
use crate::state::State;
use crate::value::{Rng, Stream};

/// How many effects one command may carry out. No sound data comes near it, and with it no data
/// can hang the game.
const MOST_EFFECTS: u32 = 2_000;

pub(crate) struct Engine<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a mut State,
    /// A simulation leaves this empty, and no event is ever built.
    log: Option<&'a mut Vec<Event>>,
    pub(crate) mode: Mode,
    effects_left: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    /// Plays what is certain, up to the next roll or the end of the fight.
    Foresee {
        /// Whether something was left out because it hangs on chance.
        has_chance: bool,
    },
}

impl<'a> Engine<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        state: &'a mut State,
        log: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self { rules, state, log, mode: Mode::Play, effects_left: MOST_EFFECTS }
    }

    pub(crate) fn is_foreseeing(&self) -> bool {
        self.mode != Mode::Play
    }

    /// Called before anything that hangs on chance. A forecast notes it, and leaves it out.
    pub(crate) fn leaves_out_chance(&mut self) -> bool {
        if let Mode::Foresee { has_chance } = &mut self.mode {
            *has_chance = true;
        }
        self.is_foreseeing()
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(log) = &mut self.log {
            log.push(event());
        }
    }

    pub(crate) fn is_logging(&self) -> bool {
        self.log.is_some()
    }

    /// A new stream for each effect on this floor that needs chance.
    pub(crate) fn effect_rng(&mut self) -> Rng {
        self.state.effect_draws = self.state.effect_draws.wrapping_add(1);
        self.state.rng(Stream::Effect, [self.state.effect_draws])
    }

    pub(crate) fn now(&self) -> Situation<'_> {
        Situation { rules: self.rules, state: self.state }
    }
}
