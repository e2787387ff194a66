use std::ops::BitOr;

use enumset::EnumSet;

use super::{Hand, Shape};
use crate::Element;
use crate::dice::{DiceSet, Face, FaceCounts, FaceSet, Pool};

/// The ways in which effects loosen what counts as a hand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leeway {
    pub(crate) wild_faces: FaceSet,
    pub(crate) wild_elements: EnumSet<Element>,
    pub(crate) straights_wrap: bool,
    pub(crate) straights_skip: bool,
}

#[derive(Clone, Copy, Debug)]
enum Needs {
    Nothing,
    Wrap,
    Skip,
}

#[derive(Clone, Copy, Debug)]
struct Pattern {
    faces: FaceCounts,
    needs: Needs,
}

impl Leeway {
    pub(crate) fn wild_in(self, pool: &Pool) -> DiceSet {
        let by_element = self.wild_elements.iter().map(|element| pool.of_element(element));
        by_element.fold(pool.showing_any(self.wild_faces), BitOr::bitor)
    }

    fn allows(self, pattern: &Pattern) -> bool {
        match pattern.needs {
            Needs::Nothing => true,
            Needs::Wrap => self.straights_wrap,
            Needs::Skip => self.straights_skip,
        }
    }
}

/// Every combination of faces that makes each hand.
#[derive(Debug)]
pub(crate) struct Patterns(Vec<Vec<Pattern>>);

/// A pool, sorted for the search.
pub(crate) struct Showing<'a> {
    pool: &'a Pool,
    leeway: Leeway,
    size: u8,
    counts: FaceCounts,
    wild: DiceSet,
    /// Among dice of one face, a hand takes these groups in order.
    preference: [DiceSet; 3],
}

impl<'a> Showing<'a> {
    pub(crate) fn new(pool: &'a Pool, leeway: Leeway) -> Self {
        let in_play = pool.in_play();
        let wild = leeway.wild_in(pool);
        let elemental = pool.elemental();
        Self {
            pool,
            leeway,
            size: in_play.len() as u8,
            counts: pool.counts(in_play - wild),
            wild,
            preference: [elemental, in_play - elemental, DiceSet::EMPTY],
        }
    }

    /// Makes these dice the last that a hand takes.
    pub(crate) fn avoid(&mut self, dice: DiceSet) {
        let [elemental, plain, avoided] = self.preference;
        self.preference = [elemental - dice, plain - dice, avoided | dice];
    }

    pub(crate) fn has(&self, faces: FaceCounts) -> bool {
        self.counts.contains(faces)
            || (!self.wild.is_empty()
                && usize::from(self.counts.shortfall(faces)) <= self.wild.len())
    }

    /// The dice that stand for `faces`, which the pool has.
    pub(crate) fn dice_for(&self, faces: FaceCounts) -> DiceSet {
        let mut dice = DiceSet::EMPTY;
        for face in Face::ALL.into_iter().filter(|&face| faces.of(face) > 0) {
            let natural = self.pool.showing(face) - self.wild;
            dice |= self.preferred(natural, faces.of(face).into());
        }
        dice | self.preferred(self.wild, usize::from(faces.total()) - dice.len())
    }

    fn preferred(&self, candidates: DiceSet, count: usize) -> DiceSet {
        if candidates.len() <= count {
            return candidates;
        }
        let mut dice = DiceSet::EMPTY;
        for group in self.preference {
            dice |= (candidates & group).take(count - dice.len());
        }
        dice
    }

    fn high_die(&self) -> DiceSet {
        let mut by_face = Face::ALL.into_iter().rev().map(|face| self.pool.showing(face));
        self.preferred(by_face.find(|dice| !dice.is_empty()).unwrap_or_default(), 1)
    }
}

impl Patterns {
    pub(crate) fn new() -> Self {
        let patterns_of = |hand: &Hand| match hand.shape() {
            Shape::Groups(groups) => group_patterns(groups),
            Shape::Run(length) => run_patterns(length.into()),
        };
        Self(Hand::ALL.iter().map(patterns_of).collect())
    }

    pub(crate) fn hands_in(&self, showing: &Showing) -> EnumSet<Hand> {
        // Without wild dice, the sizes of the groups settle every hand but the straights.
        let groups = showing.counts.groups();
        let is_made = |hand: &Hand| match hand.shape() {
            Shape::Groups(sizes) if showing.wild.is_empty() => {
                sizes.iter().zip(groups).all(|(&size, has)| has >= size)
            }
            _ => hand.size() <= showing.size && self.matches(*hand, showing).next().is_some(),
        };
        Hand::ALL.iter().copied().filter(is_made).collect()
    }

    /// The faces of every way to make `hand`.
    pub(crate) fn of(&self, hand: Hand, leeway: Leeway) -> impl Iterator<Item = FaceCounts> {
        let allowed = self.0[hand as usize].iter().filter(move |pattern| leeway.allows(pattern));
        allowed.map(|pattern| pattern.faces)
    }

    /// Each choice of dice that makes `hand`.
    pub(crate) fn ways(&self, hand: Hand, showing: &Showing) -> impl Iterator<Item = DiceSet> {
        let high_die = (hand == Hand::HighDie).then(|| showing.high_die());
        let others = self.matches(hand, showing).take_while(move |_| high_die.is_none());
        high_die.into_iter().chain(others.map(|faces| showing.dice_for(faces)))
    }

    fn matches(&self, hand: Hand, showing: &Showing) -> impl Iterator<Item = FaceCounts> {
        self.of(hand, showing.leeway).filter(|&faces| showing.has(faces))
    }
}

fn group_patterns(groups: &[u8]) -> Vec<Pattern> {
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
    let plain = |faces| Pattern { faces, needs: Needs::Nothing };
    found.into_iter().map(plain).collect()
}

fn run_patterns(length: usize) -> Vec<Pattern> {
    let sides = Face::ALL.len();
    let mut patterns = Vec::new();
    for start in 0..sides {
        let run = (start..start + length).map(|index| Face::ALL[index % sides]);
        let needs = if start + length > sides { Needs::Wrap } else { Needs::Nothing };
        patterns.push(Pattern { faces: run.collect(), needs });
    }
    for span in Face::ALL.windows(length + 1) {
        for gap in &span[1..length] {
            let faces = span.iter().filter(|&face| face != gap).copied().collect();
            patterns.push(Pattern { faces, needs: Needs::Skip });
        }
    }
    patterns
}
