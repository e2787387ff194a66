//! `Run`, the public face of the layers below: start, check, apply, preview and save.

mod forecasts;
mod preview;
mod rehearsal;
mod resume;
mod sandbox;
mod setup;

use std::sync::Arc;

pub use rehearsal::*;
pub use resume::*;
pub use sandbox::Sandbox;
pub use setup::*;

use crate::content::{ACTS, FLOORS_PER_ACT, FLOORS_PER_CYCLE, Room, Rules, RunScore};
use crate::play::{Command, Engine, Event, Refusal, Situation};
use crate::state::{Combat, Ending, Hero, Loot, Map, Stacked, Stage, State, Tally};
use crate::value::Id;

#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) rules: Arc<Rules>,
    /// Boxed, since bots move many copies of a run about.
    pub(crate) state: Box<State>,
}

impl Run {
    /// Applies the command whole, or refuses it and changes nothing. What happens is added to
    /// `events`; without a list, no event is built.
    pub fn apply(
        &mut self,
        command: Command,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), Refusal> {
        self.check(command)?;
        self.engine(events).execute(command);
        Ok(())
    }

    pub(crate) fn engine<'a>(&'a mut self, log: Option<&'a mut Vec<Event>>) -> Engine<'a> {
        Engine::new(&self.rules, &mut self.state, log)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn stage(&self) -> &Stage {
        &self.state.stage
    }

    pub fn hero(&self) -> &Hero {
        &self.state.hero
    }

    /// Empty between fights, except that a run which ends in a fight keeps it.
    pub fn combat(&self) -> &Combat {
        &self.state.combat
    }

    pub fn map(&self) -> &Map {
        &self.state.map
    }

    pub fn loot(&self) -> &Loot {
        &self.state.loot
    }

    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// In the order in which each was first taken.
    pub fn modifiers(&self) -> &[Stacked] {
        &self.state.modifiers
    }

    /// 0 is the game with no rule added.
    pub fn difficulty(&self) -> u8 {
        self.state.premise.difficulty
    }

    pub fn challenge(&self) -> Option<Id> {
        self.state.premise.challenge
    }

    /// Empty once one is taken, or the first room is entered.
    pub fn boon_offer(&self) -> &[Id] {
        &self.state.boon_offer
    }

    /// 0 for the standard run.
    pub fn cycle(&self) -> u32 {
        self.state.cycle
    }

    /// 1 to 3.
    pub fn act(&self) -> u8 {
        self.state.act
    }

    /// Of the Cycle, 1 to 45; 0 before its first room.
    pub fn floor(&self) -> u8 {
        self.state.floor
    }

    /// The room last entered in this act.
    pub fn room(&self) -> Option<Room> {
        self.state.room()
    }

    /// Whether the standard run's Curse has fallen.
    pub fn has_won(&self) -> bool {
        self.state.has_won
    }

    /// Whether this is one practice fight rather than a run.
    pub fn is_duel(&self) -> bool {
        self.state.is_duel
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ending()
    }

    /// The score if the run ended here.
    pub fn score(&self) -> RunScore {
        let state = &self.state;
        self.rules.run_score(state.cycles_cleared, state.floor.max(1), state.tally.run.damage)
    }

    /// What the standard run has earned so far. Endless adds nothing.
    pub fn skill_points_earned(&self) -> u32 {
        let (state, config) = (&self.state, &self.rules.game.skill_points);
        let floors = if state.has_won { FLOORS_PER_CYCLE } else { state.floor };
        let has_felled_boss = state.act_floor() == FLOORS_PER_ACT && !state.is_in_fight();
        let bosses = if state.has_won { ACTS } else { state.act - 1 + u8::from(has_felled_boss) };
        u32::from(floors / config.floors_per_point)
            + u32::from(bosses) * u32::from(config.per_act_boss)
    }

    pub(crate) fn now(&self) -> Situation<'_> {
        Situation { rules: &self.rules, state: &self.state }
    }

    /// Whether `apply` would accept the command. It draws no chance.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        self.now().check(command)
    }

    /// Every command that the run accepts now, but for `abandon` and `move_relic`. Those that move it on come first.
    pub fn legal(&self) -> Vec<Command> {
        self.now().legal()
    }
}
