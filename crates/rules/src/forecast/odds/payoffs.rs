//! What the player's build would score from every roll.

use std::collections::VecDeque;
use std::sync::Arc;

use enumset::EnumSet;

use super::{Model, TurnDice, sample_every_roll};
use crate::content::Reads;
use crate::forecast::Forecaster;
use crate::scoring::{Facts, FormulaKey, Leanings, OwnRolls, Score, Scorer, Setting, Strongest};
use crate::value::{DiceSet, Die, Face, Kinds, Pool, Throw};

/// The strongest hand of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Payoff {
    pub damage: f64,
    pub block: f64,
}

/// How many columns are kept. A status or another target changes them, and soon changes them back.
const COLUMNS_KEPT: usize = 16;
/// The most rolls that are each counted. Any six dice have fewer.
const MOST_ROLLS: usize = 47_000;
/// The same where a roll takes several times as long. Any five dice have fewer.
const MOST_SLOW_ROLLS: usize = 12_500;
/// How many hands are counted in place of that, shared between the columns.
const SAMPLES: usize = 12_000;

/// Every roll's payoff. Working these out is most of the cost of advice, so keep this, and let
/// [`Run::update_payoffs`](crate::Run::update_payoffs) do it again only when it has to.
#[derive(Clone, Debug, Default)]
pub struct Payoffs {
    effort: Effort,
    pub(super) layout: Layout,
    /// By rerolls left, if those matter; otherwise just one.
    columns: Vec<Arc<Column>>,
    /// Latest first.
    kept: VecDeque<Arc<Column>>,
    /// The latest, with the formula that they were found for.
    leanings: Option<(FormulaKey, Leanings)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Effort {
    Rough,
    /// Exact while few dice differ, and otherwise an estimate.
    #[default]
    Usual,
    /// Always exact, however long it takes. Estimates are tested against it.
    Unbounded,
}

/// What the rows of the table are. All but `ByKind` have one for each roll, as `Rolls` lists them.
#[derive(Clone, Debug, Default)]
pub(super) enum Layout {
    /// Only the faces matter.
    #[default]
    ByFace,
    ByKind(Kinds),
    Sampled(Kinds),
    /// The rows are for plain dice, and `factor` stands for the materials.
    Rough {
        leanings: Box<Leanings>,
        factor: f64,
    },
}

#[derive(Debug)]
struct Column {
    key: FormulaKey,
    by_roll: Vec<Payoff>,
    /// If it is sampled.
    model: Option<Model>,
}

impl Payoffs {
    /// Advice from these costs about as much for any dice as for plain ones. It is exact for plain
    /// dice, and a guess for those that are carved or have materials.
    pub fn rough() -> Self {
        Self { effort: Effort::Rough, ..Self::default() }
    }

    /// Advice from these is always exact. For eight dice that all differ it lists the hands of
    /// 1.7 million rolls, so it is for measuring and not for play.
    pub fn unbounded() -> Self {
        Self { effort: Effort::Unbounded, ..Self::default() }
    }

    /// The mean damage over the distinct rolls, each counted once. That favours the rarer rolls
    /// much as rerolling does, which makes it a fair guess at a turn.
    pub fn typical_damage(&self) -> f64 {
        let column = self.columns.first().map_or(&[][..], |column| &column.by_roll);
        let total: f64 = column.iter().map(|payoff| payoff.damage).sum();
        self.factor() * total / column.len().max(1) as f64
    }

    pub(super) fn be_rough(&mut self) {
        self.effort = Effort::Rough;
    }

    fn factor(&self) -> f64 {
        if let Layout::Rough { factor, .. } = self.layout { factor } else { 1.0 }
    }

    pub(super) fn worths(&self, worth: impl Fn(Payoff) -> f64) -> Worths {
        let factor = self.factor();
        let scaled = |payoff: &Payoff| worth(Payoff { damage: factor * payoff.damage, ..*payoff });
        let of_column = |column: &Arc<Column>| column.by_roll.iter().map(scaled).collect();
        let columns = self.columns.iter().map(of_column).collect();
        Worths { columns, of_nothing: worth(Payoff::default()) }
    }

