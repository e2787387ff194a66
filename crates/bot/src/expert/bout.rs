//! One practice fight, played fairly at a fraction of the solver's cost.

use bonecrown_rules::{Command, Intent, Rank, Rehearsal, Run, Score, Stage, Tool};

use super::chasing::{prefers_straights, straight_draw};
use super::items::{self, Use};
use crate::greedy;

const LONGEST_BOUT: u32 = 6;
/// A relic with no limit could be used for ever in one turn.
const MOST_COMMANDS: usize = 200;
/// How much of the damage past a kill counts; it would not be wasted on a boss.
const OVERKILL_CREDIT: f64 = 0.7;
/// A hand this far above the bout's usual is scored without rerolling.
const GOOD_ENOUGH: f64 = 1.25;

/// The totals of a build's bouts.
#[derive(Default)]
pub(super) struct BoutTotals {
    pub(super) turns: f64,
    pub(super) damage: f64,
    pub(super) enemy_hp: f64,
    pub(super) hp_lost: f64,
    /// What one hit of each bout's first enemy would deal.
    pub(super) hit_size: f64,
    tools: Vec<Tool>,
    /// Found in the first bout.
    chases_straights: Option<bool>,
}

impl BoutTotals {
    pub(super) fn new(tools: Vec<Tool>) -> Self {
        Self { tools, ..Self::default() }
    }

    pub(super) fn fight(&mut self, bout: &mut Rehearsal) {
        self.chases_straights.get_or_insert_with(|| prefers_straights(bout));
        let enemies = bout.combat().enemies.iter();
        self.enemy_hp += enemies.map(|enemy| enemy.body.max_hp.as_f64()).sum::<f64>().max(1.0);
        self.hit_size +=
            bout.combat().enemies.first().map_or(0.0, |it| bout.hit_damage(it).as_f64());
        let (hp, dealt) = (bout.hero().body.hp, bout.tally().run.damage);
        for _ in 0..MOST_COMMANDS {
            let goes_on = *bout.stage() == Stage::Combat && bout.combat().turn <= LONGEST_BOUT;
            let Some(command) = goes_on.then(|| self.command(bout)).flatten() else {
                break;
            };
            if bout.apply(command).is_err() {
                break;
            }
        }
        self.damage += (bout.tally().run.damage - dealt).as_f64();
        self.hp_lost += hp.as_f64() - bout.hero().body.hp.as_f64();
    }

    fn command(&mut self, run: &Rehearsal) -> Option<Command> {
        let target = greedy::weakest(run)?;
        if let Some(reroll) = self.reroll(run, target) {
            return Some(reroll);
        }
        let score = run.glance_at_strongest(target)?;
        if let Some(command) = self.use_tool(run, target, &score) {
            return Some(command);
        }

        let body = &run.combat().enemies[target].body;
        let overkill = score.damage - body.hp - body.block;
        let parry = overkill.is_zero() && wants_parry(run);
        self.turns += 1.0;
        self.damage += OVERKILL_CREDIT * overkill.as_f64();
        Some(Command::Score { hand: score.hand, target, parry })
    }

    fn is_good_enough(&self, score: &Score) -> bool {
        self.damage > 0.0 && score.damage.as_f64() * self.turns >= GOOD_ENOUGH * self.damage
    }

    fn reroll(&self, run: &Rehearsal, target: usize) -> Option<Command> {
        if run.combat().throw.rerolls_left == 0 {
            return None;
        }
        let score = run.glance_at_highest(target).filter(|score| !self.is_good_enough(score))?;
        let is_made = score.dice.len() >= 4;
        let wanted = match self.chases_straights {
            Some(true) if score.dice.len() < 5 => straight_draw(run),
            _ if is_made => score.dice,
            _ => greedy::commonest(run),
        };
        greedy::reroll_holding(run, wanted)
    }

    /// A relic or knack that betters the hand, gives a poor one another roll, or blocks an attack.
    fn use_tool(&self, run: &Run, target: usize, score: &Score) -> Option<Command> {
        // Spare dice are the ones to change, and a scoring die is the one to mark.
        let spare = run.combat().throw.pool.in_play() - score.dice;
        let tried = spare | score.dice.iter().next_back().into_iter().collect();
        let (hero, rerolls) = (&run.hero().body, run.combat().throw.rerolls_left);
        let is_poor = score.dice.len() < 4 && !self.is_good_enough(score);
        let is_better = |Use { after, hand, .. }: &Use| {
            let Some(hand) = hand else {
                return true;
            };

            hand.damage > score.damage
                || (is_poor && after.combat().throw.rerolls_left > rerolls)
                || (after.hero().body.block > hero.block
                    && run.incoming() > hero.block + score.block)
                || after.tally().run.damage > run.tally().run.damage
        };
        let mut tools = self.tools.iter().filter(|&&tool| is_poor || !run.is_gamble(tool));
        tools.find_map(|&tool| {
            items::rehearse_use(run, tool, target, tried).filter(is_better).map(|it| it.command)
        })
    }
}

/// The first attack of each elite, which is about as often as a run can afford, and every hand of
/// The Curse.
fn wants_parry(run: &Run) -> bool {
    let hero = run.hero();
    if run.combat().enemies.iter().any(|enemy| enemy.intent == Intent::Hand) {
        return hero.parries > 0;
    }
    let is_first = hero.parries > 0 && hero.parries == hero.stats().max_parries;
    run.combat().rank == Rank::Elite && is_first && !run.incoming().is_zero()
}
