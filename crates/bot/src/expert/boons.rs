//! The opening boon.

use bonecrown_rules::{Command, Run, Stage};

use super::sparring::BOUTS;
use super::worth::prospects;
use super::{Expert, best, rehearsal_seed};

/// A boon opens a few choices at most; this stops one that never closes.
const MOST_CHOICES: usize = 16;

impl Expert {
    pub(super) fn choose_boon(&mut self, run: &Run) -> Option<Command> {
        let commands = (0..run.boon_offer().len()).map(|choice| Command::TakeBoon { choice });
        let valued = commands.filter_map(|it| Some((it, self.worth_of_boon(run, it)?)));
        best(valued).map(|(command, _)| command)
    }

    /// With the best made of what it offers in one rehearsal.
    fn worth_of_boon(&mut self, run: &Run, command: Command) -> Option<f64> {
        let mut after = run.rehearse(rehearsal_seed(run, 0));
        after.apply(command).ok()?;
        for _ in 0..MOST_CHOICES {
            if *after.stage() != Stage::Reward {
                break;
            }
            let choice = self.make_choice(&after)?;
            after.apply(choice).ok()?;
        }
        Some(self.measurements.strength(&after, run.act(), BOUTS) + prospects(&after))
    }
}