    /// `None` unless the rolls are sampled.
    pub(super) fn model(&self) -> Option<&Model> {
        self.columns.first()?.model.as_ref()
    }

    fn leanings_of(&mut self, scorer: &Scorer) -> Leanings {
        let key = scorer.key();
        self.leanings.take_if(|(known, _)| *known != key);
        self.leanings.get_or_insert_with(|| (key, scorer.leanings())).1.clone()
    }

    fn add_column(&mut self, key: FormulaKey, count: impl FnOnce(FormulaKey) -> Column) {
        let is_sampled = matches!(self.layout, Layout::Sampled(_));
        let is_same = |it: &Arc<Column>| it.key == key && it.model.is_some() == is_sampled;
        let known = self.kept.iter().position(is_same).and_then(|at| self.kept.remove(at));
        let column = known.unwrap_or_else(|| Arc::new(count(key)));
        self.kept.truncate(COLUMNS_KEPT);
        self.kept.push_front(Arc::clone(&column));
        self.columns.push(column);
    }
}

/// What each roll is worth to the caller.
pub(super) struct Worths {
    columns: Vec<Vec<f64>>,
    of_nothing: f64,
}

impl Worths {
    #[inline]
    pub(super) fn of(&self, roll: usize, rerolls_left: u8) -> f64 {
        let column = self.columns.get(usize::from(rerolls_left)).or(self.columns.last());
        column.and_then(|column| column.get(roll)).copied().unwrap_or(self.of_nothing)
    }

    pub(super) fn most(&self) -> f64 {
        self.columns.iter().flatten().copied().fold(self.of_nothing, f64::max)
    }
}

impl Column {
    fn counted(key: FormulaKey, hands: impl IntoIterator<Item = Strongest>) -> Self {
        Self { key, by_roll: hands.into_iter().map(Payoff::of).collect(), model: None }
    }
}

impl<'a> Forecaster<'a> {
    pub(crate) fn update_payoffs(self, payoffs: &mut Payoffs, target: usize) {
        self.fill_payoffs(payoffs, target, self.combat.throw.rerolls_left);
    }

    /// For stopping with any number of rerolls left below `rolls`.
    pub(super) fn fill_payoffs(self, payoffs: &mut Payoffs, target: usize, rolls: u8) {
        let reads_rerolls = self.facts_against(target).counting_reads().contains(Reads::Rerolls);
        let columns = if reads_rerolls { rolls.max(1) } else { 1 };
        let certain = self.element_odds().certain();

        payoffs.columns.clear();
        let mut own_rolls = None;
        for rerolls_left in 0..columns {
            let throw = self.sure_throw(rerolls_left);
            let (scorer, pool) = (self.odds_scorer(target, &throw), throw.pool);
            if rerolls_left == 0 {
                payoffs.layout = self.layout(payoffs, target, &scorer);
            }
            match payoffs.layout.clone() {
                Layout::ByKind(kinds) => payoffs.add_column(scorer.key(), |key| {
                    let rolls = own_rolls.get_or_insert_with(|| {
                        let pools = kinds.every_roll(&self.rules.rolls, pool);
                        OwnRolls::new(&scorer, &kinds, &pools, |_, allowed| allowed)
                    });
                    Column::counted(key, rolls.strongest(&scorer).into_iter().map(|it| it.0))
                }),
                Layout::Sampled(kinds) => payoffs.add_column(scorer.key(), |key| {
                    let budget = SAMPLES / usize::from(columns);
                    let (model, by_roll) =
                        sample_every_roll(&scorer, &kinds, &self.rules.rolls, pool, budget);
                    Column { key, by_roll, model: Some(model) }
                }),
                Layout::ByFace | Layout::Rough { .. } => scorer.for_dice_alike(certain, |alike| {
                    let count = |key| Column::counted(key, alike.strongest_of_every_roll());
                    payoffs.add_column(alike.key(), count);
                }),
            }
        }
    }

