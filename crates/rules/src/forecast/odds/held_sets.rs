//! The states of an estimate: which dice are held, and which faces they show between them.
//! Rolling the others from such a state is exact.

use super::{Sampler, TurnDice};
use crate::value::{DiceSet, Face, MAX_DICE, Pool, Rolls};

pub(super) const SETS_OF_DICE: usize = 1 << MAX_DICE;

/// By position and face: the share of a hand that the die adds by scoring, beyond what others do.
pub(super) type Edges = [[f32; 6]; MAX_DICE];

/// What a player with a reroll left chooses between.
pub(super) struct Choice<const N: usize> {
    /// For each whole roll of the loose dice.
    pub(super) stops: Vec<[f32; N]>,
    /// For each state.
    pub(super) holds: Vec<[f32; N]>,
}

pub(super) struct HeldSets<'a> {
    rolls: &'a Rolls,
    turn: &'a TurnDice,
    edges: Option<&'a Edges>,
    /// For each set of held dice, what turns the number of its roll into that of its state. The
    /// states of all the loose dice are last.
    offsets: [usize; SETS_OF_DICE],
    /// The holds of one die or more that some roll allows. Each comes after all its parts.
    holds: Vec<Hold>,
}

/// A hold, as a smaller one and one more die.
#[derive(Clone, Copy)]
struct Hold {
    dice: DiceSet,
    smaller: DiceSet,
    added: usize,
}

impl<'a> HeldSets<'a> {
    pub(super) fn new(rolls: &'a Rolls, turn: &'a TurnDice, edges: Option<&'a Edges>) -> Self {
        let (mut offsets, mut states) = ([0; SETS_OF_DICE], 0);
        for held in turn.loose.subsets() {
            let numbers = rolls.of_size(held.len());
            offsets[held.index()] = states - numbers.start;
            states += numbers.len();
        }
        let free = if turn.free_faces.is_empty() { turn.free_dice } else { turn.loose };
        let is_open = |&it: &DiceSet| it != turn.loose && (it - free).len() <= turn.hold_limit;
        let as_hold = |dice: DiceSet| {
            let added = dice.iter().next()?;
            Some(Hold { dice, smaller: dice - DiceSet::one(added), added })
        };
        let holds = turn.loose.subsets().filter(is_open).filter_map(as_hold).collect();
        Self { rolls, turn, edges, offsets, holds }
    }

    fn state(&self, held: DiceSet, roll: usize) -> usize {
        self.offsets[held.index()] + roll
    }

    fn state_in(&self, held: DiceSet, pool: &Pool) -> usize {
        self.state(held, self.rolls.with_all(Rolls::EMPTY, pool.counts(held)))
    }

    /// From the values of whole rolls to those of all states.
    pub(super) fn roll_out<const N: usize>(&self, wholes: Vec<[f32; N]>) -> Vec<[f32; N]> {
        let loose = self.turn.loose;
        let mut table = vec![[0.0; N]; self.state(loose, self.rolls.of_size(loose.len()).start)];
        table.extend(wholes);
        for rolled in loose.subsets().skip(1) {
            let (held, die) = (loose - rolled, rolled.iter().next().unwrap_or_default());
            let chances = self.turn.chances_of_die(die).map(|chance| chance as f32);
            for roll in self.rolls.of_size(held.len()) {
                let mut mean = [0.0; N];
                for face in Face::ALL {
                    let state = self.state(held | DiceSet::one(die), self.rolls.with(roll, face));
                    add(&mut mean, &table[state], chances[face.index()]);
                    mean[0] += chances[face.index()] * self.edge(&table[state], die, face);
                }
                table[self.state(held, roll)] = mean;
            }
        }
        table
    }

    /// The values of whole rolls for a player who has this choice after them.
    pub(super) fn with_a_reroll<const N: usize>(
        &self,
        choice: &Choice<N>,
        sampler: &mut Sampler,
        samples: usize,
    ) -> Vec<[f32; N]> {
        let of_roll = |roll| {
            let mut mean = [0.0; N];
            for _ in 0..samples {
                let pool = sampler.showing(self.rolls.counts(roll));
                let best = match self.edges {
                    Some(edges) => self.unsettled_best(edges, choice, &pool),
                    None => self.best(choice, &pool),
                };
                add(&mut mean, &best, 1.0 / samples as f32);
            }
            mean
        };
        self.rolls.of_size(self.turn.loose.len()).map(of_roll).collect()
    }

