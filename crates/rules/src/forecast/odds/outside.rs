//! The odds of a whole turn, outside any fight.

use super::{HandChances, Layout, Payoffs, TurnDice};
use crate::content::{Rules, Stat};
use crate::forecast::Forecaster;
use crate::play::Situation;
use crate::scoring::Leanings;
use crate::state::Combat;
use crate::value::{DiceSet, Die, Face, FaceSet, Hand, HandRules, MAX_DICE, OwnDie, Pool, Throw};

/// Where a turn stands. Dice past the eighth are ignored.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// This many dice, before the first roll.
    ToCome(usize),
    Showing(&'a [Face]),
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PoolChances {
    pub chances: HandChances,
    /// False when so many dice differ that these come from seeded samples.
    pub is_exact: bool,
}

/// A turn of the player's build against no enemy. Combos and elements by chance are left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PoolOdds {
    /// Of the strongest hand, if every hold is the best one.
    pub mean_hand: f64,
    pub chances: HandChances,
    pub is_exact: bool,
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
        self.chances_with(&[], start, rerolls, hold_limit).chances
    }

    /// As `plain_chances`, for dice with these faces. Any further dice are plain.
    pub fn chances_with(
        &self,
        dice: &[[Face; 6]],
        start: Start,
        rerolls: u8,
        hold_limit: usize,
    ) -> PoolChances {
        let hands_of = |pool: &Pool| self.hand_table.find(pool, HandRules::default()).hands;
        let pool: Pool = match start {
            Start::ToCome(size) => std::iter::repeat_n(Die::plain(Face::ONE), size).collect(),
            Start::Showing(faces) => faces.iter().copied().map(Die::plain).collect(),
        };
        let is_legal = |hold: &DiceSet| rerolls > 0 && hold.len() <= hold_limit;
        let faces_of =
            |die| dice.get(die).unwrap_or(&OwnDie::PLAIN.faces).iter().copied().collect();
        let turn = TurnDice {
            pool,
            loose: pool.in_play(),
            outcomes: std::array::from_fn(faces_of),
            hold_limit,
            free_faces: FaceSet::default(),
            free_dice: DiceSet::EMPTY,
            chaos: false,
            rerolls,
            holds: pool.in_play().subsets().filter(is_legal).collect(),
        };
        let (turn, standing) = match start {
            Start::ToCome(_) => (turn.before_the_first_roll(), hands_of(&Pool::default())),
            Start::Showing(_) => (turn, hands_of(&pool)),
        };

        let rolls = self.rolls.of_size(pool.in_play().len());
        let made: Vec<_> =
            rolls.map(|it| hands_of(&Pool::alike(self.rolls.counts(it), None))).collect();
        let by_hold = turn.chances(&self.rolls, &made);
        let best = |hand: usize| {
            let stands = f64::from(u8::from(standing.contains(Hand::ALL[hand])));
            by_hold.iter().map(|chances| chances[hand]).fold(stands, f64::max)
        };
        let is_exact = turn.can_be_solved(&self.rolls, &turn.alike());
        PoolChances { chances: std::array::from_fn(best), is_exact }
    }
}

impl<'a> Forecaster<'a> {
    pub(crate) fn pool_odds(self) -> PoolOdds {
        let mut payoffs = Payoffs::default();
        self.in_a_fresh_turn(&mut payoffs, |fresh, turn, payoffs| PoolOdds {
            mean_hand: fresh.hold_values(turn, payoffs, 0, |payoff| payoff.damage)[0],
            chances: fresh.chances_in(turn)[0],
            is_exact: fresh.is_solved_exactly(0),
        })
    }

    pub(crate) fn face_worths(self, payoffs: &mut Payoffs) -> [[f64; 6]; MAX_DICE] {
        payoffs.be_rough();
        self.in_a_fresh_turn(payoffs, |_, turn, payoffs| {
            let worths = payoffs.worths(|payoff| payoff.damage);
            let leanings = match &payoffs.layout {
                Layout::Rough { leanings, .. } => leanings,
                _ => &Leanings::default(),
            };
            turn.face_worths(&self.rules.rolls, leanings, |roll, left| worths.of(roll, left))
        })
    }

    /// On a copy of the run that has no enemy or interference, and has yet to roll.
    fn in_a_fresh_turn<T>(
        self,
        payoffs: &mut Payoffs,
        find: impl FnOnce(Forecaster, &TurnDice, &Payoffs) -> T,
    ) -> T {
        let mut state = self.copy_with_other_seed();
        let was_in_fight = std::mem::take(&mut state.combat).turn > 0;
        if was_in_fight {
            state.hero.body.leave_fight();
            state.rebuild_loadout(self.rules);
        }
        let pool = state.hero.pool().map(|die| Die::plain(die.faces[0])).collect();
        let rerolls_left = state.hero.body.loadout.whole(Stat::Rerolls).as_u8();
        let throw = Throw { pool, rerolls_left, ..Throw::default() };
        state.combat = Combat { throw, ..Combat::default() };

        let fresh = Forecaster(Situation { rules: self.rules, state: &state });
        let turn = fresh.turn_dice().before_the_first_roll();
        fresh.fill_payoffs(payoffs, 0, turn.rerolls);
        find(fresh, &turn, payoffs)
    }
}
