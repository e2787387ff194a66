//! The hooks that count a hand, compiled to flat lists of steps that declare what they read.

use enumset::EnumSet;
use smallvec::SmallVec;

use super::{Condition, Count, Hook, Operation, READS_DICE, Reads, Trigger};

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
        list.push(ScoringStep { hook, operation, reads, settled, on_dice, per_die });
    }

    pub(super) fn hooks(&self) -> impl Iterator<Item = &Hook> {
        self.retriggers.iter().chain(&self.scoring).chain(&self.struck).map(|step| &step.hook)
    }
}
