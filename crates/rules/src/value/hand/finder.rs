//! Which hands a pool makes, and with which dice.

use std::ops::BitOr;
use std::sync::OnceLock;

use enumset::EnumSet;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{Hand, Shape};
use crate::value::{DiceSet, Element, Face, FaceCounts, FaceSet, Kinds, MAX_DICE, Pool, Rolls};

/// The ways in which effects loosen what counts as a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandRules {
    pub(crate) wild_faces: FaceSet,
    pub(crate) wild_elements: EnumSet<Element>,
    pub(crate) straights_wrap: bool,
    pub(crate) straights_skip: bool,
}

impl HandRules {
    pub(crate) fn wild_in(self, pool: &Pool) -> DiceSet {
        if self.wild_faces.is_empty() && self.wild_elements.is_empty() {
            return DiceSet::EMPTY;
        }
        let by_element = self.wild_elements.iter().map(|element| pool.of_element(element));
        by_element.fold(pool.showing_any(self.wild_faces), BitOr::bitor)
    }
}

/// One way to make a hand: the faces that it takes. Wild dice make up the rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub(crate) hand: Hand,
    faces: FaceCounts,
    /// Whether it needs no wild die.
    is_natural: bool,
    /// The faces of which it takes every die, and what it takes of the others.
    taken_whole: FaceSet,
    taken_in_part: FaceCounts,
}

impl Way {
    fn new(hand: Hand, roll: FaceCounts, pattern: FaceCounts) -> Self {
        let faces = roll.shared_with(pattern);
        let (mut taken_whole, mut taken_in_part) = (FaceSet::default(), FaceCounts::default());
        for (face, count) in faces.present() {
            if count == roll.of(face) {
                taken_whole = taken_whole.with(face);
            } else {
                taken_in_part = taken_in_part.with(face, count);
            }
        }
        Self { hand, faces, is_natural: faces.total() == hand.size(), taken_whole, taken_in_part }
    }
}

#[derive(Debug)]
struct HandsOfRoll {
    hands: EnumSet<Hand>,
    ways: Vec<Way>,
}

const POOL_SIZES: usize = MAX_DICE + 1;

/// The hands of every roll. It has a page for each kind of straight and each number of wild and
/// of other dice, which is filled in on first use.
#[derive(Debug)]
pub(crate) struct HandTable(Vec<OnceLock<FxHashMap<FaceCounts, HandsOfRoll>>>);

impl HandTable {
    pub(crate) fn new() -> Self {
        Self(std::iter::repeat_with(OnceLock::new).take(4 * POOL_SIZES * POOL_SIZES).collect())
    }

    #[inline]
    pub(crate) fn find(&self, pool: &Pool, rules: HandRules) -> FoundHands<'_> {
        let wild = rules.wild_in(pool);
        let natural = pool.in_play() - wild;
        let straights = 2 * usize::from(rules.straights_wrap) + usize::from(rules.straights_skip);
        let page = &self.0[(straights * POOL_SIZES + wild.len()) * POOL_SIZES + natural.len()];
        let page = page.get_or_init(|| fill_page(rules, natural.len(), wild.len() as u8));
        let HandsOfRoll { hands, ways } = &page[&pool.counts(natural)];
        FoundHands { hands: *hands, ways, wild }
    }
}

type Choices = SmallVec<[DiceSet; 16]>;

pub(crate) struct FoundHands<'a> {
    pub(crate) hands: EnumSet<Hand>,
    /// Lowest hand first.
    pub(crate) ways: &'a [Way],
    wild: DiceSet,
}

