//! The value of every hold when too many dice differ to follow which of them shows what.
//!
//! A state here is which dice are held and which faces they show between them. Rolling the others
//! is exact. What a further reroll adds to a roll depends on which die shows what, so that is the
//! mean of a few seeded samples. More samples then correct each of the turn's own holds.

use super::{Sampler, TurnDice};
use crate::value::{DiceSet, Face, MAX_DICE, Pool, Rolls};

/// For each roll, and for all of a turn's holds together.
const SAMPLES_A_ROLL: usize = 3;
const SAMPLES_A_TURN: usize = 6_000;
const SETS_OF_DICE: usize = 1 << MAX_DICE;

/// By position and face: the share of a hand that the die adds by scoring, beyond what others do.
pub(super) type Edges = [[f32; 6]; MAX_DICE];

/// How materials make a roll's worth depend on which die shows what.
#[derive(Clone, Copy)]
pub(super) struct Materials<'a> {
    pub(super) edges: &'a Edges,
    /// The true worth of these dice, with no reroll left.
    pub(super) worth: &'a dyn Fn(&Pool) -> f32,
}

/// For each of the turn's holds, `N` values that are each made as large as they can be. `stop`
/// gives them for the number of a whole roll and the rerolls left.
///
/// With `materials` only the first is a value. The next six say, for each face, what an edge of 1 on a
/// die that shows it would add.
pub(super) fn estimate<const N: usize>(
    rolls: &Rolls,
    turn: &TurnDice,
    materials: Option<Materials>,
    stop: impl Fn(usize, u8) -> [f32; N],
) -> Vec<[f32; N]> {
    let estimator = Estimator::new(rolls, turn, materials.map(|it| it.edges));
    let mut sampler = Sampler::new(turn);
    let (fixed, all) = (turn.pool.in_play() - turn.loose, turn.pool.in_play().len());
    let stops = |left| -> Vec<[f32; N]> {
        let number =
            |roll| rolls.with_all(roll, turn.pool.counts(fixed)) - rolls.of_size(all).start;
        rolls.of_size(turn.loose.len()).map(|roll| stop(number(roll), left)).collect()
    };

    let (mut table, mut later) = (estimator.roll_out(stops(0)), None);
    for left in 1..turn.rerolls {
        let choice = Choice { stops: stops(left), holds: table };
        table = estimator.roll_out(estimator.with_a_reroll(&choice, &mut sampler));
        later = Some(choice);
    }

    let mut values = [[0.0; N]; SETS_OF_DICE];
    let samples = SAMPLES_A_TURN / turn.holds.len().max(1);
    // What a roll is worth once it is known which die shows what, if the table does not say.
    let known = |pool: &Pool| match (&later, materials) {
        (Some(choice), _) => Some(estimator.best(choice, pool)),
        (None, Some(materials)) => Some(only_first((materials.worth)(pool))),
        (None, None) => None,
    };
    for kept in turn.holds.iter().map(|&hold| hold & turn.loose) {
        let value = &mut values[kept.index()];
        *value = estimator.held(&table, kept, &turn.pool);
        let pools = sampler.rerolls(kept, samples);
        let share = 1.0 / pools.len() as f32;
        for (pool, worth) in pools.iter().filter_map(|pool| Some((pool, known(pool)?))) {
            add(value, &worth, share);
            add(value, &estimator.held(&table, turn.loose, pool), -share);
        }
    }
    turn.holds.iter().map(|&hold| estimator.after_chaos(&values, hold & turn.loose)).collect()
}

/// What a player with a reroll left chooses between.
struct Choice<const N: usize> {
    /// For each whole roll of the loose dice.
    stops: Vec<[f32; N]>,
    /// For each state.
    holds: Vec<[f32; N]>,
}

struct Estimator<'a> {
    rolls: &'a Rolls,
    turn: &'a TurnDice,
    edges: Option<&'a Edges>,
    /// Where the states of each set of held dice begin. Those of all the loose dice are last.
    starts: [usize; SETS_OF_DICE],
}

impl<'a> Estimator<'a> {
    fn new(rolls: &'a Rolls, turn: &'a TurnDice, edges: Option<&'a Edges>) -> Self {
        let (mut starts, mut states) = ([0; SETS_OF_DICE], 0);
        for held in turn.loose.subsets() {
            starts[held.index()] = states;
            states += rolls.of_size(held.len()).len();
        }
        Self { rolls, turn, edges, starts }
    }

    fn state(&self, held: DiceSet, roll: usize) -> usize {
        self.starts[held.index()] + roll - self.rolls.of_size(held.len()).start
    }

