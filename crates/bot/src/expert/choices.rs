//! Rewards, shops, rests, events and modifiers: each option is rehearsed, and the run that it
//! leaves is valued on the scale of `sparring::strength`.

use bonecrown_rules::{
    ACTS, Command, FLOORS_PER_ACT, FLOORS_PER_CYCLE, Rank, Run, Stage, WareKind,
};

use super::{Expert, best, hp_share, imagined_luck, sparring};

const BOUTS: u32 = 12;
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
        self.strengths.clear();
        let mut valued = Vec::new();
        // The relic that is best given up for one newcomer is given up for any.
        let mut spare_slot = None;
        for options in commands
            .chunk_by(|one, next| replaced(run, one).is_some() && offer_of(one) == offer_of(next))
        {
            let is_tried = |command: &&Command| {
                spare_slot.is_none()
                    || replaced(run, command).is_none_or(|slot| Some(slot) == spare_slot)
            };
            let tried: Vec<_> = options.iter().filter(is_tried).copied().collect();
            let winner =
                best(tried.into_iter().map(|command| (command, self.expected_worth(run, command))));
            spare_slot = spare_slot.or(winner.and_then(|(command, _)| replaced(run, &command)));
            valued.extend(winner);
        }
        best(valued.into_iter()).map(|(command, _)| command)
    }

    fn expected_worth(&mut self, run: &Run, command: Command) -> f64 {
        if command == Command::Leave {
            return self.worth(run, run);
        }
        let samples = if matches!(command, Command::Choose { .. }) { EVENT_SAMPLES } else { 1 };
        let mut total = 0.0;
        for sample in 0..samples {
            let mut after = run.rehearse(imagined_luck(run, sample));
            if after.apply(command).is_err() {
                return f64::NEG_INFINITY;
            }
            // Leaving shows whether the option leads to a fight.
            if matches!(after.stage(), Stage::Event(_)) && after.apply(Command::Leave).is_err() {
                return f64::NEG_INFINITY;
            }
            total += self.worth(run, &after);
        }
        total / f64::from(samples)
    }

    fn worth(&mut self, before: &Run, after: &Run) -> f64 {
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
        let health_weight = if floors_to_boss <= 2 { 0.6 } else { 0.4 };
        let parry_worth = if is_last_act { 0.08 } else { 0.04 };

        self.strength(before, after)
            + health_weight * (0.15 + hp_share(after)).ln()
            + parry_worth * f64::from(hero.parries)
            + gold
            + CONSUMABLE_WORTH * hero.consumables.len() as f64
            + RELIC_CHOICE_WORTH * after.loot().offers.len() as f64
            + ambush_worth(after)
    }

    /// Against the enemies of the act in which the choice is made, so that options compare.
    fn strength(&mut self, before: &Run, after: &Run) -> f64 {
        let build = after.hero().build();
        let mut measured = self.strengths.iter();
        if let Some(&(.., strength)) =
            measured.find(|(it, modifiers, _)| *it == build && modifiers == after.modifiers())
        {
            return strength;
        }
        let strength = sparring::strength(after, before.act(), BOUTS);
        self.strengths.push((build, after.modifiers().to_vec(), strength));
        strength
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

fn offer_of(command: &Command) -> Option<usize> {
    match *command {
        Command::TakeRelic { choice: offer, .. } | Command::Buy { item: offer, .. } => Some(offer),
        _ => None,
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