    /// Values that `settled` turns into `best`. The edge of a die that is rolled again counts
    /// as on the average face.
    fn unsettled_best<const N: usize>(
        &self,
        edges: &Edges,
        choice: &Choice<N>,
        pool: &Pool,
    ) -> [f32; N] {
        let (loose, (hold, best)) = (self.turn.loose, self.best_with_edges(edges, choice, pool));

        let mut values = *self.chosen(choice, hold, pool);
        let staying = pool.counts(hold | (pool.in_play() - loose));
        let rolled_again = values[1..].iter().sum::<f32>() / 6.0;
        for (face, showing) in pool.counts(pool.in_play()).present() {
            let kept = f32::from(staying.of(face)) / f32::from(showing);
            let value = &mut values[1 + face.index()];
            *value = kept * *value + (1.0 - kept) * rolled_again;
        }
        values[0] += best - self.settled(&values, loose, pool)[0];
        values
    }

    /// Of stopping, and of every legal hold.
    pub(super) fn best<const N: usize>(&self, choice: &Choice<N>, pool: &Pool) -> [f32; N] {
        if let Some(edges) = self.edges {
            return only_first(self.best_with_edges(edges, choice, pool).1);
        }
        let mut best = *self.chosen(choice, self.turn.loose, pool);
        self.for_each_hold(pool, |_, state| choice.holds[state], |_, it| raise(&mut best, &it));
        best
    }

    /// The dice that are best kept, which are all of them to stop, and what that is worth.
    pub(super) fn best_with_edges<const N: usize>(
        &self,
        edges: &Edges,
        choice: &Choice<N>,
        pool: &Pool,
    ) -> (DiceSet, f32) {
        let (loose, faces) = (self.turn.loose, pool.faces());
        let (fixed, shown) = (pool.in_play() - loose, faces.map(Face::index));
        let settled = |held: DiceSet, values: &[f32; N]| {
            let edge = |die: usize| edges[die][shown[die]] * values[1 + shown[die]];
            values[0] + (held | fixed).iter().map(edge).sum::<f32>()
        };
        let mut best = (loose, settled(loose, self.chosen(choice, loose, pool)));
        let value = |held, state| [settled(held, &choice.holds[state])];
        self.for_each_hold(pool, value, |hold, [value]| {
            if value > best.1 {
                best = (hold, value);
            }
        });
        best
    }

    /// The values of keeping these dice, or of stopping if they are all the loose ones.
    fn chosen<'c, const N: usize>(
        &self,
        choice: &'c Choice<N>,
        kept: DiceSet,
        pool: &Pool,
    ) -> &'c [f32; N] {
        if kept == self.turn.loose {
            return &choice.stops[self.rolls.place_of(pool.counts(kept))];
        }
        &choice.holds[self.state_in(kept, pool)]
    }

    /// Visits each legal hold with its value after any Chaos. `value` takes a hold and its state.
    #[inline]
    fn for_each_hold<const N: usize>(
        &self,
        pool: &Pool,
        value: impl Fn(DiceSet, usize) -> [f32; N],
        mut visit: impl FnMut(DiceSet, [f32; N]),
    ) {
        let of_none = value(DiceSet::EMPTY, self.state(DiceSet::EMPTY, Rolls::EMPTY));
        visit(DiceSet::EMPTY, of_none);
        let mut unshaken = if self.turn.chaos { vec![of_none; SETS_OF_DICE] } else { Vec::new() };
        let free = self.turn.free_dice | pool.showing_any(self.turn.free_faces);
        let (faces, mut numbers) = (pool.faces(), [Rolls::EMPTY as u16; SETS_OF_DICE]);
        for &Hold { dice, smaller, added } in &self.holds {
            if (dice - free).len() > self.turn.hold_limit {
                continue;
            }
            let roll = self.rolls.with(numbers[smaller.index()].into(), faces[added]);
            numbers[dice.index()] = roll as u16;
            let value = value(dice, self.state(dice, roll));
            if self.turn.chaos {
                unshaken[dice.index()] = value;
                visit(dice, self.after_chaos(&unshaken, dice));
            } else {
                visit(dice, value);
            }
        }
    }

    pub(super) fn held<const N: usize>(
        &self,
        table: &[[f32; N]],
        held: DiceSet,
        pool: &Pool,
    ) -> [f32; N] {
        self.settled(&table[self.state_in(held, pool)], held, pool)
    }

    /// A state's values, now that it is known which held die shows what.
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
    pub(super) fn after_chaos<const N: usize>(
        &self,
        values: &[[f32; N]],
        hold: DiceSet,
    ) -> [f32; N] {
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

pub(super) fn only_first<const N: usize>(value: f32) -> [f32; N] {
    std::array::from_fn(|at| if at == 0 { value } else { 0.0 })
}

#[inline]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], share: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += share * value;
    }
}

#[inline]
fn raise<const N: usize>(best: &mut [f32; N], values: &[f32; N]) {
    for (best, &value) in best.iter_mut().zip(values) {
        *best = if value > *best { value } else { *best };
    }
}
