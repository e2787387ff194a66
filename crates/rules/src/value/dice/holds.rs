use super::{Face, FaceCounts, Rolls};
use crate::value::Amount;

/// The best dice to hold before one last reroll, with no hold limit.
#[derive(Clone, Debug)]
pub(crate) struct HoldSolver {
    size: usize,
    /// The expected payoff of each hold, times 6^size so that it is a whole number.
    values: Vec<u128>,
}

impl HoldSolver {
    /// `payoffs` has one for each roll of `size` dice.
    pub(crate) fn new(rolls: &Rolls, size: usize, payoffs: &[Amount]) -> Self {
        let finals = rolls.of_size(size);
        let scale = 6u128.pow(size as u32);
        let mut values = vec![0; finals.start];
        values.extend(payoffs.iter().map(|payoff| u128::from(payoff.get()) * scale));
        for hold in (0..finals.start).rev() {
            let outcomes = Face::ALL.map(|face| values[rolls.with(hold, face)]);
            values[hold] = outcomes.iter().sum::<u128>() / 6;
        }
        Self { size, values }
    }

    /// Of equally good holds, the one with the most dice.
    pub(crate) fn best_hold(&self, rolls: &Rolls, roll: FaceCounts) -> FaceCounts {
        rolls.counts(self.best_extension(rolls, roll, Rolls::EMPTY, &Face::ALL))
    }

    /// The chance of each final roll, from before the first, when every hold is the best one.
    pub(crate) fn outcomes(&self, rolls: &Rolls) -> Vec<(FaceCounts, f64)> {
        let finals = rolls.of_size(self.size);
        let mut first = vec![0.0; finals.end];
        first[Rolls::EMPTY] = 1.0;
        rolls.roll_out(&mut first, self.size);

        let mut last = vec![0.0; finals.end];
        for roll in finals.clone() {
            let hold = self.best_extension(rolls, rolls.counts(roll), Rolls::EMPTY, &Face::ALL);
            last[hold] += first[roll];
        }
        rolls.roll_out(&mut last, self.size);

        let reached = finals.filter(|&roll| last[roll] > 0.0);
        reached.map(|roll| (rolls.counts(roll), last[roll])).collect()
    }

    /// The best hold that adds to `hold` only dice of `roll` that show one of `faces`.
    fn best_extension(
        &self,
        rolls: &Rolls,
        roll: FaceCounts,
        hold: usize,
        faces: &[Face],
    ) -> usize {
        let Some((&face, rest)) = faces.split_first() else {
            return hold;
        };
        let mut best = self.best_extension(rolls, roll, hold, rest);
        let mut larger = hold;
        for _ in 0..roll.of(face) {
            larger = rolls.with(larger, face);
            let candidate = self.best_extension(rolls, roll, larger, rest);
            if (self.values[candidate], candidate) > (self.values[best], best) {
                best = candidate;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn payoff(counts: FaceCounts) -> Amount {
        let of_face = |face: Face| u64::from(counts.of(face)).pow(2) * u64::from(face.pips());
        Amount::new(Face::ALL.map(of_face).iter().sum())
    }

    fn solver(rolls: &Rolls, size: usize, payoff: impl Fn(FaceCounts) -> Amount) -> HoldSolver {
        let payoffs: Vec<_> = rolls.of_size(size).map(|roll| payoff(rolls.counts(roll))).collect();
        HoldSolver::new(rolls, size, &payoffs)
    }

    /// The mean payoff, times 6^4, by rolling each missing die in turn.
    fn brute_force(hold: FaceCounts) -> u64 {
        if hold.total() == 4 {
            return payoff(hold).get() * 6u64.pow(4);
        }
        Face::ALL.map(|face| brute_force(hold.with(face, 1))).iter().sum::<u64>() / 6
    }

    #[test]
    fn the_best_hold_agrees_with_brute_force_for_every_roll() {
        let rolls = Rolls::new();
        let solver = solver(&rolls, 4, payoff);

        for roll in rolls.of_size(4).map(|roll| rolls.counts(roll)) {
            let holds = (0..rolls.of_size(4).end).map(|hold| rolls.counts(hold));
            let best = holds.filter(|&hold| roll.shortfall(hold) == 0).map(brute_force).max();
            assert_eq!(Some(brute_force(solver.best_hold(&rolls, roll))), best);
        }
    }

    #[test]
    fn chasing_sixes_with_one_reroll_has_the_textbook_chance() {
        let rolls = Rolls::new();
        let sixes = |counts: FaceCounts| counts.of(Face::ALL[5]);
        let solver = solver(&rolls, 3, |counts| sixes(counts).into());

        let outcomes = solver.outcomes(&rolls);

        let (_, chance) = outcomes.iter().find(|(roll, _)| sixes(*roll) == 3).unwrap();
        assert!((chance - (11.0f64 / 36.0).powi(3)).abs() < 1e-12);
    }
}
