//! Every hold of the player's turn, ranked. Nothing here draws chance.

use enumset::EnumSet;

use super::{Group, Payoff, Payoffs, Solver, TurnDice};
use crate::content::Interference;
use crate::forecast::Forecaster;
use crate::value::{DiceSet, Face, FaceSet, Hand, Pool};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Advice {
    /// The worth of the strongest hand as the dice lie.
    pub standing: f64,
    /// Every legal hold with its expected worth, best first; of equals, the larger first.
    pub holds: Vec<HoldOdds<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldOdds<T> {
    pub hold: DiceSet,
    pub value: T,
}

/// By rank, lowest first: the chance of each hand if every later hold is chosen for it.
pub type HandChances = [f64; 19];

impl Advice {
    /// `None` when it is best to score now.
    pub fn best_hold(&self) -> Option<DiceSet> {
        /// Sums of sixths are not exact, and a reroll should not be advised for rounding's sake.
        const TOLERANCE: f64 = 1e-9;
        let best = self.holds.first()?;
        (best.value > self.standing + TOLERANCE * self.standing.abs()).then_some(best.hold)
    }
}

impl<'a> Forecaster<'a> {
    pub(crate) fn advise(
        self,
        payoffs: &Payoffs,
        target: usize,
        worth: impl Fn(Payoff) -> f64,
    ) -> Advice {
        let Some(standing) = self.strongest(target) else {
            return Advice::default();
        };
        let standing = worth(standing.into());
        let (solver, holds) = self.solver();
        let worths = payoffs.worths(worth);
        let values = solver.solve(self.combat.throw.rerolls_left, worths);
        let mut holds: Vec<_> = holds
            .into_iter()
            .map(|(hold, state)| HoldOdds { hold, value: values[state] })
            .collect();
        holds.sort_by(|one, other| {
            other.value.total_cmp(&one.value).then(other.hold.len().cmp(&one.hold.len()))
        });
        Advice { standing, holds }
    }

    pub(crate) fn hand_chances(self) -> Vec<HoldOdds<HandChances>> {
        let (rules, throw) = (self.rules, self.combat.throw);
        let rolls = rules.rolls.of_size(throw.pool.in_play().len());
        let element = self.element_odds().certain();
        let on_offer = |roll| self.hands_in(&Pool::alike(rules.rolls.counts(roll), element)).1;
        let (solver, holds) = self.solver();
        let states: Vec<_> = holds.iter().map(|&(_, state)| state).collect();
        let offered: Vec<_> = rolls.clone().map(on_offer).collect();
        let chances = chances_of(&solver, throw.rerolls_left, &states, rolls.start, &offered);
        holds.into_iter().zip(chances).map(|((hold, _), value)| HoldOdds { hold, value }).collect()
    }

    /// The solver for this turn, and each legal hold with its state.
    fn solver(self) -> (Solver<'a>, Vec<(DiceSet, usize)>) {
        let (rules, state) = (self.rules, self.state);
        let (combat, loadout) = (&state.combat, &state.hero.body.loadout);
        let pool = &combat.throw.pool;
        let fixed = pool.in_play() & (combat.locked() | combat.afflicted(Interference::Corrupt));
        let cracked = (pool.in_play() & combat.afflicted(Interference::Crack)) - fixed;
        let sound = pool.in_play() - fixed - cracked;
        let group = |dice: DiceSet, faces: FaceSet| {
            let rolls = if faces.is_empty() { FaceSet::up_to(Face::ONE) } else { faces };
            Group {
                size: dice.len(),
                rolls,
                shows: rolls.iter().chain(pool.counts(dice).faces()).collect(),
            }
        };
        let dice = TurnDice {
            sound: group(sound, loadout.faces),
            cracked: group(cracked, rules.cracked(loadout.faces)),
            fixed: pool.counts(fixed),
            hold_limit: state.hero.hold_limit(),
            free_holds: loadout.free_holds,
            chaos: combat.count_of(Interference::Chaos) > 0,
        };
        let solver = Solver::new(&rules.rolls, dice);
        let legal = pool.in_play().subsets().filter(|&hold| self.check_reroll(hold).is_ok());
        let holds = legal
            .map(|hold| {
                (hold, solver.state(pool.counts(hold & sound), pool.counts(hold & cracked)))
            })
            .collect();
        (solver, holds)
    }
}

/// For each of `states`. `made` lists the hands of each whole roll, from roll number `first`.
pub(super) fn chances_of(
    solver: &Solver,
    rerolls: u8,
    states: &[usize],
    first: usize,
    made: &[EnumSet<Hand>],
) -> Vec<HandChances> {
    let mut chances = vec![HandChances::default(); states.len()];
    let possible = made.iter().fold(EnumSet::new(), |all, &hands| all.union(hands));
    for hand in possible {
        let values =
            solver.solve(rerolls, |roll, _| u8::from(made[roll - first].contains(hand)).into());
        for (chances, &state) in chances.iter_mut().zip(states) {
            chances[hand as usize] = values[state].min(1.0);
        }
    }
    chances
}
