//! The order of the relics, for those that mind their neighbours.

use bonecrown_rules::{Command, Room, Run};

use super::sparring::TRIAL_BOUTS;
use super::{Expert, best};
use crate::Talent;

/// A move must gain this much strength, so that moving comes to an end.
const WORTH_A_MOVE: f64 = 0.01;

impl Expert {
    /// After the rooms in which most relics are gained.
    pub(super) fn arrange_relics(&mut self, run: &Run) -> Option<Command> {
        let has_new_relics =
            matches!(run.room(), None | Some(Room::Treasure | Room::Elite | Room::Shop));
        if !has_new_relics || !self.has(Talent::Choices) {
            return None;
        }
        let relics = &run.hero().relics;
        let minds = |&slot: &usize| run.rules().relics[relics[slot].id].minds_neighbours();
        let moves = (0..relics.len())
            .filter(minds)
            .flat_map(|from| (0..relics.len()).map(move |to| Command::MoveRelic { from, to }));
        let mut strength = |run: &Run| self.measurements.strength(run, run.act(), TRIAL_BOUTS);
        let (command, moved) = best(moves.filter_map(|command| {
            let mut after = run.rehearse(0);
            after.apply(command).ok()?;
            Some((command, strength(&after)))
        }))?;
        (moved > strength(run) + WORTH_A_MOVE).then_some(command)
    }
}
