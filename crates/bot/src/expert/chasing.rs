//! Whether a build does better to chase straights or matching faces, for bouts that have no solver.

use bonecrown_rules::{DiceSet, Face, Rehearsal, Run};

/// How each way of holding five dice ends, roughly, with its chance.
type Endings = [([usize; 5], f64); 4];

const CHASING_STRAIGHTS: Endings = [
    ([2, 3, 4, 5, 6], 0.26),
    ([2, 3, 4, 5, 5], 0.42),
    ([2, 3, 5, 5, 6], 0.24),
    ([3, 3, 4, 4, 6], 0.08),
];
const CHASING_MATCHES: Endings = [
    ([4, 4, 4, 4, 2], 0.28),
    ([4, 4, 4, 3, 3], 0.24),
    ([4, 4, 4, 1, 6], 0.26),
    ([5, 5, 2, 2, 6], 0.22),
];

pub(super) fn prefers_straights(bout: &Rehearsal) -> bool {
    let worth = |endings: Endings| -> f64 {
        let weighed = endings.into_iter().filter_map(|(pips, chance)| {
            let hand = bout.strongest_with(&pips.map(|pips| Face::ALL[pips - 1]))?;
            Some(chance * hand.damage.as_f64())
        });
        weighed.sum()
    };
    worth(CHASING_STRAIGHTS) > worth(CHASING_MATCHES) * likeness(bout)
}

/// How many times as often as plain dice two of the pool show the same face.
fn likeness(run: &Run) -> f64 {
    let pool = run.hero().pool();
    let faces = 6.0 * pool.clone().count() as f64;
    let share = |value| pool.clone().map(|die| die.count_of(value)).sum::<usize>() as f64 / faces;
    6.0 * Face::ALL.into_iter().map(|value| share(value).powi(2)).sum::<f64>()
}

/// One die of each face, from the five faces in a row that the dice have most of.
pub(super) fn straight_draw(run: &Run) -> DiceSet {
    let pool = run.combat().throw.pool;
    let one_of_each = |faces: &[Face]| -> DiceSet {
        faces.iter().filter_map(|&face| pool.showing(face).iter().next()).collect()
    };
    Face::ALL.windows(5).map(one_of_each).max_by_key(|dice| dice.len()).unwrap_or_default()
}