    fn layout(self, payoffs: &mut Payoffs, target: usize, scorer: &Scorer) -> Layout {
        let (own, kinds) = (&self.hero.body.loadout.dice, self.scoring_kinds(target));
        if payoffs.effort == Effort::Rough && !(own.carved | own.with_material).is_empty() {
            let leanings = kinds.map(|_| payoffs.leanings_of(scorer)).unwrap_or_default();
            let factor = self.turn_dice().material_factor(&leanings);
            return Layout::Rough { leanings: Box::new(leanings), factor };
        }
        match kinds {
            _ if payoffs.effort == Effort::Unbounded => {
                Layout::ByKind(kinds.unwrap_or(self.turn_dice().alike()))
            }
            None => Layout::ByFace,
            Some(kinds) if self.are_few(&self.turn_dice(), &kinds, target) => Layout::ByKind(kinds),
            Some(kinds) => Layout::Sampled(kinds),
        }
    }

    pub(super) fn is_solved_exactly(self, target: usize) -> bool {
        let turn = self.turn_dice();
        self.are_few(&turn, &self.scoring_kinds(target).unwrap_or(turn.alike()), target)
    }

    fn are_few(self, turn: &TurnDice, kinds: &Kinds, target: usize) -> bool {
        // A wild face makes more hands, and each number of rerolls left is counted apart.
        let is_slow = !self.hero.body.loadout.hand_rules().wild_faces.is_empty()
            || self.facts_against(target).counting_reads().contains(Reads::Rerolls);
        let (rolls, most) = (&self.rules.rolls, if is_slow { MOST_SLOW_ROLLS } else { MOST_ROLLS });
        kinds.roll_count(rolls) <= most && turn.can_be_solved(rolls, kinds)
    }

    /// The dice in play as a hand against `target` tells them apart; `None` if it reads only faces.
    fn scoring_kinds(self, target: usize) -> Option<Kinds> {
        let (own, reads) =
            (&self.hero.body.loadout.dice, self.facts_against(target).counting_reads());
        let reads_materials = reads.contains(Reads::Materials) && !own.with_material.is_empty();
        let reads_bound = self.uses_elements(reads) && !own.bound().is_empty();
        let carved = if reads.contains(Reads::Carving) { own.carved } else { DiceSet::EMPTY };
        let in_play = self.combat.throw.pool.in_play();
        (reads_materials || reads_bound || !carved.is_empty())
            .then(|| own.kinds.split(carved).within(in_play))
    }

    pub(super) fn uses_elements(self, reads: EnumSet<Reads>) -> bool {
        let wild = self.hero.body.loadout.hand_rules().wild_elements;
        reads.contains(Reads::Elements) || !wild.is_empty()
    }

    /// The dice in play, each showing 1 with only an element that it is sure to have.
    pub(super) fn sure_throw(self, rerolls_left: u8) -> Throw {
        let (now, certain) = (&self.combat.throw, self.element_odds().certain());
        let mut pool = Pool::default();
        for die in now.pool.in_play().iter() {
            let element = self.bound_element(die).or(certain);
            pool.set(die, Some(Die { face: Face::ONE, element }));
        }
        let in_all = now.rerolls_used.saturating_add(now.rerolls_left);
        let rerolls_used = in_all.saturating_sub(rerolls_left);
        Throw { pool, rerolls_left, rerolls_used, ..Throw::default() }
    }

    /// No die is hexed for it.
    pub(super) fn odds_scorer<'b>(self, target: usize, throw: &'b Throw) -> Scorer<'b>
    where
        'a: 'b,
    {
        let setting = Setting { hexed: DiceSet::EMPTY, ..self.setting() };
        Scorer::new(self.rules, Facts { throw, ..self.facts_against(target) }, setting, None)
    }
}

impl Payoff {
    pub(super) fn of(hand: Strongest) -> Self {
        Self { damage: hand.damage.as_f64(), block: hand.block.as_f64() }
    }
}

impl From<Score> for Payoff {
    fn from(score: Score) -> Self {
        Self { damage: score.damage.as_f64(), block: score.block.as_f64() }
    }
}
