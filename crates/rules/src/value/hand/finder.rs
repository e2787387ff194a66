use std::ops::BitOr;

use enumset::EnumSet;
use smallvec::SmallVec;

use super::{Hand, Shape};
use crate::value::{DiceSet, Element, Face, FaceCounts, FaceSet, Pool};

/// The ways in which effects loosen what counts as a hand.
#[derive(Clone, Copy, Debug, Default)]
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

    /// Which of the lists of patterns applies.
    fn kind_of_straights(self) -> usize {
        2 * usize::from(self.straights_wrap) + usize::from(self.straights_skip)
    }
}

/// Every combination of faces that makes each hand.
#[derive(Debug)]
pub(crate) struct Patterns {
    /// By hand, then by `HandRules::kind_of_straights`.
    by_hand: Vec<[Vec<FaceCounts>; 4]>,
    /// The hands that are made of groups, each with the profile that all its patterns share.
    profiles: Vec<(Hand, FaceCounts)>,
}

/// A pool, sorted for the search.
pub(crate) struct SortedPool<'a> {
    pool: &'a Pool,
    hand_rules: HandRules,
    counts: FaceCounts,
    wild: DiceSet,
    wild_count: u8,
    /// Among dice of one face, a hand takes these groups in order.
    preference: [DiceSet; 3],
}

impl<'a> SortedPool<'a> {
    pub(crate) fn new(pool: &'a Pool, hand_rules: HandRules) -> Self {
        let in_play = pool.in_play();
        let wild = hand_rules.wild_in(pool);
        let elemental = pool.elemental();
        Self {
            pool,
            hand_rules,
            counts: pool.counts(in_play - wild),
            wild,
            wild_count: wild.len() as u8,
            preference: [elemental, in_play - elemental, DiceSet::EMPTY],
        }
    }

    /// Makes these dice the last that a hand takes.
    pub(crate) fn avoid(&mut self, dice: DiceSet) {
        let [elemental, plain, avoided] = self.preference;
        self.preference = [elemental - dice, plain - dice, avoided | dice];
    }

    fn has(&self, faces: FaceCounts) -> bool {
        self.can_fill(self.counts, faces)
    }

    /// Whether the wild dice make up for all that `natural` lacks of `wanted`.
    fn can_fill(&self, natural: FaceCounts, wanted: FaceCounts) -> bool {
        match self.wild_count {
            0 => natural.contains(wanted),
            wild => natural.shortfall(wanted) <= wild,
        }
    }

    /// The dice that stand for `faces`, which the pool has.
    fn dice_for(&self, faces: FaceCounts) -> DiceSet {
        let mut dice = DiceSet::EMPTY;
        for (face, count) in faces.present() {
            let natural = self.pool.showing(face) - self.wild;
            let takes_all = self.counts.of(face) <= count;
            dice |= if takes_all { natural } else { self.preferred(natural, count.into()) };
        }
        if self.wild.is_empty() {
            return dice;
        }
        dice | self.preferred(self.wild, usize::from(faces.total()) - dice.len())
    }

    fn preferred(&self, candidates: DiceSet, count: usize) -> DiceSet {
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
            Shape::Groups(groups) => {
                let patterns = group_patterns(groups);
                std::array::from_fn(|_| patterns.clone())
            }
            Shape::Run(length) => [(false, false), (false, true), (true, false), (true, true)]
                .map(|(wrap, skip)| run_patterns(length.into(), wrap, skip)),
        };
        let by_hand: Vec<[Vec<FaceCounts>; 4]> = Hand::ALL.iter().map(patterns_of).collect();
        let of_groups = Hand::ALL.iter().filter(|hand| matches!(hand.shape(), Shape::Groups(_)));
        let profiles = of_groups.map(|&hand| (hand, by_hand[hand as usize][0][0].profile()));
        Self { profiles: profiles.collect(), by_hand }
    }

    pub(crate) fn hands_in(&self, showing: &SortedPool) -> EnumSet<Hand> {
        let profile = showing.counts.profile();
        // As bits, since a branch here is a coin toss.
        let bit = |&(hand, needed): &(Hand, _)| {
            u32::from(showing.can_fill(profile, needed)) << hand as u32
        };
        let mut hands = EnumSet::from_u32_truncated(self.profiles.iter().map(bit).sum());
        // A longer straight holds a shorter one.
        let straights = [Hand::SmallStraight, Hand::LargeStraight, Hand::GrandStraight];
        let is_made = |&hand: &Hand| self.matches(hand, showing).next().is_some();
        hands.extend(straights.into_iter().take_while(is_made));
        hands
    }

    /// Each choice of dice that makes `hand`, once.
    pub(crate) fn for_each_way(
        &self,
        hand: Hand,
        showing: &SortedPool,
        mut visit: impl FnMut(DiceSet),
    ) {
        if hand == Hand::HighDie {
            return visit(showing.high_die());
        }
        // Wild dice let many patterns take the very same dice.
        let mut seen: SmallVec<[FaceCounts; 16]> = SmallVec::new();
        for faces in self.matches(hand, showing) {
            let natural = showing.counts.shared_with(faces);
            if natural == faces {
                visit(showing.dice_for(faces));
            } else if !seen.contains(&natural) {
                seen.push(natural);
                visit(showing.dice_for(faces));
            }
        }
    }

    fn matches(&self, hand: Hand, showing: &SortedPool) -> impl Iterator<Item = FaceCounts> {
        let patterns = &self.by_hand[hand as usize][showing.hand_rules.kind_of_straights()];
        patterns.iter().copied().filter(|&faces| showing.has(faces))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Die;
    use crate::value::{Rng, Seed, Stream};

    #[test]
    fn the_hands_found_by_profile_are_those_whose_patterns_match() {
        let patterns = Patterns::new();
        let mut rng = Rng::new(Seed::from_number(0), Stream::Dice, []);
        for case in 0..4000 {
            let mut face = || Face::ALL[rng.below(6) as usize];
            let hand_rules = HandRules {
                wild_faces: std::iter::repeat_with(&mut face).take(case % 3).collect(),
                straights_wrap: case % 5 == 0,
                straights_skip: case % 7 < 2,
                ..HandRules::default()
            };
            let pool: Pool = (0..=case % 8).map(|_| Die::plain(face())).collect();
            let showing = SortedPool::new(&pool, hand_rules);

            let has_match = |&hand: &Hand| patterns.matches(hand, &showing).next().is_some();
            let matched: EnumSet<Hand> = Hand::ALL.iter().copied().filter(has_match).collect();
            assert_eq!(patterns.hands_in(&showing), matched, "{pool:?}");
        }
    }
}
