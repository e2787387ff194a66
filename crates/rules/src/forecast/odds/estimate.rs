//! The value of every hold when too many dice differ to follow which of them shows what.
//!
//! A table over `HeldSets` gives each hold a first value. What a further reroll adds to a roll
//! depends on which die shows what, so there the table has the mean of a few seeded samples. More
//! samples then measure how far the table is off for each of the turn's own holds. With materials,
//! whole turns are also played by the tables, to measure how far the later ones are off.

use super::{Choice, Edges, HeldSets, SETS_OF_DICE, Sampler, TurnDice, add, only_first};
use crate::value::{DiceSet, Die, Pool, Rolls};

/// How many rolls an estimate samples.
#[derive(Clone, Copy)]
pub(super) struct Sampling {
    /// Ways to deal each set of faces to the dice.
    a_roll: usize,
    /// For all of a turn's holds together.
    a_turn: usize,
}

impl Sampling {
    pub(super) const FOR_DAMAGE: Self = Self { a_roll: 3, a_turn: 9_000 };
    /// Fewer, since each sample is worked out for every hand.
    pub(super) const FOR_CHANCES: Self = Self { a_roll: 2, a_turn: 4_000 };
}

/// A set of dice that cannot be held comes only by luck, and so gets this much fewer samples.
const FEWER_FOR_LUCK: usize = 4;

/// How many whole turns are played.
const TURNS_PLAYED: usize = 500;

/// How materials make a roll's worth depend on which die shows what.
#[derive(Clone, Copy)]
pub(super) struct Materials<'a> {
    pub(super) edges: &'a Edges,
    /// The true worth of each of these rolls, with no reroll left.
    pub(super) worths: &'a dyn Fn(&[Pool]) -> Vec<f32>,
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
    sampling: Sampling,
    stop: impl Fn(usize, u8) -> [f32; N],
) -> Vec<[f32; N]> {
    let sets = HeldSets::new(rolls, turn, materials.map(|it| it.edges));
    let mut sampler = Sampler::new(turn);
    let fixed = turn.pool.counts(turn.pool.in_play() - turn.loose);
    let stops = |left| -> Vec<[f32; N]> {
        let place = |roll| rolls.place_of(rolls.counts(roll).plus(fixed));
        rolls.of_size(turn.loose.len()).map(|roll| stop(place(roll), left)).collect()
    };

    // With one reroll left, then two, and so on.
    let mut choices = Vec::new();
    let mut table = sets.roll_out(stops(0));
    for left in 1..turn.rerolls {
        let choice = Choice { stops: stops(left), holds: table };
        table = sets.roll_out(sets.with_a_reroll(&choice, &mut sampler, sampling.a_roll));
        choices.push(choice);
    }

    // What rolls are worth once it is known which die shows what, less what the table says.
    let errors = |pools: &[Pool]| {
        let mut errors: Vec<_> = match (choices.last(), materials) {
            (Some(choice), _) => pools.iter().map(|pool| sets.best(choice, pool)).collect(),
            (None, Some(it)) => (it.worths)(pools).into_iter().map(only_first).collect(),
            (None, None) => return vec![[0.0; N]; pools.len()],
        };
        for (error, pool) in errors.iter_mut().zip(pools) {
            add(error, &sets.held(&table, turn.loose, pool), -1.0);
        }
        errors
    };
    let mut values = mean_of_each_hold(turn, &mut sampler, sampling.a_turn, errors);
    let drift = materials.map_or(0.0, |it| later_error(&sets, turn, &choices, it, &mut sampler));
    for kept in turn.loose.subsets() {
        add(&mut values[kept.index()], &sets.held(&table, kept, &turn.pool), 1.0);
        values[kept.index()][0] += drift;
    }
    turn.holds.iter().map(|&hold| sets.after_chaos(&values, hold & turn.loose)).collect()
}

/// The mean of what the rolls after the next one are really worth, less what the tables say.
fn later_error<const N: usize>(
    sets: &HeldSets,
    turn: &TurnDice,
    choices: &[Choice<N>],
    materials: Materials,
    sampler: &mut Sampler,
) -> f32 {
    let Some(last_choice) = choices.first() else {
        return 0.0;
    };
    let by_table = |choice: &Choice<N>, pool: &Pool| sets.held(&choice.holds, turn.loose, pool)[0];
    let (mut error, mut endings) = (0.0, Vec::with_capacity(TURNS_PLAYED));
    for _ in 0..TURNS_PLAYED {
        let (mut pool, mut expected) = (sampler.rerolled(turn.pool, DiceSet::EMPTY), None);
        for choice in choices.iter().rev() {
            let (kept, worth) = sets.best_with_edges(materials.edges, choice, &pool);
            error += expected.map_or(0.0, |expected| worth - expected);
            if kept == turn.loose {
                break;
            }
            pool = sampler.rerolled(pool, kept);
            expected = Some(by_table(choice, &pool));
        }
        error -= by_table(last_choice, &pool);
        endings.push(pool);
    }
    (error + (materials.worths)(&endings).iter().sum::<f32>()) / TURNS_PLAYED as f32
}

/// By the set of dice that is kept: the mean of `measure` over the rolls of the others.
///
/// A die that is rolled and shows the same face again is as good as kept. So rolls are sampled by
/// which dice come out the same, and each sample serves every hold that could lead to it.
fn mean_of_each_hold<const N: usize>(
    turn: &TurnDice,
    sampler: &mut Sampler,
    samples: usize,
    measure: impl Fn(&[Pool]) -> Vec<[f32; N]>,
) -> Vec<[f32; N]> {
    let mut shares = [1; SETS_OF_DICE];
    for &hold in &turn.holds {
        shares[(hold & turn.loose).index()] = FEWER_FOR_LUCK;
    }
    let all_shares: usize = turn.loose.subsets().map(|same| shares[same.index()]).sum();

    let sampled =
        |same: DiceSet| sampler.changing_all_but(same, samples * shares[same.index()] / all_shares);
    let pools: Vec<_> = turn.loose.subsets().map(sampled).collect();
    let mut measured = measure(&pools.concat()).into_iter();
    let mut means = vec![[0.0; N]; SETS_OF_DICE];
    for (same, pools) in turn.loose.subsets().zip(&pools) {
        for measured in measured.by_ref().take(pools.len()) {
            add(&mut means[same.index()], &measured, 1.0 / pools.len() as f32);
        }
    }

    for (die, Die { face, .. }) in turn.pool.iter().filter(|&(die, _)| turn.loose.contains(die)) {
        let again = turn.chances_of_die(die)[face.index()] as f32;
        for others in (turn.loose - DiceSet::one(die)).subsets() {
            let mut mean = [0.0; N];
            add(&mut mean, &means[(others | DiceSet::one(die)).index()], again);
            add(&mut mean, &means[others.index()], 1.0 - again);
            means[others.index()] = mean;
        }
    }
    means
}
