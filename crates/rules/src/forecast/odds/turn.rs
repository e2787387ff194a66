//! What shapes the rolls of a turn, and which method finds its odds.

use enumset::EnumSet;

use super::{Axis, HandChances, Sampling, Solver, estimate};
use crate::content::Interference;
use crate::forecast::Forecaster;
use crate::value::{DiceSet, Face, FaceCounts, FaceSet, Hand, Kinds, MAX_DICE, Pool, Rolls};

/// The most states that are solved exactly. Any six dice have fewer.
const MOST_STATES: usize = 120_000;

#[derive(Clone, Debug)]
pub(super) struct TurnDice {
    /// As they lie.
    pub(super) pool: Pool,
    /// Those that a reroll can change. The others take no hold.
    pub(super) loose: DiceSet,
    /// By position: the faces that the die rolls, each as likely.
    pub(super) outcomes: [FaceCounts; MAX_DICE],
    pub(super) hold_limit: usize,
    /// Dice that take no hold, by their faces or by themselves.
    pub(super) free_faces: FaceSet,
    pub(super) free_dice: DiceSet,
    pub(super) chaos: bool,
    pub(super) rerolls: u8,
    /// Those whose odds are wanted.
    pub(super) holds: Vec<DiceSet>,
}

impl TurnDice {
    /// The first roll is a reroll with nothing held.
    pub(super) fn before_the_first_roll(self) -> Self {
        Self { rerolls: self.rerolls.saturating_add(1), holds: vec![DiceSet::EMPTY], ..self }
    }

    pub(super) fn chances_of_die(&self, die: usize) -> [f64; 6] {
        let outcomes = self.outcomes[die];
        Face::ALL.map(|face| f64::from(outcomes.of(face)) / f64::from(outcomes.total()))
    }

    /// All the dice in play, as one kind.
    pub(super) fn alike(&self) -> Kinds {
        Kinds::ALL_ALIKE.within(self.pool.in_play())
    }

    /// One for each group of loose dice that are of one kind and roll alike, largest first.
    pub(super) fn axes<'a>(&self, rolls: &'a Rolls, kinds: &Kinds) -> Vec<Axis<'a>> {
        let behaviour = |die: usize| (self.outcomes[die], self.free_dice.contains(die));
        let mut groups: Vec<_> = kinds.within(self.loose).split_by(behaviour).iter().collect();
        groups.sort_by_key(|dice| std::cmp::Reverse(dice.len()));
        let axis = |dice: DiceSet| {
            let chances = self.chances_of_die(dice.iter().next().unwrap_or_default());
            Axis::new(rolls, dice, chances, self.pool.counts(dice))
        };
        groups.into_iter().map(axis).collect()
    }

    /// `None` if so many dice differ that it would take too long.
    pub(super) fn solver<'a>(&self, rolls: &'a Rolls, kinds: &Kinds) -> Option<Solver<'a>> {
        let axes = self.axes(rolls, kinds);
        are_few(&axes).then(|| Solver::new(rolls, self, axes, kinds))
    }

    pub(super) fn can_be_solved(&self, rolls: &Rolls, kinds: &Kinds) -> bool {
        are_few(&self.axes(rolls, kinds))
    }

    /// For each of `holds`. `made` lists the hands of each roll of all the dice in play.
    pub(super) fn chances(&self, rolls: &Rolls, made: &[EnumSet<Hand>]) -> Vec<HandChances> {
        let Some(solver) = self.solver(rolls, &self.alike()) else {
            let is_made = |roll: usize, _| {
                std::array::from_fn(|hand| u8::from(made[roll].contains(Hand::ALL[hand])).into())
            };
            let chances = estimate(rolls, self, None, Sampling::FOR_CHANCES, is_made).into_iter();
            return chances.map(|it| it.map(|chance| f64::from(chance).clamp(0.0, 1.0))).collect();
        };
        let mut chances = vec![HandChances::default(); self.holds.len()];
        for hand in made.iter().copied().sum::<EnumSet<Hand>>() {
            let values = solver.solve(|roll, _| u8::from(made[roll].contains(hand)).into());
            for (chances, &state) in chances.iter_mut().zip(&solver.held) {
                chances[hand as usize] = values[state].min(1.0);
            }
        }
        chances
    }
}

fn are_few(axes: &[Axis]) -> bool {
    axes.iter().map(Axis::len).product::<usize>() <= MOST_STATES
}

impl<'a> Forecaster<'a> {
    /// With every legal hold.
    pub(super) fn turn_dice(self) -> TurnDice {
        let (combat, loadout) = (&self.state.combat, &self.state.hero.body.loadout);
        let pool = combat.throw.pool;
        let outcomes = |die| loadout.dice.get(die).outcomes(self.allowed_faces(self.rules, die));
        let is_legal = |&hold: &DiceSet| self.check_reroll(hold).is_ok();
        TurnDice {
            pool,
            loose: pool.in_play() - combat.locked() - combat.afflicted(Interference::Corrupt),
            outcomes: std::array::from_fn(outcomes),
            hold_limit: self.hero.hold_limit(),
            free_faces: loadout.free_holds,
            free_dice: loadout.dice.takes_no_hold,
            chaos: combat.count_of(Interference::Chaos) > 0,
            rerolls: combat.throw.rerolls_left,
            holds: pool.in_play().subsets().filter(is_legal).collect(),
        }
    }
}
