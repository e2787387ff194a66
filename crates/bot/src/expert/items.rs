//! When to use a consumable, a relic or the knack.

use bonecrown_rules::{Command, DiceSet, Face, Item, Rehearsal, Run, Score, Stage, Tool};

use super::outlook::Outlook;
use super::{Expert, best, hp_share, rehearsal_seed};
use crate::Talent;

/// What a reroll that is gained adds to a hand.
const REROLL_GAIN: f64 = 0.12;
/// A relic's use must be worth this many HP, since it may have a price that shows only later.
const RELIC_USE_WORTH: f64 = 0.3;
/// Out of a fight, healing is drunk below this share of max HP.
const BADLY_HURT: f64 = 0.45;

/// How many outcomes of a gamble are imagined.
const GAMBLE_SAMPLES: u32 = 6;

/// The tools that can be used now.
fn ready(run: &Run) -> impl Iterator<Item = Tool> {
    let hero = run.hero();
    let relics = (0..hero.relics.len()).map(Item::Relic);
    let items = relics.chain((0..hero.consumables.len()).map(Item::Consumable));
    items.map(Tool::Item).chain([Tool::Knack]).filter(|&tool| run.readiness_of(tool).is_ok())
}

/// A tool's use, rehearsed.
pub(super) struct Use {
    pub(super) command: Command,
    pub(super) after: Rehearsal,
    /// The highest hand that it leaves; `None` if the fight is over.
    pub(super) hand: Option<Score>,
}

impl Use {
    fn rehearse(run: &Run, command: Command, target: usize, sample: u32) -> Option<Self> {
        let mut after = run.rehearse(rehearsal_seed(run, u32::MAX - sample));
        after.apply(command).ok()?;
        let hand = after.glance_at_highest(target);
        Some(Self { command, after, hand })
    }

    /// Of several outcomes, the one whose hand is nearest to their mean.
    fn typical(run: &Run, command: Command, target: usize) -> Option<Self> {
        let samples = (0..GAMBLE_SAMPLES).map(|it| Self::rehearse(run, command, target, it));
        let outcomes: Vec<_> = samples.collect::<Option<_>>()?;
        let mean = outcomes.iter().map(Self::damage).sum::<f64>() / f64::from(GAMBLE_SAMPLES);
        let distance = |outcome: &Self| (outcome.damage() - mean).abs();
        outcomes.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    fn damage(&self) -> f64 {
        self.hand.map_or(0.0, |hand| hand.damage.as_f64())
    }
}

/// The tool used on the die of `among`, if it takes one, that leaves the best hand against `target`.
pub(super) fn rehearse_use(run: &Run, tool: Tool, target: usize, among: DiceSet) -> Option<Use> {
    let needs = run.readiness_of(tool).ok()?;
    let command = |die| tool.command(die, needs.target.then_some(target));
    // Dice that show the same face are much alike, so one of each is tried.
    let pool = run.combat().throw.pool;
    let one_showing = |face| {
        let has_material = |&die: &usize| run.hero().dice.get(die).material.is_some();
        let showing = (pool.showing(face) & among).iter();
        let mut showing = showing.filter(|&die| run.takes_die(tool, die));
        showing.clone().rfind(has_material).or(showing.next_back())
    };
    let dice = Face::ALL.into_iter().filter_map(one_showing).map(Some);
    let dice: Vec<_> = if needs.die { dice.collect() } else { vec![None] };
    let is_gamble = run.is_gamble(tool);
    let attempt = |die| {
        let outcome = if is_gamble {
            Use::typical(run, command(die), target)?
        } else {
            Use::rehearse(run, command(die), target, 0)?
        };
        let damage = outcome.damage();
        Some((outcome, damage))
    };
    best(dice.into_iter().filter_map(attempt)).map(|(choice, _)| choice)
}

impl Expert {
    /// Once the rerolls are done: the item that improves the fight by more than it is worth later.
    pub(super) fn use_in_fight(
        &self,
        run: &Run,
        target: usize,
        outlook: &Outlook,
    ) -> Option<Command> {
        let items: Vec<_> = ready(run).collect();
        if items.is_empty() {
            return None;
        }
        let standing = |run: &Run| match run.stage() {
            Stage::Combat => {
                self.best_score(run, outlook, 1).map_or(f64::NEG_INFINITY, |(_, value)| value)
            }
            _ => outlook.value(run),
        };
        let without = standing(run);
        let harm_per_turn = outlook.harm_per_turn(run);

        let gain = |item| {
            let Use { command, after, .. } =
                rehearse_use(run, item, target, run.combat().throw.pool.in_play())?;
            let rerolls = |run: &Run| f64::from(run.combat().throw.rerolls_left);
            let from_rerolls =
                (rerolls(&after) - rerolls(run)).max(0.0) * REROLL_GAIN * harm_per_turn;
            let reserve = match item {
                Tool::Item(Item::Consumable(_)) => outlook.consumable_worth,
                _ => RELIC_USE_WORTH,
            };
            Some((command, standing(&after) - without + from_rerolls - reserve))
        };
        best(items.into_iter().filter_map(gain))
            .filter(|&(_, gain)| gain > 0.0)
            .map(|(command, _)| command)
    }

    /// On the map: healing when it is needed, and at once whatever is a lasting gain.
    pub(super) fn use_on_the_road(&self, run: &Run) -> Option<Command> {
        let is_worth_using = |&command: &Command| {
            let mut after = run.rehearse(rehearsal_seed(run, 0));
            let (before, was_used) = (run.hero(), after.apply(command).is_ok());
            let offers_upgrade = !after.loot().upgrades.is_empty();
            let after = after.hero();
            let has_grown = offers_upgrade
                || after.relics != before.relics
                || after.levels != before.levels
                || after.gold > before.gold
                || after.body.max_hp > before.body.max_hp;
            was_used
                && (has_grown || (after.body.hp > before.body.hp && hp_share(run) < BADLY_HURT))
        };
        let mut commands = ready(run).map(|item| item.command(None, None));
        commands.find(is_worth_using).filter(|_| self.has(Talent::Items))
    }
}
