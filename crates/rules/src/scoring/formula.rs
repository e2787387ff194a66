//! A hand's arithmetic as a flat list of terms, with all but the dice already worked in.

use std::sync::Arc;

use enumset::EnumSet;
use smallvec::SmallVec;

use super::Facts;
use crate::content::{
    DiceRow, Entry, Loadout, Operation, OwnDieTest, READS_DICE, Reads, Rules, ScoringStep, Source,
    Stat, Status, Test, Trigger,
};
use crate::value::{Amount, Decimal, DiceSet, Hand, HandLevels, HandRules, Pool};

const MIGHT: &Source = &Source::term("might");
const WEAK: &Source = &Source::term("weak");
const EXPOSED: &Source = &Source::term("exposed");
const DAMAGE_DEALT: &Source = &Source::term("damage_dealt");
const DAMAGE_TAKEN: &Source = &Source::term("damage_taken");
const ECHO: &Source = &Source::term("echo");
const CYCLE: &Source = &Source::term("cycle");
const ENRAGE: &Source = &Source::term("enrage");

/// What the fight adds to a fighter's own content when it scores.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Setting {
    /// Whether hands take the values of the opposite rank.
    pub(crate) mirrored: bool,
    pub(crate) forbidden: EnumSet<Hand>,
    pub(crate) hexed: DiceSet,
    pub(crate) parry: bool,
    /// For a Parry, the most that the target's crown would let through.
    pub(crate) crown: Option<Amount>,
}

impl Setting {
    /// Those of `made` that may be scored. High Die may, when every other hand is forbidden.
    pub(crate) fn allowed(&self, made: EnumSet<Hand>) -> EnumSet<Hand> {
        let open = made.difference(self.forbidden);
        match open.iter().next_back() {
            None => EnumSet::only(Hand::HighDie),
            Some(highest) if self.mirrored => EnumSet::only(highest),
            Some(_) => open,
        }
    }
}

/// What only The Curse adds to a hand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CurseBonuses {
    pub(crate) cycle: Amount,
    pub(crate) enrage: Amount,
    pub(crate) cap: Option<Amount>,
}

#[derive(Clone, Copy)]
pub(super) struct FormulaTerm<'a> {
    pub(super) source: &'a Source,
    pub(super) operation: Operation,
    pub(super) amount: Decimal,
    /// The hands that it applies to.
    pub(super) hands: EnumSet<Hand>,
    pub(super) own_die: OwnDieTest,
    /// Set when some of its conditions, or its count, read the dice.
    pub(super) step: Option<&'a ScoringStep>,
}

/// The figures of a formula that are not terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Constants {
    pub(super) setting: Setting,
    pub(super) hand_rules: HandRules,
    pub(super) parry_share: Decimal,
    pub(super) spare_block: Decimal,
}

pub(super) struct Formula<'a> {
    pub(super) constants: Constants,
    /// In the order in which they are counted and shown.
    pub(super) terms: SmallVec<[FormulaTerm<'a>; 24]>,
}

/// A formula without the names of its sources. Equal keys score equal dice alike.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FormulaKey {
    terms: Vec<TermKey>,
    constants: Constants,
    throw: (Pool, DiceSet),
    hand_values: Vec<(Amount, Decimal)>,
    /// The dice, if the formula tells them apart, and the die of each material's term.
    own: Option<(DiceRow, Vec<usize>)>,
}

type TermKey = (Operation, Decimal, EnumSet<Hand>, Option<Arc<Entry>>, Vec<EnumSet<Hand>>);

impl<'a> Formula<'a> {
    #[inline]
    pub(super) fn new(owner: &Loadout, setting: Setting) -> Self {
        let constants = Constants {
            setting,
            hand_rules: owner.hand_rules(),
            parry_share: owner.stat(Stat::ParryDamage),
            spare_block: owner.stat(Stat::SpareBlock),
        };
        Self { constants, terms: SmallVec::new() }
    }

    pub(super) fn add_terms(
        &mut self,
        rules: &Rules,
        facts: &Facts<'a>,
        curse: Option<CurseBonuses>,
    ) {
        let (owner, config) = (facts.owner, &rules.game.combat);
        self.add_levels(rules, &owner.loadout.levels);
        self.add_steps(facts, &owner.loadout.steps.retriggers);
        self.add(MIGHT, Operation::Chips, owner.statuses.get(Status::Might).into());
        self.add_steps(facts, &owner.loadout.steps.scoring);
        if let Some(foe) = facts.foe.filter(|foe| !foe.loadout.steps.struck.is_empty()) {
            self.add_steps(
                &Facts { owner: foe, foe: Some(owner), ..*facts },
                &foe.loadout.steps.struck,
            );
        }

        // The Curse's flat bonuses come before all that the player does to soften a hit.
        self.push(ECHO, Operation::Total, Decimal::ZERO);
        if let Some(curse) = curse {
            self.multiply(ECHO, rules.echo.echo_damage_scalar);
            self.add(CYCLE, Operation::Plus, curse.cycle.into());
            self.add(ENRAGE, Operation::Plus, curse.enrage.into());
        }
        self.multiply(DAMAGE_DEALT, owner.loadout.stat(Stat::DamageDealt));
        if owner.statuses.has(Status::Weak) {
            self.multiply(WEAK, config.weak_factor);
        }
        if let Some(foe) = facts.foe {
            self.multiply(DAMAGE_TAKEN, foe.loadout.stat(Stat::DamageTaken));
            if foe.statuses.has(Status::Exposed) {
                self.multiply(EXPOSED, config.exposed_factor);
            }
        }
        if let Some(cap) = curse.and_then(|curse| curse.cap) {
            self.push(ECHO, Operation::Cap, cap.into());
        }
    }

