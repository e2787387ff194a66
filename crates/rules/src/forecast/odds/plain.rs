//! The odds of plain dice, outside any run.

use super::{Group, HandChances, Solver, TurnDice, chances_of};
use crate::content::Rules;
use crate::value::{DiceSet, Die, Face, FaceCounts, FaceSet, Hand, HandRules, MAX_DICE, Pool};

/// Where a turn stands. Dice past the eighth are ignored.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// This many dice, before the first roll.
    ToCome(usize),
    Showing(&'a [Face]),
}

impl Rules {
    /// The chance of each hand when every hold is chosen for it.
    ///
    /// ```
    /// use bonecrown_rules::{DataFiles, Hand, Start, Rules};
    ///
    /// let chances = Rules::load(&DataFiles::default())?.plain_chances(Start::ToCome(5), 2, 5);
    /// assert!((chances[Hand::FiveOfAKind as usize] - 0.046029).abs() < 1e-6);
    /// # Ok::<(), bonecrown_rules::LoadError>(())
    /// ```
    pub fn plain_chances(&self, start: Start, rerolls: u8, hold_limit: usize) -> HandChances {
        let pool_of =
            |faces: &mut dyn Iterator<Item = Face>| faces.map(Die::plain).collect::<Pool>();
        let hands_of = |pool: &Pool| self.hand_table.find(pool, HandRules::default()).hands;
        // The first roll is a reroll with nothing held.
        let (size, pool, rerolls) = match start {
            Start::ToCome(size) => (size.min(MAX_DICE), Pool::default(), rerolls.saturating_add(1)),
            Start::Showing(faces) => {
                (faces.len().min(MAX_DICE), pool_of(&mut faces.iter().copied()), rerolls)
            }
        };
        let group = |size| Group { size, rolls: FaceSet::ALL, shows: FaceSet::ALL };
        let dice = TurnDice {
            sound: group(size),
            cracked: group(0),
            fixed: FaceCounts::default(),
            hold_limit,
            free_holds: FaceSet::default(),
            chaos: false,
        };
        let solver = Solver::new(&self.rolls, dice);
        let is_legal = |hold: &DiceSet| rerolls > 0 && hold.len() <= hold_limit;
        let state = |hold| solver.state(pool.counts(hold), FaceCounts::default());
        let states: Vec<_> = pool.in_play().subsets().filter(is_legal).map(state).collect();

        let rolls = self.rolls.of_size(size);
        let made: Vec<_> = rolls
            .clone()
            .map(|roll| hands_of(&pool_of(&mut self.rolls.counts(roll).faces())))
            .collect();
        let by_hold = chances_of(&solver, rerolls, &states, rolls.start, &made);
        let standing = hands_of(&pool);
        std::array::from_fn(|hand| {
            let stands = f64::from(u8::from(standing.contains(Hand::ALL[hand])));
            by_hold.iter().map(|chances| chances[hand]).fold(stands, f64::max)
        })
    }
}
