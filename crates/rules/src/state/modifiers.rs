use serde::{Deserialize, Serialize};

use super::State;
use crate::content::Rules;
use crate::value::Id;

/// A modifier that the player has taken, however often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stacked {
    pub id: Id,
    pub times_taken: u32,
    /// How many copies are in force.
    pub in_force: u32,
}

impl State {
    pub(crate) fn expire_modifiers(&mut self, rules: &Rules) {
        for stacked in &mut self.modifiers {
            if rules.modifiers[stacked.id].one_cycle {
                stacked.in_force = 0;
            }
        }
    }

    pub(crate) fn stack_modifier(&mut self, id: Id) {
        match self.modifiers.iter_mut().find(|stacked| stacked.id == id) {
            Some(stacked) => {
                stacked.times_taken = stacked.times_taken.saturating_add(1);
                stacked.in_force = stacked.in_force.saturating_add(1);
            }
            None => self.modifiers.push(Stacked { id, times_taken: 1, in_force: 1 }),
        }
    }
}