    /// A hand has the level of its own family, even when it takes another rank's values.
    fn add_levels(&mut self, rules: &Rules, levels: &HandLevels) {
        for (family, level) in levels.iter() {
            let (chips, mult) = rules.level_bonus(family, level);
            for (operation, amount) in [(Operation::Chips, chips.into()), (Operation::Mult, mult)] {
                let (source, hands) = (Source::of_levels(family), family.hands());
                let term =
                    FormulaTerm { hands, ..FormulaTerm::constant(source, operation, amount) };
                self.terms.extend((!amount.is_zero()).then_some(term));
            }
        }
    }

    #[inline]
    fn add_steps(&mut self, facts: &Facts, steps: &'a [ScoringStep]) {
        for step in steps {
            if let Some(term) = FormulaTerm::settle(step, facts) {
                self.terms.push(term);
            }
        }
    }

    fn multiply(&mut self, source: &'a Source, factor: Decimal) {
        if factor != Decimal::ONE {
            self.push(source, Operation::Amplify, factor - Decimal::ONE);
        }
    }

    fn add(&mut self, source: &'a Source, operation: Operation, amount: Decimal) {
        if !amount.is_zero() {
            self.push(source, operation, amount);
        }
    }

    fn push(&mut self, source: &'a Source, operation: Operation, amount: Decimal) {
        self.terms.push(FormulaTerm::constant(source, operation, amount));
    }

    pub(super) fn spare_block(&self, spare_pips: Amount) -> Amount {
        self.constants.spare_block.times(spare_pips).floor()
    }

    pub(super) fn key(&self, rules: &Rules, facts: &Facts) -> FormulaKey {
        let term_key = |term: &FormulaTerm| {
            let entry = term.step.map(|step| Arc::clone(&step.hook.entry));
            let options = term.step.map(|step| settled_options(step, facts)).unwrap_or_default();
            (term.operation, term.amount, term.hands, entry, options)
        };
        let dice_of_terms = || self.terms.iter().filter_map(|term| term.source.die()).collect();
        let tells_dice_apart = *facts.own != DiceRow::PLAIN;
        FormulaKey {
            own: tells_dice_apart.then(|| (facts.own.clone(), dice_of_terms())),
            terms: self.terms.iter().map(term_key).collect(),
            constants: self.constants,
            throw: (facts.throw.pool, facts.throw.held),
            hand_values: rules.hands.iter().map(|hand| (hand.chips, hand.mult)).collect(),
        }
    }
}

/// An `any` that reads the dice is tested on each roll, but some of its options may read the run.
/// These are the hands that meet each of those.
fn settled_options(step: &ScoringStep, facts: &Facts) -> Vec<EnumSet<Hand>> {
    let of_foe = facts.foe.filter(|_| step.hook.entry.when == Trigger::Struck);
    let facts = of_foe.map_or(*facts, |foe| Facts { owner: foe, foe: Some(facts.owner), ..*facts });
    let options = step.on_dice.iter().flat_map(|(condition, _)| condition.options());
    let settled = options.filter(|option| option.reads().is_disjoint(READS_DICE));
    settled.map(|option| facts.hands_meeting(option, &step.hook.source)).collect()
}

impl<'a> FormulaTerm<'a> {
    fn constant(source: &'a Source, operation: Operation, amount: Decimal) -> Self {
        let (hands, own_die) = (EnumSet::all(), OwnDieTest::default());
        Self { source, operation, amount, hands, own_die, step: None }
    }

    /// Works in all of the step that does not read the dice. `None` if that rules it out.
    #[inline]
    fn settle(step: &'a ScoringStep, facts: &Facts) -> Option<Self> {
        let (entry, source) = (&*step.hook.entry, &step.hook.source);
        let mut hands = EnumSet::all();
        for (condition, is_required) in &step.settled {
            let met = facts.hands_meeting(condition, source);
            hands = if *is_required { hands.intersection(met) } else { hands.difference(met) };
        }
        let amount = match entry.per.as_ref().filter(|_| step.per_die.is_none()) {
            Some(count) => entry.amount_for(step.hook.amount, facts.count(count, source))?,
            None => step.hook.amount,
        };
        let reads_dice = !step.reads.is_disjoint(READS_DICE);
        let (operation, source, own_die) = (step.operation, &step.hook.shown_as, step.own_die);
        let step = reads_dice.then_some(step);
        (!hands.is_empty()).then_some(Self { source, operation, amount, hands, own_die, step })
    }

    /// Its amount for the hand of `facts`, or `None` if it does not apply.
    #[inline]
    pub(super) fn amount_on_dice(&self, step: &ScoringStep, facts: &Facts) -> Option<Decimal> {
        let source = &step.hook.source;
        let is_met =
            |(condition, is_required): &Test| facts.holds(condition, source) == *is_required;
        if !step.on_dice.iter().all(is_met) {
            return None;
        }
        step.per_die.as_ref().map_or(Some(self.amount), |count| {
            step.hook.entry.amount_for(self.amount, facts.count_per(count, source))
        })
    }

    /// An amount that lets the hand deal at least as much as `amount_on_dice` does, whatever the
    /// spare dice show.
    pub(super) fn best_case(&self, step: &ScoringStep, facts: &Facts) -> Option<Decimal> {
        // A drawback is left out, since a best-case retrigger could make it worse.
        if self.amount.is_negative() || self.operation == Operation::Cap {
            return None;
        }
        if !step.reads.contains(Reads::SpareDice) {
            return self.amount_on_dice(step, facts);
        }
        step.per_die.as_ref().map_or(Some(self.amount), |count| {
            step.hook.entry.amount_for(self.amount, facts.most(count, &step.hook.source))
        })
    }
}
