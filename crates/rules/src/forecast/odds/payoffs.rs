//! What the player's build would score from every roll.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::content::{Effect, Hook, Interference, Reads, Rule, Stat, Status, Trigger};
use crate::forecast::Forecaster;
use crate::scoring::{Cause, Facts, Score};
use crate::state::Fighter;
use crate::value::{Face, FaceCounts, Pool, Throw};

/// The strongest hand of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Payoff {
    pub damage: f64,
    pub block: f64,
}

/// How many tables are kept. A status or another target changes the table, and soon changes it back.
const TABLES_KEPT: usize = 12;

/// Every roll's payoff. Working these out is most of the cost of advice, so keep this, and let
/// [`Run::update_payoffs`] do it again only when it has to.
#[derive(Clone, Debug, Default)]
pub struct Payoffs {
    current: PayoffTable,
    earlier: VecDeque<PayoffTable>,
}

#[derive(Clone, Debug, Default)]
struct PayoffTable {
    basis: Basis,
    first_roll: usize,
    /// By rerolls left, if those matter; otherwise one column.
    columns: Vec<Vec<Payoff>>,
}

/// All that a table depends on.
#[derive(Clone, Debug, Default)]
struct Basis {
    hooks: Vec<Hook>,
    figures: Vec<u64>,
}

impl PartialEq for Basis {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Hook, &Hook)| {
            Arc::ptr_eq(&one.entry, &other.entry) && one.amount == other.amount
        };
        self.figures == other.figures
            && self.hooks.len() == other.hooks.len()
            && self.hooks.iter().zip(&other.hooks).all(is_same)
    }
}

impl Payoffs {
    /// The mean damage over the distinct rolls, each counted once. That favours the rarer rolls
    /// much as rerolling does, which makes it a fair guess at a turn.
    pub fn typical_damage(&self) -> f64 {
        let column = self.current.columns.first().map_or(&[][..], Vec::as_slice);
        column.iter().map(|payoff| payoff.damage).sum::<f64>() / column.len().max(1) as f64
    }

    pub(crate) fn of(&self, roll: usize, rerolls_left: u8) -> Payoff {
        let PayoffTable { columns, first_roll, .. } = &self.current;
        let column = columns.get(usize::from(rerolls_left)).or(columns.last());
        column
            .and_then(|column| column.get(roll.checked_sub(*first_roll)?))
            .copied()
            .unwrap_or_default()
    }
}

/// The hooks that count a hand, each with the facts as its owner sees them.
fn arithmetic<'a>(facts: Facts<'a>) -> impl Iterator<Item = (Facts<'a>, &'a Hook)> {
    let of = |facts: Facts<'a>, trigger| {
        facts.owner.loadout.hooks(trigger).iter().map(move |hook| (facts, hook))
    };
    of(facts, Trigger::Scoring)
        .chain(facts.reversed().into_iter().flat_map(move |foe| of(foe, Trigger::Struck)))
}

impl<'a> Forecaster<'a> {
    pub(crate) fn update_payoffs(self, payoffs: &mut Payoffs, target: usize) {
        let basis = self.basis(target);
        if basis == payoffs.current.basis {
            return;
        }
        let known = payoffs.earlier.iter().position(|table| table.basis == basis);
        let table = known.and_then(|position| payoffs.earlier.remove(position));
        let table = table.unwrap_or_else(|| self.table(basis, target));
        payoffs.earlier.truncate(TABLES_KEPT);
        payoffs.earlier.push_front(std::mem::replace(&mut payoffs.current, table));
    }

    fn table(self, basis: Basis, target: usize) -> PayoffTable {
        let (rules, throw) = (self.rules, self.combat.throw);
        let rolls = rules.rolls.of_size(throw.pool.in_play().len());
        let reads = self.facts_against(target, &Cause::default()).counting_reads();
        let stops = if reads.contains(Reads::Rerolls) { throw.rerolls_left.max(1) } else { 1 };
        let column = |rerolls_left| {
            let imagined = self.imagined(rerolls_left);
            let mut ceilings = None;
            let payoff = |roll| {
                let cause = imagined(rules.rolls.counts(roll));
                let scorer = self.scorer(target, &cause);
                let ceilings = ceilings.get_or_insert_with(|| scorer.ceilings());
                scorer.strongest_under(ceilings).map(Payoff::from).unwrap_or_default()
            };
            rolls.clone().map(payoff).collect()
        };
        PayoffTable { basis, first_roll: rolls.start, columns: (0..stops).map(column).collect() }
    }

    /// The player's dice with other faces, and only an element that they are sure to have.
    pub(crate) fn imagined(self, rerolls_left: u8) -> impl Fn(FaceCounts) -> Cause {
        let throw = self.combat.throw;
        let element = self.element_odds().certain();
        let spent = throw.rerolls_left.saturating_sub(rerolls_left);
        let rerolls_used = throw.rerolls_used.saturating_add(spent);
        move |counts| {
            let pool = Pool::alike(counts, element);
            let throw = Throw { pool, rerolls_left, rerolls_used, ..Throw::default() };
            Cause { throw: Some(throw), ..Cause::default() }
        }
    }

    fn basis(self, target: usize) -> Basis {
        let cause = Cause::default();
        let facts = self.facts_against(target, &cause);
        let (body, throw, reads) = (facts.owner, facts.throw, facts.counting_reads());
        let stat = |fighter: &Fighter, stat| fighter.loadout.stat(stat).raw().cast_unsigned();
        let hand_rules = body.loadout.hand_rules();

        let mut figures = vec![
            throw.pool.in_play().len() as u64,
            self.forbidden_hands().as_u64(),
            body.loadout.has(Rule::Mirror).into(),
            hand_rules.wild_elements.as_u64(),
            hand_rules.straights_wrap.into(),
            hand_rules.straights_skip.into(),
            self.element_odds().certain().map_or(0, |element| element as u64 + 1),
            stat(body, Stat::DamageDealt),
            stat(body, Stat::SpareBlock),
            body.statuses.get(Status::Might).get(),
            body.statuses.has(Status::Weak).into(),
            facts.foe.map_or(0, |foe| stat(foe, Stat::DamageTaken)),
            facts.foe.is_some_and(|foe| foe.statuses.has(Status::Exposed)).into(),
        ];
        figures.extend(Face::ALL.map(|face| u64::from(hand_rules.wild_faces.contains(face))));
        if reads.contains(Reads::History) {
            figures.extend([
                body.last_hand.map_or(0, |hand| hand.rank().into()),
                body.hands_scored.as_u64(),
            ]);
        }
        if reads.contains(Reads::Rerolls) {
            figures.extend([throw.rerolls_left, throw.rerolls_used].map(u64::from));
        }
        for (facts, hook) in arithmetic(facts) {
            figures.extend(facts.circumstances(hook));
        }
        Basis { hooks: arithmetic(facts).map(|(_, hook)| hook.clone()).collect(), figures }
    }

    pub(crate) fn odds_caveat(self, target: usize) -> Option<&'static str> {
        let (state, cause) = (&self.state, Cause::default());
        let (combat, loadout) = (&state.combat, &state.hero.body.loadout);
        let reads = self.facts_against(target, &cause).counting_reads();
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