    /// From the values of whole rolls to those of all states.
    fn roll_out<const N: usize>(&self, wholes: Vec<[f32; N]>) -> Vec<[f32; N]> {
        let loose = self.turn.loose;
        let mut table = vec![[0.0; N]; self.starts[loose.index()]];
        table.extend(wholes);
        for rolled in loose.subsets().skip(1) {
            let (held, die) = (loose - rolled, rolled.iter().next().unwrap_or_default());
            let chances = self.turn.chances_of_die(die);
            for roll in self.rolls.of_size(held.len()) {
                let mut mean = [0.0; N];
                for (face, _) in self.turn.outcomes[die].present() {
                    let state = self.state(held | DiceSet::one(die), self.rolls.with(roll, face));
                    let chance = chances[face.index()] as f32;
                    add(&mut mean, &table[state], chance);
                    mean[0] += chance * self.edge(&table[state], die, face);
                }
                table[self.state(held, roll)] = mean;
            }
        }
        table
    }

    /// The stops, with what the choice of a reroll adds to each on average.
    fn with_a_reroll<const N: usize>(
        &self,
        choice: &Choice<N>,
        sampler: &mut Sampler,
    ) -> Vec<[f32; N]> {
        let (loose, share) = (self.turn.loose, 1.0 / SAMPLES_A_ROLL as f32);
        let mut wholes = choice.stops.clone();
        for ((value, stop), roll) in
            wholes.iter_mut().zip(&choice.stops).zip(self.rolls.of_size(loose.len()))
        {
            for _ in 0..SAMPLES_A_ROLL {
                let pool = sampler.showing(self.rolls.counts(roll));
                add(value, &self.best(choice, &pool), share);
                add(value, &self.settled(stop, loose, &pool), -share);
            }
        }
        wholes
    }

    /// Of stopping, and of every legal hold.
    fn best<const N: usize>(&self, choice: &Choice<N>, pool: &Pool) -> [f32; N] {
        let TurnDice { loose, hold_limit, free_dice, free_faces, .. } = *self.turn;
        let whole = self.rolls.with_all(Rolls::EMPTY, pool.counts(loose));
        let stop = &choice.stops[whole - self.rolls.of_size(loose.len()).start];
        let mut best = self.settled(stop, loose, pool);

        let free = free_dice | pool.showing_any(free_faces);
        let (mut values, mut numbers) = ([[0.0; N]; SETS_OF_DICE], [Rolls::EMPTY; SETS_OF_DICE]);
        for hold in loose.subsets().filter(|&it| it != loose && (it - free).len() <= hold_limit) {
            // Every part of a legal hold is legal, and has come before it.
            if let Some((at, die)) = hold.iter().next().and_then(|at| Some((at, pool.get(at)?))) {
                let rest = numbers[(hold - DiceSet::one(at)).index()];
                numbers[hold.index()] = self.rolls.with(rest, die.face);
            }
            let state = self.state(hold, numbers[hold.index()]);
            values[hold.index()] = self.settled(&choice.holds[state], hold, pool);
            for (best, value) in best.iter_mut().zip(self.after_chaos(&values, hold)) {
                *best = if value > *best { value } else { *best };
            }
        }
        best
    }

    fn held<const N: usize>(&self, table: &[[f32; N]], held: DiceSet, pool: &Pool) -> [f32; N] {
        let roll = self.rolls.with_all(Rolls::EMPTY, pool.counts(held));
        self.settled(&table[self.state(held, roll)], held, pool)
    }

    /// A state's values, now that it is known which held die shows what.
    #[inline]
    fn settled<const N: usize>(&self, values: &[f32; N], held: DiceSet, pool: &Pool) -> [f32; N] {
        if self.edges.is_none() {
            return *values;
        }
        let staying = (held | (pool.in_play() - self.turn.loose)).iter();
        let edge = |at| Some(self.edge(values, at, pool.get(at)?.face));
        only_first(values[0] + staying.filter_map(edge).sum::<f32>())
    }

    #[inline]
    fn edge(&self, values: &[f32], die: usize, face: Face) -> f32 {
        self.edges.map_or(0.0, |edges| edges[die][face.index()] * values[1 + face.index()])
    }

    /// Under Chaos a hold is worth the mean of itself less each of its dice.
    #[inline]
    fn after_chaos<const N: usize>(&self, values: &[[f32; N]], hold: DiceSet) -> [f32; N] {
        if !self.turn.chaos || hold.is_empty() {
            return values[hold.index()];
        }
        let mut mean = [0.0; N];
        for die in hold.iter() {
            add(&mut mean, &values[(hold - DiceSet::one(die)).index()], 1.0 / hold.len() as f32);
        }
        mean
    }
}

fn only_first<const N: usize>(value: f32) -> [f32; N] {
    std::array::from_fn(|at| if at == 0 { value } else { 0.0 })
}

#[inline]
fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], share: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += share * value;
    }
}
