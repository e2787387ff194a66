//! The hooks that count a hand, compiled to flat lists of steps that declare what they read.

use enumset::EnumSet;
use smallvec::SmallVec;

use super::{
    Among, Condition, Count, DieFilter, Effect, Hook, Operation, READS_DICE, Reads, Trigger,
};
use crate::value::DiceSet;

/// A condition, and whether it must hold or must not.
pub(crate) type Test = (Condition, bool);

#[derive(Debug)]
pub(crate) struct ScoringStep {
    pub(crate) hook: Hook,
    pub(crate) operation: Operation,
    pub(crate) reads: EnumSet<Reads>,
    /// The tests that do not read the dice, which are settled once for all the hands of a turn.
    pub(crate) settled: SmallVec<[Test; 2]>,
    pub(crate) on_dice: SmallVec<[Test; 2]>,
    /// The entry's `per`, if that reads the dice.
    pub(crate) per_die: Option<Count>,
    pub(crate) own_die: OwnDieTest,
}

/// Where a material's step needs its die to be. It is tested first, since that takes one operation.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OwnDieTest {
    die: DiceSet,
    /// What of `die` must be among the scoring dice.
    scoring: DiceSet,
}

impl OwnDieTest {
    fn of(hook: &Hook) -> Self {
        let die = hook.source.die().map(DiceSet::one).unwrap_or_default();
        let required = hook.entry.conditions.iter().filter_map(|condition| match condition {
            Condition::Die(filter) if filter.this => Some(filter.among),
            _ => None,
        });
        let retriggers = matches!(hook.entry.effect, Effect::Retrigger(filter) if filter.this);
        match required.chain(retriggers.then_some(Among::Scoring)).next() {
            Some(Among::Scoring) => Self { die, scoring: die },
            Some(Among::Spare) => Self { die, scoring: DiceSet::EMPTY },
            _ => Self::default(),
        }
    }

    #[inline]
    pub(crate) fn passes(self, scoring: DiceSet) -> bool {
        scoring & self.die == self.scoring
    }

    /// Whether passing it leaves nothing of this test to do.
    fn covers(self, (condition, is_required): &Test) -> bool {
        let scores = DieFilter { this: true, among: Among::Scoring, ..DieFilter::default() };
        *is_required && !self.scoring.is_empty() && *condition == Condition::Die(scores)
    }
}

/// Each list is in firing order.
#[derive(Debug, Default)]
pub(crate) struct ScoringSteps {
    /// For the owner's hands. These are counted first.
    pub(crate) retriggers: Vec<ScoringStep>,
    pub(crate) scoring: Vec<ScoringStep>,
    /// For hands that are aimed at the owner.
    pub(crate) struck: Vec<ScoringStep>,
    /// All that `retriggers` and `scoring` read.
    pub(crate) scoring_reads: EnumSet<Reads>,
    pub(crate) struck_reads: EnumSet<Reads>,
}

impl ScoringSteps {
    pub(super) fn add(&mut self, hook: Hook, operation: Operation) {
        let (entry, reads) = (&hook.entry, hook.entry.reads());
        let required = entry.conditions.iter().map(|it| (it.clone(), true));
        let tests = required.chain(entry.unless.iter().map(|it| (it.clone(), false)));
        let own_die = OwnDieTest::of(&hook);
        let tests = tests.filter(|test| !own_die.covers(test));
        let (settled, on_dice) = tests.partition(|(it, _)| it.reads().is_disjoint(READS_DICE));
        let per_die = entry.per.filter(|count| !count.reads().is_disjoint(READS_DICE));

        let (list, list_reads) = if entry.when == Trigger::Struck {
            (&mut self.struck, &mut self.struck_reads)
        } else if operation == Operation::Retrigger {
            (&mut self.retriggers, &mut self.scoring_reads)
        } else {
            (&mut self.scoring, &mut self.scoring_reads)
        };
        *list_reads |= reads;
        list.push(ScoringStep { hook, operation, reads, settled, on_dice, per_die, own_die });
    }

    pub(super) fn hooks(&self) -> impl Iterator<Item = &Hook> {
        self.retriggers.iter().chain(&self.scoring).chain(&self.struck).map(|step| &step.hook)
    }
}
