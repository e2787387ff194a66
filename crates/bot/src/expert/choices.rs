//! Rewards, shops, rests, events and modifiers: each option is rehearsed, and the run that it
//! leaves is valued on the scale of `sparring::strength`.

use bonecrown_rules::{
    ACTS, Command, FLOORS_PER_ACT, FLOORS_PER_CYCLE, Rank, Run, Stage, WareKind,
};

use super::{Expert, best, endless, hp_share, rehearsal_seed};

const BOUTS: u32 = 12;
const TRIAL_BOUTS: u32 = 4;
const FINALISTS: usize = 2;
/// How many outcomes of an event's option are imagined.
const EVENT_SAMPLES: u32 = 4;
const GOLD_WORTH: f64 = 0.0005;
const CONSUMABLE_WORTH: f64 = 0.02;
const RELIC_CHOICE_WORTH: f64 = 0.08;
/// With this few floors left in the last act, no shop is likely to come.
const PAST_THE_LAST_SHOP: u8 = 6;

impl Expert {
    pub(super) fn make_choice(&mut self, run: &Run) -> Option<Command> {
        let mut commands = run.legal();
        commands.retain(|command| {
            !matches!(
                command,
                Command::EndRun | Command::DiscardConsumable { .. } | Command::UseConsumable { .. }
            )
        });
        if let [only] = commands[..] {
            return Some(only);
        }
        let mut valued = Vec::new();
        // The relic that is best given up for one newcomer is given up for any.
        let mut spare_slot = None;
        for options in commands.chunk_by(differ_only_in_slot) {
            let is_tried = |command: &Command| {
                spare_slot.is_none()
                    || replaced(run, command).is_none_or(|slot| Some(slot) == spare_slot)
            };
            let tried = self.shortlist(run, options.iter().copied().filter(is_tried).collect());
            let winner =
                best(tried.into_iter().map(|it| (it, self.expected_worth(run, it, BOUTS))));
            spare_slot = spare_slot.or(winner.and_then(|(command, _)| replaced(run, &command)));
            valued.extend(winner);
        }
        best(valued.into_iter()).map(|(command, _)| command)
    }

    /// Of many options, the few that look best after a short trial.
    fn shortlist(&mut self, run: &Run, options: Vec<Command>) -> Vec<Command> {
        if options.len() <= FINALISTS + 1 {
            return options;
        }
        let trial = |command| (command, self.expected_worth(run, command, TRIAL_BOUTS));
        let mut tried: Vec<_> = options.into_iter().map(trial).collect();
        tried.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        tried.into_iter().take(FINALISTS).map(|(command, _)| command).collect()
    }

    fn expected_worth(&mut self, run: &Run, command: Command, bouts: u32) -> f64 {
        if command == Command::Leave {
            return self.worth(run, run, bouts);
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
            total += self.worth(run, &after, bouts);
        }
        total / f64::from(samples)
    }

    fn worth(&mut self, before: &Run, after: &Run, bouts: u32) -> f64 {
        let hero = after.hero();
        let is_last_act = after.act() == ACTS;
        let floors_to_boss = after.act() * FLOORS_PER_ACT - after.floor();
        let is_ending = !self.goes_endless
            && after.cycle() == 0
            && FLOORS_PER_CYCLE - after.floor() < PAST_THE_LAST_SHOP;
        // Gold piles up faster than shops can take it, so each coin is worth less than the last.
        let gold = if is_ending {
            0.0
        } else {
            GOLD_WORTH * 400.0 * (1.0 + hero.gold.as_f64() / 400.0).ln()
        };
        let is_at_gate = !before.stage().modifier_offer().is_empty();
        let health_weight = if floors_to_boss <= 2 { 0.6 } else { 0.4 };
        let parry_worth = if is_last_act { 0.08 } else { 0.04 };

        // Against the enemies of the act in which the choice is made, so that options compare.
        self.measurements.strength(after, before.act(), bouts)
            + health_weight * (0.15 + hp_share(after)).ln()
            + parry_worth * f64::from(hero.parries)
            + gold
            + CONSUMABLE_WORTH * hero.consumables.len() as f64
            + RELIC_CHOICE_WORTH * after.loot().offers.len() as f64
            + ambush_worth(after)
            + if is_at_gate { endless::worth_of_rooms(before, after) } else { 0.0 }
    }
}

/// A fight pays for the HP that it takes only when there is HP to spare.
fn ambush_worth(run: &Run) -> f64 {
    match (run.stage(), run.combat().rank) {
        (Stage::Combat, Rank::Common) => 0.08 * (hp_share(run) - 0.8),
        (Stage::Combat, _) => 0.4 * (hp_share(run) - 0.8),
        _ => 0.0,
    }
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
fn replaced(run: &Run, command: &Command) -> Option<usize> {
    match (*command, run.stage()) {
        (Command::TakeRelic { replace, .. }, _) => replace,
        (Command::Buy { item, slot }, Stage::Shop(wares)) => {
            slot.filter(|_| matches!(wares[item].kind, WareKind::Relic(_)))
        }
        _ => None,
    }
}
