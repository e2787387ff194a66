//! Rewards, shops, rests, events and modifiers: each option is rehearsed, and the run that it
//! leaves is valued on the scale of `sparring::strength`.

use bonecrown_rules::{Command, Run, Stage, WareKind};

use super::sparring::{BOUTS, TRIAL_BOUTS, WORTH_A_SWAP};
use super::{Expert, best, rehearsal_seed};

const FINALISTS: usize = 3;
/// An option that trails the best by more than this after a short trial is given up.
const WITHIN_REACH: f64 = 0.08;
/// How many outcomes of an event's option are imagined.
const EVENT_SAMPLES: u32 = 4;

impl Expert {
    pub(super) fn make_choice(&mut self, run: &Run) -> Option<Command> {
        let commands = self.plain_choices(run);
        let chosen = match commands[..] {
            [only] => only,
            _ => self.best_of(run, &commands)?.0,
        };
        Some(self.trade_before(run, chosen).unwrap_or(chosen))
    }

    fn best_of(&mut self, run: &Run, commands: &[Command]) -> Option<(Command, f64)> {
        let gives_one_up = commands.iter().any(|command| replaced(run, command).is_some());
        let spare_slot = gives_one_up.then(|| self.spare_slot(run)).flatten();
        let is_tried = |it: &Command| replaced(run, it).is_none_or(|slot| Some(slot) == spare_slot);
        let mut tried = Vec::new();
        for options in commands.chunk_by(differ_only_in_slot) {
            let trial = |command| (command, self.expected_worth(run, command, TRIAL_BOUTS));
            tried.extend(best(options.iter().copied().filter(is_tried).map(trial)));
        }
        let finalists = finalists(tried).into_iter();
        best(finalists.map(|command| (command, self.expected_worth(run, command, BOUTS))))
    }

    /// The slot of the relic that the build would miss least, which is given up for any newcomer.
    fn spare_slot(&mut self, run: &Run) -> Option<usize> {
        let without = |slot| {
            let mut lesser = run.rehearse(0);
            lesser.take_away_relic(slot);
            (slot, self.measurements.strength(&lesser, run.act(), TRIAL_BOUTS))
        };
        best((0..run.hero().relics.len()).map(without)).map(|(slot, _)| slot)
    }

    fn expected_worth(&mut self, run: &Run, command: Command, bouts: u32) -> f64 {
        if command == Command::Leave {
            return self.worth(run, run, bouts);
        }
        if let Command::TakeUpgrade { choice, die: Some(_), .. } = command {
            let upgrade = run.loot().upgrades[choice];
            return self.worth(run, run, bouts) + self.gain_from(run, run.act(), upgrade, bouts);
        }
        let samples = if matches!(command, Command::Choose { .. }) { EVENT_SAMPLES } else { 1 };
        let mut total = 0.0;
        for sample in 0..samples {
            let mut after = run.rehearse(rehearsal_seed(run, sample));
            if after.apply(command).is_err() {
                return f64::NEG_INFINITY;
            }
            // Leaving shows whether the option leads to a fight.
            if matches!(after.stage(), Stage::Event(_)) && after.apply(Command::Leave).is_err() {
                return f64::NEG_INFINITY;
            }
            // A relic that there is no room for is worth what the choice of a slot makes of it.
            let needs_room = matches!(command, Command::TakeUpgrade { .. })
                && after.loot().offers.len() > run.loot().offers.len();
            let followed = needs_room.then(|| {
                let commands = self.plain_choices(&after);
                self.best_of(&after, &commands)
            });
            total += match followed.flatten() {
                Some((_, worth)) => worth,
                None => {
                    self.worth(run, &after, bouts)
                        - if replaced(run, &command).is_some() { WORTH_A_SWAP } else { 0.0 }
                        + self.new_dice_worth(run, command, &after, bouts)
                }
            };
        }
        total / f64::from(samples)
    }

    /// The legal commands that are valued by the run that they leave, with one way to take each
    /// upgrade that changes a die.
    fn plain_choices(&mut self, run: &Run) -> Vec<Command> {
        let mut commands = run.legal();
        commands.retain(|command| {
            !matches!(
                command,
                Command::EndRun
                    | Command::DiscardConsumable { .. }
                    | Command::UseConsumable { .. }
                    | Command::SellRelic { .. }
                    | Command::Restock
                    | Command::TakeUpgrade { die: Some(_), .. }
            )
        });
        if *run.stage() == Stage::Reward {
            commands.extend((0..run.loot().upgrades.len()).filter_map(|it| self.placed(run, it)));
        }
        commands
    }
}

/// The options that are worth a whole series of bouts. Passing all by is always one.
fn finalists(mut tried: Vec<(Command, f64)>) -> Vec<Command> {
    tried.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let cutoff = tried.first().map_or(0.0, |(_, top)| top - WITHIN_REACH);
    let is_kept = |&(place, (command, worth)): &(usize, (Command, f64))| {
        (place < FINALISTS && worth >= cutoff)
            || matches!(command, Command::Leave | Command::SkipRelics)
    };
    tried.into_iter().enumerate().filter(is_kept).map(|(_, (command, _))| command).collect()
}

fn differ_only_in_slot(one: &Command, other: &Command) -> bool {
    match (*one, *other) {
        (Command::TakeRelic { choice: one, .. }, Command::TakeRelic { choice: other, .. })
        | (Command::Buy { item: one, .. }, Command::Buy { item: other, .. }) => one == other,
        (Command::Temper { .. }, Command::Temper { .. }) => true,
        _ => false,
    }
}

/// The relic that the command gives up.
pub(super) fn replaced(run: &Run, command: &Command) -> Option<usize> {
    match (*command, run.stage()) {
        (Command::TakeRelic { replace, .. }, _) => replace,
        (Command::Buy { item, slot }, Stage::Shop(wares)) => {
            slot.filter(|_| matches!(wares[item].kind, WareKind::Relic(_)))
        }
        _ => None,
    }
}