impl FoundHands<'_> {
    /// The faces of `dice_for`, in a pool whose dice differ in nothing else.
    #[inline]
    pub(crate) fn faces_for(&self, way: &Way, pool: &Pool) -> FaceCounts {
        if way.is_natural {
            return way.faces;
        }
        let stand_ins = if way.hand == Hand::HighDie { pool.highest() } else { self.wild };
        way.faces.plus(pool.counts(stand_ins.take((way.hand.size() - way.faces.total()).into())))
    }

    /// The dice that `way` takes. Of equal faces, elemental dice go first and `avoided` ones last.
    #[inline]
    pub(crate) fn dice_for(
        &self,
        way: Way,
        pool: &Pool,
        avoided: DiceSet,
        wanted: DiceSet,
    ) -> DiceSet {
        let choose = |candidates: DiceSet, count: usize| {
            if candidates.len() <= count {
                return candidates;
            }
            if (candidates & (pool.elemental() | avoided | wanted)).is_empty() {
                return candidates.take(count);
            }
            let mut dice = (candidates & wanted).take(count);
            dice |= (pool.elemental() & (candidates - avoided - dice)).take(count - dice.len());
            dice |= (candidates - avoided - dice).take(count - dice.len());
            dice | ((candidates & avoided) - dice).take(count - dice.len())
        };
        if way.hand == Hand::HighDie {
            return choose(pool.highest(), 1);
        }
        let mut dice = pool.showing_any(way.taken_whole) - self.wild;
        for (face, count) in way.taken_in_part.present() {
            dice |= choose(pool.showing(face) - self.wild, count.into());
        }
        if way.is_natural {
            return dice;
        }
        dice | choose(self.wild, usize::from(way.hand.size()) - dice.len())
    }

    /// Every set of dice that `way` can take, other than by swapping dice of one kind. Those of
    /// `special` that are wild may also stand in for a die that shows the right face.
    pub(crate) fn choices(
        &self,
        way: Way,
        pool: &Pool,
        kinds: &Kinds,
        special: DiceSet,
    ) -> Choices {
        if way.hand == Hand::HighDie {
            return kinds.picks(pool.highest(), 1).collect();
        }
        let mut choices: Choices = smallvec![pool.showing_any(way.taken_whole) - self.wild];
        let of_face = |(face, count)| (pool.showing(face) - self.wild, count);
        let stand_ins = (!way.is_natural).then(|| (self.wild, way.hand.size() - way.faces.total()));
        for (among, count) in way.taken_in_part.present().map(of_face).chain(stand_ins) {
            let earlier = std::mem::take(&mut choices);
            for picked in kinds.picks(among, count.into()) {
                choices.extend(earlier.iter().map(|&dice| dice | picked));
            }
        }
        for wild in (self.wild & special).iter() {
            self.swap_in(wild, &mut choices);
        }
        choices
    }

    fn swap_in(&self, wild: usize, choices: &mut Choices) {
        for dice in choices.clone().into_iter().filter(|dice| !dice.contains(wild)) {
            for natural in (dice - self.wild).iter() {
                let swapped = (dice - DiceSet::one(natural)) | DiceSet::one(wild);
                if !choices.contains(&swapped) {
                    choices.push(swapped);
                }
            }
        }
    }
}

#[cold]
fn fill_page(rules: HandRules, natural: usize, wild: u8) -> FxHashMap<FaceCounts, HandsOfRoll> {
    let size = natural as u8 + wild;
    let possible = Hand::ALL[1..].iter().filter(|hand| hand.size() <= size);
    let patterns: Vec<_> = possible.map(|&hand| (hand, patterns_of(hand, rules))).collect();
    let hands_of = |roll: FaceCounts| {
        // With wild dice, the highest die may be one of those, which `dice_for` sees to.
        let highest = roll.faces().last().filter(|_| wild == 0).into_iter().collect();
        let mut ways = vec![Way::new(Hand::HighDie, roll, highest)];
        for &(hand, ref patterns) in &patterns {
            let first = ways.len();
            for &pattern in patterns.iter().filter(|&&pattern| roll.shortfall(pattern) <= wild) {
                // With wild dice, many patterns take the very same dice.
                if ways[first..].iter().all(|way| way.faces != roll.shared_with(pattern)) {
                    ways.push(Way::new(hand, roll, pattern));
                }
            }
        }
        let hands = ways.iter().map(|way| way.hand).filter(|_| size > 0).collect();
        (roll, HandsOfRoll { hands, ways })
    };
    let rolls = Rolls::of(FaceSet::ALL, natural);
    rolls.of_size(natural).map(|roll| hands_of(rolls.counts(roll))).collect()
}

/// Every combination of faces that makes `hand`.
fn patterns_of(hand: Hand, rules: HandRules) -> Vec<FaceCounts> {
    match hand.shape() {
        Shape::Groups(groups) => group_patterns(groups),
        Shape::Run(length) => {
            run_patterns(length.into(), rules.straights_wrap, rules.straights_skip)
        }
    }
}

fn group_patterns(groups: &[u8]) -> Vec<FaceCounts> {
    let mut found = vec![FaceCounts::default()];
    for &size in groups {
        let mut grown = Vec::new();
        for counts in found {
            for face in Face::ALL.into_iter().filter(|&face| counts.of(face) == 0) {
                if !grown.contains(&counts.with(face, size)) {
                    grown.push(counts.with(face, size));
                }
            }
        }
        found = grown;
    }
    found
}

fn run_patterns(length: usize, wrap: bool, skip: bool) -> Vec<FaceCounts> {
    let sides = Face::ALL.len();
    let starts = 0..if wrap { sides } else { sides + 1 - length };
    let run = |start| (start..start + length).map(|index| Face::ALL[index % sides]).collect();
    let mut patterns: Vec<FaceCounts> = starts.map(run).collect();
    for span in Face::ALL.windows(length + 1).filter(|_| skip) {
        for gap in &span[1..length] {
            patterns.push(span.iter().filter(|&face| face != gap).copied().collect());
        }
    }
    patterns
}
