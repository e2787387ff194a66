//! How strong a build is, measured by fighting with it. Every build fights the same bouts with the
//! same dice, so a small difference in strength shows in a few of them.

use bonecrown_rules::{Command, Item, Rank, Rehearsal, Run, Stage};

use super::items;
use crate::greedy;

const LONGEST_BOUT: u32 = 6;
/// One bout in this many is against an elite.
const ELITE_EVERY: u32 = 4;
/// How much of the damage past a kill counts; it would not be wasted on a boss.
const OVERKILL_CREDIT: f64 = 0.7;
/// What losing all one's HP in each fight takes off the strength.
const HARM_WEIGHT: f64 = 1.8;
const MAX_HP_WEIGHT: f64 = 0.45;
const PARRY_WEIGHT: f64 = 0.07;
/// Per gold of income in each fight.
const INCOME_WEIGHT: f64 = 0.005;
/// A hand this far above the bout's usual is scored without rerolling.
const GOOD_ENOUGH: f64 = 1.25;

#[derive(Default)]
struct Card {
    turns: f64,
    damage: f64,
    enemy_hp: f64,
    hp_lost: f64,
    usable_relics: Vec<Item>,
}

/// On a scale where 0.1 is about a tenth more damage. Only differences mean anything.
pub(crate) fn strength(run: &Run, act: u8, bouts: u32) -> f64 {
    let mut rehearsal = run.rehearse(0);
    let relics = run.hero().relics.iter().enumerate();
    let usable = relics.filter(|(_, relic)| run.rules().relics[relic.id].is_usable());
    let usable_relics = usable.map(|(slot, _)| Item::Relic(slot)).collect();
    let mut card = Card { usable_relics, ..Card::default() };
    for bout in 0..bouts {
        let rank = if bout % ELITE_EVERY == ELITE_EVERY - 1 { Rank::Elite } else { Rank::Common };
        let place = [run.cycle(), act.into(), bout];
        rehearsal.begin_bout(
            act,
            rank,
            place.into_iter().fold(0, |luck, part| (luck << 20) + u64::from(part)),
        );
        card.fight(&mut rehearsal);
    }

    let (before, after, bouts) = (run.hero(), rehearsal.hero(), f64::from(bouts));
    let max_hp = (before.body.max_hp.as_f64() + after.body.max_hp.as_f64()) / 2.0;
    let pace = card.damage.max(1.0) / card.turns.max(1.0) / (card.enemy_hp / bouts);
    let income =
        (after.gold.as_f64() - before.gold.as_f64()) / bouts / (1.0 + f64::from(run.cycle()));
    pace.ln() - HARM_WEIGHT * (card.hp_lost / bouts / max_hp)
        + MAX_HP_WEIGHT * max_hp.ln()
        + PARRY_WEIGHT * f64::from(before.stats().max_parries)
        + INCOME_WEIGHT * income
}

impl Card {
    fn fight(&mut self, bout: &mut Rehearsal) {
        let enemies = bout.combat().enemies.iter();
        self.enemy_hp += enemies.map(|enemy| enemy.body.max_hp.as_f64()).sum::<f64>().max(1.0);
        let (hp, dealt) = (bout.hero().body.hp, bout.tally().run.damage);
        while *bout.stage() == Stage::Combat && bout.combat().turn <= LONGEST_BOUT {
            let Some(command) = self.quick_command(bout) else {
                break;
            };
            if bout.apply(command).is_err() {
                break;
            }
        }
        self.damage += (bout.tally().run.damage - dealt).as_f64();
        self.hp_lost += hp.as_f64() - bout.hero().body.hp.as_f64();
    }

    fn quick_reroll(&self, run: &Run, target: usize) -> Option<Command> {
        if run.combat().throw.rerolls_left == 0 {
            return None;
        }
        let score = run.highest(target)?;
        if self.damage > 0.0 && score.damage.as_f64() * self.turns >= GOOD_ENOUGH * self.damage {
            return None;
        }
        let wanted = if score.dice.len() >= 4 { score.dice } else { greedy::commonest(run) };
        greedy::reroll_holding(run, wanted)
    }

    /// Fair play at a fraction of the solver's cost.
    fn quick_command(&mut self, run: &Run) -> Option<Command> {
        let combat = run.combat();
        let target = combat.targets().min_by_key(|&enemy| {
            let enemy = &combat.enemies[enemy];
            (enemy.summoned, enemy.body.hp)
        })?;
        if let Some(reroll) = self.quick_reroll(run, target) {
            return Some(reroll);
        }
        let score = run.strongest(target)?;
        for &relic in &self.usable_relics {
            if let Some((command, after)) = items::rehearse_use(run, relic, target)
                && after.strongest(target).is_none_or(|improved| improved.damage > score.damage)
            {
                return Some(command);
            }
        }

        self.turns += 1.0;
        let body = &combat.enemies[target].body;
        self.damage += OVERKILL_CREDIT * (score.damage - body.hp - body.block).as_f64();
        Some(Command::Score { hand: score.hand, target, parry: false })
    }
}
