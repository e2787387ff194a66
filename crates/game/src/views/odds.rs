//! The odds of every hold, for the page to show while the player picks.

use std::collections::BTreeMap;

use bonecrown_rules::{Amount, DiceSet, Hand, Payoffs, Run, Text};
use serde::Serialize;
use ts_rs::TS;

use super::dice::by_hand;

#[derive(Serialize, TS)]
pub(crate) struct OddsView {
    /// The strongest hand as the dice lie.
    standing_damage: Amount,
    /// None when scoring now beats every hold.
    best_hold: Option<DiceSet>,
    /// Every legal hold, best first. Empty with no reroll left.
    holds: Vec<HoldView>,
    /// Whether there is no `caveat`.
    exact: bool,
    /// Why the figures are an estimate; none when they are exact. Combos are never counted.
    caveat: Option<Text>,
}

#[derive(Serialize, TS)]
struct HoldView {
    hold: DiceSet,
    /// Of the strongest hand, if every later hold is the best one.
    expected_damage: f64,
    /// 0 to 1, if every later hold is chosen for that hand. Hands that cannot come are left out.
    chances: BTreeMap<Hand, f64>,
}

impl OddsView {
    /// `None` outside a fight, or for a target that is not there.
    pub(crate) fn new(run: &Run, target: Option<usize>) -> Option<Self> {
        let target = run.combat().targets().find(|&open| target.is_none_or(|it| it == open))?;
        let standing_damage = run.strongest(target)?.damage;
        let mut payoffs = Payoffs::default();
        run.update_payoffs(&mut payoffs, target);
        let advice = run.advise(&payoffs, target, |payoff| payoff.damage);
        let by_hold = run.hand_chances();

        let chances = |hold| {
            by_hold
                .iter()
                .find(|it| it.hold == hold)
                .map(|it| by_hand(it.value))
                .unwrap_or_default()
        };
        let caveat = run.odds_caveat(target);
        let holds = advice.holds.iter().map(|it| HoldView {
            hold: it.hold,
            expected_damage: it.value,
            chances: chances(it.hold),
        });
        Some(Self {
            standing_damage,
            best_hold: advice.best_hold(),
            holds: holds.collect(),
            exact: caveat.is_none(),
            caveat: caveat.map(Text::named),
        })
    }
}
