//! When to use a consumable or a relic.

use bonecrown_rules::{Command, DiceSet, Face, Item, Rehearsal, Run, Score, Stage};

use super::outlook::Outlook;
use super::{Expert, best, hp_share, rehearsal_seed};
use crate::Talent;

/// What a reroll that is gained adds to a hand.
const REROLL_GAIN: f64 = 0.12;
/// A relic's use must be worth this many HP, since it may have a price that shows only later.
const RELIC_USE_WORTH: f64 = 0.3;
/// Out of a fight, healing is drunk below this share of max HP.
const BADLY_HURT: f64 = 0.45;

/// The items that can be used now.
fn ready(run: &Run) -> impl Iterator<Item = Item> {
    let hero = run.hero();
    let relics = (0..hero.relics.len()).map(Item::Relic);
    let items = relics.chain((0..hero.consumables.len()).map(Item::Consumable));
    items.filter(|&item| run.readiness(item).is_ok())
}

/// An item's use, rehearsed.
pub(super) struct Use {
    pub(super) command: Command,
    pub(super) after: Rehearsal,
    /// The highest hand that it leaves; `None` if the fight is over.
    pub(super) hand: Option<Score>,
}

/// The item used on the die of `among`, if it takes one, that leaves the best hand against `target`.
pub(super) fn rehearse_use(run: &Run, item: Item, target: usize, among: DiceSet) -> Option<Use> {
    let needs = run.readiness(item).ok()?;
    // Dice that show the same face are much alike, so one of each is tried.
    let pool = run.combat().throw.pool;
    let one_showing = |face| {
        let has_material = |&die: &usize| run.hero().dice.get(die).material.is_some();
        let mut showing = (pool.showing(face) & among).iter();
        showing.clone().rfind(has_material).or(showing.next_back())
    };
    let dice = Face::ALL.into_iter().filter_map(one_showing).map(Some);
    let dice: Vec<_> = if needs.die { dice.collect() } else { vec![None] };
    let attempt = |die| {
        let command = item.command(die, needs.target.then_some(target));
        let mut after = run.rehearse(rehearsal_seed(run, u32::MAX));
        after.apply(command).ok()?;
        let hand = after.glance_at_highest(target);
        Some((Use { command, after, hand }, hand.map_or(0.0, |hand| hand.damage.as_f64())))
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
                Item::Relic(_) => RELIC_USE_WORTH,
                Item::Consumable(_) => outlook.consumable_worth,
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
