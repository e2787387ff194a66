use super::{DiceSet, Die, MAX_DICE, Pool, Rolls};

/// Dice sorted into kinds. Those of one kind can stand in for each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kinds {
    /// None is empty, up to `len`.
    sets: [DiceSet; MAX_DICE],
    len: u8,
}

impl Kinds {
    pub(crate) const ALL_ALIKE: Self = {
        let mut sets = [DiceSet::EMPTY; MAX_DICE];
        sets[0] = DiceSet::ALL;
        Self { sets, len: 1 }
    };

    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = DiceSet> + Clone {
        self.sets[..self.len()].iter().copied()
    }

    /// Without any die but these.
    pub(crate) fn within(&self, dice: DiceSet) -> Self {
        self.iter().map(|kind| kind & dice).collect()
    }

    /// With no kind that has dice both in and out of `dice`.
    pub(crate) fn split(&self, dice: DiceSet) -> Self {
        if dice.is_empty() {
            return *self;
        }
        self.iter().flat_map(|kind| [kind - dice, kind & dice]).collect()
    }

    /// With no kind that has dice of different keys.
    pub(crate) fn split_by<K: PartialEq>(&self, key: impl Fn(usize) -> K) -> Self {
        let parts = |mut rest: DiceSet| {
            let key = &key;
            std::iter::from_fn(move || {
                let first = key(rest.iter().next()?);
                let alike = rest.iter().filter(|&die| key(die) == first).collect();
                rest = rest - alike;
                Some(alike)
            })
        };
        self.iter().flat_map(parts).collect()
    }

    /// How many rolls there are that differ by more than swapping dice of one kind.
    pub(crate) fn roll_count(&self, rolls: &Rolls) -> usize {
        self.iter().map(|kind| rolls.of_size(kind.len()).len()).product()
    }

    /// The dice of `pool`, turned to each of those rolls. The last kind changes fastest, and each
    /// goes in the order of `rolls`.
    pub(crate) fn every_roll(&self, rolls: &Rolls, pool: Pool) -> Vec<Pool> {
        let turned = |mut pool: Pool, kind: DiceSet, roll| {
            for (position, face) in kind.iter().zip(rolls.counts(roll).faces()) {
                pool.set(position, pool.get(position).map(|die| Die { face, ..die }));
            }
            pool
        };
        self.iter().fold(vec![pool], |pools, kind| {
            let each_roll = |pool| rolls.of_size(kind.len()).map(move |it| turned(pool, kind, it));
            pools.into_iter().flat_map(each_roll).collect()
        })
    }

    /// Every way to take `count` of the dice `among`, other than by swapping dice of one kind.
    pub(crate) fn picks(&self, among: DiceSet, count: usize) -> impl Iterator<Item = DiceSet> {
        let takes_leftmost = move |picked: DiceSet, kind: DiceSet| {
            (among & kind).take((picked & kind).len()) == picked & kind
        };
        let all_differ = self.iter().all(|kind| (among & kind).len() <= 1);
        among.subsets().filter(move |&picked| {
            picked.len() == count
                && (all_differ || self.iter().all(|kind| takes_leftmost(picked, kind)))
        })
    }
}

/// The sets must share no die. Empty ones are left out.
impl FromIterator<DiceSet> for Kinds {
    fn from_iter<I: IntoIterator<Item = DiceSet>>(sets: I) -> Self {
        let mut kinds = Self::default();
        for set in sets.into_iter().filter(|set| !set.is_empty()) {
            kinds.sets[kinds.len()] = set;
            kinds.len += 1;
        }
        kinds
    }
}
