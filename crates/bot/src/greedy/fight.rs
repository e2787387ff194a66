use bonecrown_rules::{ACTS, Command, DiceSet, Face, Intent, Item, Rank, Run, Tool};

use super::first_legal;
use crate::hp_share;

/// Below this share of max HP it tries its consumables.
const DESPERATE: f64 = 0.4;
/// It Parries an attack that would take this share of its HP.
const FRIGHTENING: f64 = 0.5;
/// In the last act it keeps its Parries for The Curse, unless an attack is this close to fatal.
const NEARLY_FATAL: f64 = 0.9;

pub(super) fn take_turn(run: &Run) -> Option<Command> {
    reroll(run).or_else(|| use_knack(run)).or_else(|| drink(run)).or_else(|| score(run))
}

pub(crate) fn reroll(run: &Run) -> Option<Command> {
    if run.combat().throw.rerolls_left == 0 || is_made(run) {
        return None;
    }
    reroll_holding(run, commonest(run))
}

/// Whether the dice already show a house or a long straight, which nobody would break up.
fn is_made(run: &Run) -> bool {
    let counts = Face::ALL.map(|face| run.combat().throw.pool.showing(face).len());
    let groups_of = |size| counts.iter().filter(|&&count| count >= size).count();
    let has_run = counts.windows(5).any(|run| !run.contains(&0));
    has_run || (groups_of(3) >= 1 && groups_of(2) >= 2)
}

/// The dice that show the commonest face; on a tie, the higher.
pub(crate) fn commonest(run: &Run) -> DiceSet {
    let by_face = Face::ALL.map(|face| run.combat().throw.pool.showing(face));
    by_face.into_iter().max_by_key(|dice| dice.len()).unwrap_or_default()
}

/// `None` if that would give up some of `wanted`, unless the hold limit leaves no better way.
pub(crate) fn reroll_holding(run: &Run, wanted: DiceSet) -> Option<Command> {
    /// With more than this many dice in the hand, breaking it up is a loss on average.
    const WORTH_BREAKING: usize = 3;
    let (hold, limit) = (wanted - run.combat().locked(), run.hero().stats().hold_limit);
    if hold.len() > limit && wanted.len() > WORTH_BREAKING {
        return None;
    }
    first_legal(run, [Command::Reroll { hold: hold.iter().take(limit).collect() }])
}

/// Masters before summons, and the weakest of them.
pub(crate) fn weakest(run: &Run) -> Option<usize> {
    let combat = run.combat();
    combat.targets().min_by_key(|&enemy| {
        let enemy = &combat.enemies[enemy];
        (enemy.summoned, enemy.body.hp)
    })
}

/// If one try shows that it makes a bigger hand, or gives a poor one another roll.
fn use_knack(run: &Run) -> Option<Command> {
    let (needs, target) = (run.readiness_of(Tool::Knack).ok()?, weakest(run)?);
    let biggest = |run: &Run| run.strongest(target).map(|score| score.damage);
    let helps = |&command: &Command| {
        let mut after = run.rehearse(run.combat().turn.into());
        after.apply(command).is_ok() && (biggest(&after) > biggest(run) || reroll(&after).is_some())
    };
    let spare = run.combat().throw.pool.in_play() - commonest(run);
    let dice: Vec<_> = if needs.die { spare.iter().map(Some).collect() } else { vec![None] };
    let uses = dice.into_iter().map(|die| Tool::Knack.command(die, needs.target.then_some(target)));
    uses.filter(|&command| run.check(command).is_ok()).find(helps)
}

/// One consumable after another, when it is desperate or faces a boss of the last act.
fn drink(run: &Run) -> Option<Command> {
    let slots = 0..run.hero().consumables.len();
    let is_showdown = run.act() == ACTS && run.combat().rank == Rank::Boss;
    if slots.is_empty() || (hp_share(run) >= DESPERATE && !is_showdown) {
        return None;
    }
    let target = weakest(run);
    let uses =
        slots.map(Item::Consumable).filter_map(|item| {
            let needs = run.readiness(item).ok()?;
            let spare = run.combat().throw.pool.in_play() - commonest(run);
            Some(item.command(
                spare.iter().next().filter(|_| needs.die),
                target.filter(|_| needs.target),
            ))
        });
    first_legal(run, uses)
}

fn score(run: &Run) -> Option<Command> {
    let (combat, weakest) = (run.combat(), weakest(run)?);
    let biggest = run.strongest(weakest)?;
    let would_kill = |&enemy: &usize| {
        let body = &combat.enemies[enemy].body;
        biggest.damage >= body.hp + body.block
    };
    let prize = |&enemy: &usize| {
        let enemy = &combat.enemies[enemy];
        (run.threat(enemy), !enemy.summoned, enemy.body.hp)
    };
    let victim = combat.targets().filter(would_kill).max_by_key(prize);
    let would_die_anyway =
        |victim: usize| run.incoming() - run.threat(&combat.enemies[victim]) >= run.hero().body.hp;
    let parry =
        run.hero().parries > 0 && victim.map_or_else(|| is_frightened(run), would_die_anyway);
    Some(Command::Score { hand: biggest.hand, target: victim.unwrap_or(weakest), parry })
}

fn is_frightened(run: &Run) -> bool {
    let combat = run.combat();
    let faces_hand = combat.living().any(|enemy| combat.enemies[enemy].intent == Intent::Hand);
    let share = if run.act() == ACTS { NEARLY_FATAL } else { FRIGHTENING };
    faces_hand || run.incoming().as_f64() >= share * run.hero().body.hp.as_f64()
}
