//! Holds, and which hand to score against whom.

use bonecrown_rules::{Command, Intent, Payoff, Run, Score};

use super::outlook::{Outlook, TURNS_WASTED_PER_ENEMY};
use super::{Expert, best, rehearsal_seed};
use crate::{Talent, greedy};

/// How many hands are tried against each target.
const HANDS_TRIED: usize = 4;
/// How often a turn is rehearsed when The Curse will roll.
const CURSE_SAMPLES: u32 = 8;
/// A Parry is not tried against less than this share of the player's HP.
const WORTH_A_PARRY: f64 = 0.12;

impl Expert {
    pub(super) fn take_turn(&mut self, run: &Run) -> Option<Command> {
        let target = self.aim(run)?;
        run.update_payoffs(&mut self.payoffs, target);
        let outlook = Outlook::new(run, self.payoffs.typical_damage());
        let reroll = || {
            if self.has(Talent::Holds) {
                self.reroll(run, target, &outlook)
            } else {
                greedy::reroll(run)
            }
        };
        let item = || self.has(Talent::Items).then(|| self.use_in_fight(run, target, &outlook))?;
        reroll().or_else(item).or_else(|| Some(self.best_score(run, &outlook, HANDS_TRIED)?.0))
    }

    /// The enemy that the holds are chosen for.
    fn aim(&self, run: &Run) -> Option<usize> {
        let mut targets = run.combat().targets();
        if !self.has(Talent::Tactics) {
            return targets.next();
        }
        let targets: Vec<_> = targets.collect();
        let rough_damage = run.combat().throw.pool.slots().len() as f64 * 14.0;
        let order = Outlook::new(run, rough_damage).kill_order(run);
        order.into_iter().map(|(enemy, _)| enemy).find(|enemy| targets.contains(enemy))
    }

    fn reroll(&self, run: &Run, target: usize, outlook: &Outlook) -> Option<Command> {
        let combat = run.combat();
        if combat.throw.rerolls_left == 0 {
            return None;
        }
        let advice = if self.has(Talent::Tactics) {
            run.advise(&self.payoffs, target, tactical_worth(run, outlook))
        } else {
            run.advise(&self.payoffs, target, |payoff| payoff.damage)
        };
        advice.best_hold().map(|hold| Command::Reroll { hold })
    }

    /// The best way to end the turn, with how the fight then stands.
    pub(super) fn best_score(
        &self,
        run: &Run,
        outlook: &Outlook,
        hands: usize,
    ) -> Option<(Command, f64)> {
        let combat = run.combat();
        let faces_hand = combat.living().any(|enemy| combat.enemies[enemy].intent == Intent::Hand);
        let is_threatened =
            faces_hand || run.incoming().as_f64() >= WORTH_A_PARRY * run.hero().body.hp.as_f64();
        let may_parry = self.has(Talent::Parry) && run.hero().parries > 0 && is_threatened;
        let (targets, hands) = if self.has(Talent::Tactics) { (usize::MAX, hands) } else { (1, 1) };

        let mut commands = Vec::new();
        for target in combat.targets().take(targets) {
            let command = |score: &Score, parry| Command::Score { hand: score.hand, target, parry };
            let scores = worth_trying(run.scores(target, false), hands);
            commands.extend(scores.iter().map(|score| command(score, false)));
            commands.extend(scores.first().filter(|_| may_parry).map(|score| command(score, true)));
        }
        let samples = if faces_hand { CURSE_SAMPLES } else { 1 };
        best(
            commands.into_iter().map(|command| (command, value_of(run, command, outlook, samples))),
        )
    }
}

/// The strongest hand, and those that block more or cost less than every stronger one.
fn worth_trying(mut scores: Vec<Score>, most: usize) -> Vec<Score> {
    let mut safest = f64::NEG_INFINITY;
    scores.retain(|score| {
        let safety = score.block.as_f64() - score.hp_cost.as_f64();
        let is_safer = safety > safest;
        safest = safest.max(safety);
        is_safer
    });
    if scores.len() > most {
        // The safest is kept, since a hand that kills either way may as well block.
        let last = if most > 1 { scores.len() - 1 } else { 0 };
        scores.swap(most - 1, last);
        scores.truncate(most);
    }
    scores
}

fn value_of(run: &Run, command: Command, outlook: &Outlook, samples: u32) -> f64 {
    let value = |sample| {
        let mut rehearsal = run.rehearse(rehearsal_seed(run, sample));
        rehearsal.apply(command).map_or(f64::NEG_INFINITY, |()| outlook.value(&rehearsal))
    };
    (0..samples).map(value).sum::<f64>() / f64::from(samples)
}

/// A payoff in points of damage: what it really removes, a kill, and the HP that it saves.
fn tactical_worth(run: &Run, outlook: &Outlook) -> impl Fn(Payoff) -> f64 {
    let combat = run.combat();
    let damage_per_hp = outlook.damage_per_turn / outlook.harm_per_turn(run).max(1.0);
    let kill = outlook.damage_per_turn * TURNS_WASTED_PER_ENEMY;
    let unblocked = (run.incoming() - run.hero().body.block).as_f64();
    let describe = |enemy: usize| {
        let body = &combat.enemies[enemy].body;
        let averted = run.threat(&combat.enemies[enemy]).as_f64();
        // No hand gets past a crown, but what it stops is block, so more is always better.
        let is_out_of_reach = combat.enemies[enemy].crown().is_some_and(|it| it.left < body.hp);
        let life = if is_out_of_reach { f64::INFINITY } else { (body.hp + body.block).as_f64() };
        (life, averted.min(unblocked))
    };
    let targets: Vec<_> = combat.targets().map(describe).collect();

    move |payoff| {
        let against = |&(life, averted): &(f64, f64)| {
            let (dealt, averted) =
                if payoff.damage >= life { (life + kill, averted) } else { (payoff.damage, 0.0) };
            dealt + (averted + payoff.block).min(unblocked) * damage_per_hp
        };
        targets.iter().map(against).fold(0.0, f64::max)
    }
}
