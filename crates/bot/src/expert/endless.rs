//! What matters in Endless that no bout shows.

use bonecrown_rules::{Face, MAX_DICE, Run, WareKind};

/// Rolls such as The Curse ends with; one with fewer dice takes the first of each.
const CURSE_ROLLS: [[usize; MAX_DICE]; 6] = [
    [5, 5, 5, 2, 2, 3, 5, 2],
    [1, 2, 3, 4, 5, 6, 3, 3],
    [4, 4, 4, 4, 1, 6, 4, 6],
    [6, 6, 6, 3, 1, 2, 3, 6],
    [3, 3, 1, 1, 6, 5, 2, 3],
    [2, 3, 4, 5, 5, 1, 5, 2],
];
/// The share of what the player can withstand up to which their echo is no worry.
const SAFE_HAND: f64 = 0.3;
const ECHO_WEIGHT: f64 = 1.0;
const SECOND_PHASE_COST: f64 = 0.15;
/// At the gate of a Cycle, a slot that is emptied will soon hold a new relic.
const NEW_RELIC_WORTH: f64 = 0.12;
/// Of shops whose prices are unchanged.
const SHOPS_WORTH: f64 = 0.12;
/// Per share of max HP that resting heals.
const RESTING_WORTH: f64 = 0.25;

/// The build will be the next Cycle's Curse, and a Parry blocks only one of the player's own hands.
pub(super) fn echo_danger(run: &Run, own_hand: f64) -> f64 {
    let rolls = CURSE_ROLLS.map(|roll| roll.map(|pips| Face::ALL[pips - 1]));
    let hands = run.own_echo_hands(&rolls, 0);
    let echo_hand = hands.iter().map(|hand| hand.as_f64()).sum::<f64>() / hands.len() as f64;
    let withstood = own_hand + run.hero().body.max_hp.as_f64();
    ECHO_WEIGHT * (echo_hand / withstood - SAFE_HAND).max(0.0)
}

/// What a modifier does to the rooms of the coming Cycle, on the scale of `sparring::strength`.
pub(super) fn worth_of_rooms(before: &Run, after: &Run) -> f64 {
    let price = |run: &Run| run.price(WareKind::Temper).as_f64().max(1.0);
    let shopping = if after.are_shops_empty() { 0.0 } else { price(before) / price(after) };
    let (hero, relics_before) = (after.hero(), before.hero().relics.len());
    SHOPS_WORTH * shopping
        + RESTING_WORTH * hero.rest_healing().as_f64() / hero.body.max_hp.as_f64()
        + NEW_RELIC_WORTH * relics_before.saturating_sub(hero.relics.len()) as f64
        - SECOND_PHASE_COST * f64::from(after.curse_phases())
}
