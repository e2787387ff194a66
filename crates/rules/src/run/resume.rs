//! Saving a run, and taking it up again, even under other rules data.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Run;
use crate::content::Rules;
use crate::state::{Combat, Stage, State};
use crate::value::Id;

/// A run's whole state. It holds the seed, so no player or bot may see it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedRun(pub(crate) State);

impl SavedRun {
    pub fn is_on(&self) -> bool {
        !matches!(self.0.stage, Stage::Over(_))
    }

    /// The first field with a value that no run could reach. Only a save without one is safe to resume.
    pub fn impossible_field(&self) -> Option<&'static str> {
        self.0.impossible_field()
    }

    pub fn is_duel(&self) -> bool {
        self.0.is_duel
    }
}

impl Run {
    pub fn save(&self) -> SavedRun {
        SavedRun(State::clone(&self.state))
    }

    /// Under the rules that it was saved with, the run resumes exactly. Under others, content
    /// that they lack is dropped, and a room that needs it begins again; the ids are returned.
    pub fn resume(rules: Arc<Rules>, saved: SavedRun) -> (Self, Vec<Id>) {
        let SavedRun(mut state) = saved;
        let mut missing = Vec::new();
        state.drop_unknown(&rules, &mut missing);
        let is_room_playable = state.is_room_playable(&rules, &mut missing);
        if is_room_playable {
            state.link_enemies(&rules);
        } else {
            state.combat = Combat::default();
        }
        state.growth = rules.hp_growth(state.cycle);
        state.rebuild_loadout(&rules);

        let mut run = Self { rules, state: Box::new(state) };
        if run.ending().is_none() {
            run.engine(None).refresh_build();
        }
        if !is_room_playable {
            run.reopen_room();
        }
        (run, missing)
    }

    fn reopen_room(&mut self) {
        let mut engine = self.engine(None);
        let next_cycle = engine.state.cycle.saturating_add(1);
        match (&engine.state.stage, engine.state.room()) {
            (Stage::FirstModifier(_), _) => {
                engine.state.stage = Stage::FirstModifier(engine.now().draw_modifiers(1));
            }
            (Stage::CycleComplete(_), _) => {
                engine.state.stage = Stage::CycleComplete(engine.now().draw_modifiers(next_cycle));
            }
            (Stage::Over(_), _) | (_, None) => {}
            (_, Some(room)) => {
                engine.state.hero.body.leave_fight();
                engine.open_room(room);
            }
        }
    }
}
