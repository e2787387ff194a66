//! What a run is worth as it stands, on the scale of `sparring::strength`.

use bonecrown_rules::{ACTS, Amount, FLOORS_PER_ACT, FLOORS_PER_CYCLE, Rank, Run, Stage, WareKind};

use super::{Expert, endless, hp_share};

const PURSE_WEIGHT: f64 = 0.2;
/// In tempers: the purse at which a coin is worth half as much as the first.
const HEAVY_PURSE: f64 = 1.6;
const CONSUMABLE_WORTH: f64 = 0.025;
const RELIC_CHOICE_WORTH: f64 = 0.08;
/// With this few floors left in the last act, no shop is likely to come.
const PAST_THE_LAST_SHOP: u8 = 6;
/// Of room for one more hand level, with a whole Cycle left in which to fill it.
const LEVEL_ROOM_WORTH: f64 = 0.03;
/// The same for what a die can still be made into, and for room for one more carved face.
const DIE_WORTH: f64 = 0.05;
const CARVING_CAP_WORTH: f64 = 0.02;
/// Of one more hand level, from the start of a run.
const LEVEL_CAP_WORTH: f64 = 0.06;
/// Of one more slot, or one more option in each choice, over a whole run.
const SLOT_WORTH: f64 = 0.06;
const OPTION_WORTH: f64 = 0.06;
const TOP_LEVEL_WORTH: f64 = 0.02;
/// Of a run's shopping at unchanged prices, and of its fights' gold.
const TRADE_WORTH: f64 = 0.35;
/// Per share of max HP that resting heals.
const RESTING_WORTH: f64 = 0.3;

/// Shops are valued in tempers, which every one of them sells.
pub(super) fn temper_price(run: &Run) -> f64 {
    run.price(WareKind::Temper).as_f64().max(1.0)
}

/// Gold piles up faster than shops can take it, so each coin is worth less than the last.
fn purse_worth(run: &Run, gold: Amount) -> f64 {
    PURSE_WEIGHT * (1.0 + gold.as_f64() / (HEAVY_PURSE * temper_price(run))).ln()
}

/// Of the Cycle's floors.
pub(super) fn share_left(run: &Run) -> f64 {
    1.0 - f64::from(run.floor()) / f64::from(FLOORS_PER_CYCLE)
}

fn level_room(run: &Run) -> f64 {
    f64::from(run.hero().level_cap().saturating_sub(run.hero().levels.total()))
}

/// What a run that has just begun has that no bout shows.
pub(crate) fn prospects(run: &Run) -> f64 {
    let (hero, stats) = (run.hero(), run.hero().stats());
    purse_worth(run, hero.gold)
        + CONSUMABLE_WORTH * (hero.consumables.len() + stats.consumable_slots) as f64
        + RELIC_CHOICE_WORTH * run.loot().offers.len() as f64
        + LEVEL_CAP_WORTH * f64::from(hero.level_cap())
        + SLOT_WORTH * stats.relic_slots as f64
        + OPTION_WORTH * (stats.relic_choices + stats.upgrade_choices) as f64
        + TOP_LEVEL_WORTH * f64::from(hero.top_level(run.rules()).unwrap_or(0))
        + RESTING_WORTH * hero.rest_healing().as_f64() / hero.body.max_hp.as_f64()
        + TRADE_WORTH * (f64::from(stats.gold_gain).max(0.1) / temper_price(run)).ln()
}

impl Expert {
    pub(super) fn gold_worth(&self, run: &Run, gold: Amount) -> f64 {
        let is_ending = !self.goes_endless
            && run.cycle() == 0
            && FLOORS_PER_CYCLE - run.floor() < PAST_THE_LAST_SHOP;
        if is_ending { 0.0 } else { purse_worth(run, gold) }
    }

    /// Of `after`, which a choice in `before` leads to. Only options of one choice compare.
    pub(super) fn worth(&mut self, before: &Run, after: &Run, bouts: u32) -> f64 {
        let hero = after.hero();
        let floors_to_boss = after.act() * FLOORS_PER_ACT - after.floor();
        let is_at_gate = !before.stage().modifier_offer().is_empty();
        let health_weight = if floors_to_boss <= 2 { 0.6 } else { 0.4 };
        let parry_worth = if after.act() == ACTS { 0.08 } else { 0.04 };
        let carving_cap = hero.carving_cap(after.rules()).unwrap_or(0);
        let room = LEVEL_ROOM_WORTH * level_room(after)
            + DIE_WORTH * hero.stats().dice as f64
            + CARVING_CAP_WORTH * carving_cap as f64;

        // Against the enemies of the act in which the choice is made, so that options compare.
        self.measurements.gain(before, after, before.act(), bouts)
            + health_weight * (0.15 + hp_share(after)).ln()
            + parry_worth * f64::from(hero.parries)
            + self.gold_worth(after, hero.gold)
            + CONSUMABLE_WORTH * hero.consumables.len() as f64
            + RELIC_CHOICE_WORTH * after.loot().offers.len() as f64
            + share_left(before) * room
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
