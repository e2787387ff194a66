//! What the player's build would score from every roll.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::content::{Effect, Hook, Interference, Reads, Trigger};
use crate::forecast::Forecaster;
use crate::scoring::{Facts, FormulaKey, Score, Scorer, Setting, Strongest};
use crate::value::{DiceSet, Face, FaceCounts, Pool, Throw};

/// The strongest hand of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Payoff {
    pub damage: f64,
    pub block: f64,
}

/// How many columns are kept. A status or another target changes them, and soon changes them back.
const COLUMNS_KEPT: usize = 16;

/// Every roll's payoff. Working these out is most of the cost of advice, so keep this, and let
/// [`Run::update_payoffs`](crate::Run::update_payoffs) do it again only when it has to.
#[derive(Clone, Debug, Default)]
pub struct Payoffs {
    /// By rerolls left, if those matter; otherwise just one.
    columns: Vec<Arc<Column>>,
    first_roll: usize,
    /// Latest first.
    kept: VecDeque<Arc<Column>>,
}

#[derive(Debug)]
struct Column {
    key: FormulaKey,
    by_roll: Vec<Payoff>,
}

impl Payoffs {
    /// The mean damage over the distinct rolls, each counted once. That favours the rarer rolls
    /// much as rerolling does, which makes it a fair guess at a turn.
    pub fn typical_damage(&self) -> f64 {
        let column = self.columns.first().map_or(&[][..], |column| &column.by_roll);
        column.iter().map(|payoff| payoff.damage).sum::<f64>() / column.len().max(1) as f64
    }

    /// Gives the worth of a roll, by its number and the rerolls left.
    pub(super) fn worths(&self, worth: impl Fn(Payoff) -> f64) -> impl Fn(usize, u8) -> f64 {
        let of_column = |it: &Arc<Column>| it.by_roll.iter().copied().map(&worth).collect();
        let columns: Vec<Vec<f64>> = self.columns.iter().map(of_column).collect();
        let of_nothing = worth(Payoff::default());
        move |roll, rerolls_left| {
            let column = columns.get(usize::from(rerolls_left)).or(columns.last());
            let found = column.and_then(|it| it.get(roll.checked_sub(self.first_roll)?));
            found.copied().unwrap_or(of_nothing)
        }
    }

    fn add_column(&mut self, scorer: &Scorer) {
        let key = scorer.key();
        let known = self.kept.iter().position(|column| column.key == key);
        let column = known.and_then(|position| self.kept.remove(position)).unwrap_or_else(|| {
            let payoff =
                |it: Strongest| Payoff { damage: it.damage.as_f64(), block: it.block.as_f64() };
            let by_roll = scorer.strongest_of_every_roll().into_iter().map(payoff).collect();
            Arc::new(Column { key, by_roll })
        });
        self.kept.truncate(COLUMNS_KEPT);
        self.kept.push_front(Arc::clone(&column));
        self.columns.push(column);
    }
}

impl<'a> Forecaster<'a> {
    /// The dice have only an element that they are sure to have, and none is held or hexed.
    pub(crate) fn update_payoffs(self, payoffs: &mut Payoffs, target: usize) {
        let (facts, now) = (self.facts_against(target), &self.combat.throw);
        let size = now.pool.in_play().len();
        let faces = FaceCounts::default().with(Face::ONE, size as u8);
        let pool = Pool::alike(faces, self.element_odds().certain());
        let setting = Setting { hexed: DiceSet::EMPTY, ..self.setting() };
        let reads_rerolls = facts.counting_reads().contains(Reads::Rerolls);

        payoffs.first_roll = self.rules.rolls.of_size(size).start;
        payoffs.columns.clear();
        for rerolls_left in 0..if reads_rerolls { now.rerolls_left.max(1) } else { 1 } {
            let rerolls_used = now.rerolls_used.saturating_add(now.rerolls_left - rerolls_left);
            let throw = &Throw { pool, rerolls_left, rerolls_used, ..Throw::default() };
            payoffs.add_column(&Scorer::new(self.rules, Facts { throw, ..facts }, setting, None));
        }
    }

    pub(crate) fn odds_caveat(self, target: usize) -> Option<&'static str> {
        let state = self.state;
        let (combat, loadout) = (&state.combat, &state.hero.body.loadout);
        let reads = self.facts_against(target).counting_reads();
        let uses_elements =
            reads.contains(Reads::Elements) || !loadout.hand_rules().wild_elements.is_empty();
        let odds = state.element_odds();
        let may_have_elements =
            !odds.total().is_zero() || !combat.throw.pool.elemental().is_empty();

        let fighters =
            combat.living().map(|enemy| &combat.enemies[enemy].body.loadout).chain([loadout]);
        let mut on_reroll = fighters.flat_map(|loadout| loadout.hooks(Trigger::Reroll));
        let alters_the_turn =
            |hook: &Hook| !matches!(hook.entry.effect, Effect::Heal | Effect::Gold);
        let corrupted = combat.afflicted(Interference::Corrupt) & combat.throw.pool.in_play();
        let is_turned = !(corrupted - combat.throw.pool.showing(Face::ONE)).is_empty();
        let is_shielded = !corrupted.is_empty() && combat.count_of(Interference::Chaos) > 0;

        let caveats = [
            (
                uses_elements && may_have_elements,
                "Elements can change what a hand deals, and are not counted.",
            ),
            (
                reads.contains(Reads::Holds),
                "An effect counts the dice that were held, and is left out.",
            ),
            (
                reads.contains(Reads::Marks) && !combat.throw.marked.is_empty(),
                "An effect counts the marked dice, and is left out.",
            ),
            (on_reroll.any(alters_the_turn), "An effect fires on each reroll, and is left out."),
            (is_turned || is_shielded, "A corrupted die is counted as if it were locked."),
        ];
        caveats.into_iter().find_map(|(applies, caveat)| applies.then_some(caveat))
    }
}

impl From<Score> for Payoff {
    fn from(score: Score) -> Self {
        Self { damage: score.damage.as_f64(), block: score.block.as_f64() }
    }
}
