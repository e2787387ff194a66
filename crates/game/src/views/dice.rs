//! The player's own dice, what can be done to them, and what that would do to a turn.

use std::collections::BTreeMap;

use bonecrown_rules::{
    Amount, Build, Carving, DieChange, Face, Hand, HandChances, Id, MAX_DICE, OwnDie, Rules, Run,
};
use serde::Serialize;
use ts_rs::TS;

use super::cards::Portrait;

#[derive(Serialize, TS)]
pub(super) struct DieView {
    faces: [Face; 6],
    material: Option<Id>,
    /// That material's card.
    made_of: Option<Portrait>,
    /// What the material has gained by growing.
    charges: Amount,
}

impl DieView {
    fn new(rules: &Rules, die: OwnDie, charges: Amount) -> Self {
        let made_of = die.material.map(|id| Portrait::material(rules, id));
        Self { faces: die.faces, material: die.material, made_of, charges }
    }

    fn of_run(run: &Run, position: usize) -> Self {
        let hero = run.hero();
        Self::new(run.rules(), hero.dice.get(position), hero.charges_of_die(position))
    }

    pub(super) fn pool(run: &Run) -> Vec<Self> {
        (0..run.hero().stats().dice).map(|position| Self::of_run(run, position)).collect()
    }

    /// The changed dice that the pool has no room for.
    pub(super) fn set_aside(run: &Run) -> Vec<Self> {
        let is_changed = |&position: &usize| run.hero().dice.get(position) != OwnDie::PLAIN;
        let outside = run.hero().stats().dice..MAX_DICE;
        outside.filter(is_changed).map(|position| Self::of_run(run, position)).collect()
    }

    pub(super) fn of_build(rules: &Rules, build: &Build, pool_size: usize) -> Vec<Self> {
        let view = |die| Self::new(rules, build.dice.get(die), build.charges_of_die(die));
        (0..pool_size.min(MAX_DICE)).map(view).collect()
    }
}

#[derive(Serialize, TS)]
pub(super) struct CarvingView {
    /// What a face becomes.
    value: Face,
    /// How many are still to be carved; each takes one `take_upgrade`.
    faces: u8,
    /// For each die, the positions of the faces that can take it.
    open: Vec<Vec<usize>>,
}

impl CarvingView {
    pub(super) fn new(run: &Run, Carving { value, faces, .. }: Carving) -> Self {
        let open_on = |die| {
            let takes =
                |&face: &usize| run.check_die_change(die, DieChange::Carve { face, value }).is_ok();
            (0..Face::ALL.len()).filter(takes).collect()
        };
        Self { value, faces, open: (0..run.hero().stats().dice).map(open_on).collect() }
    }
}

#[derive(Serialize, TS)]
pub(super) struct MaterialView {
    #[serde(flatten)]
    portrait: Portrait,
    /// The dice that can take it.
    open: Vec<usize>,
}

impl MaterialView {
    pub(super) fn new(run: &Run, id: Id) -> Self {
        let takes = |&die: &usize| run.check_die_change(die, DieChange::Material(id)).is_ok();
        let open = (0..run.hero().stats().dice).filter(takes).collect();
        Self { portrait: Portrait::material(run.rules(), id), open }
    }
}

/// A whole turn against no enemy. Combos, and elements that come by chance, are left out.
#[derive(Serialize, TS)]
pub(crate) struct PoolOddsView {
    /// Of the strongest hand, if every hold is the best one.
    mean_hand: f64,
    /// 0 to 1, if every hold is chosen for that hand. Hands that cannot come are left out.
    chances: BTreeMap<Hand, f64>,
    /// False when so many dice differ that the figures come from seeded samples.
    exact: bool,
}

impl PoolOddsView {
    pub(crate) fn new(run: &Run) -> Self {
        let odds = run.pool_odds();
        Self { mean_hand: odds.mean_hand, chances: by_hand(odds.chances), exact: odds.is_exact }
    }
}

/// Without the hands that cannot come.
pub(super) fn by_hand(chances: HandChances) -> BTreeMap<Hand, f64> {
    Hand::ALL.iter().copied().zip(chances).filter(|&(_, chance)| chance > 0.0).collect()
}
