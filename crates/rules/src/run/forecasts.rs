//! The forecasts of a run. `forecast` works them out.

use super::Run;
use crate::forecast::{
    Advice, ComboPreview, Deed, Forecaster, HandChances, HandOffer, HoldOdds, Payoff, Payoffs,
    PoolOdds,
};
use crate::value::{Amount, Face, MAX_DICE};

impl Run {
    pub(crate) fn forecaster(&self) -> Forecaster<'_> {
        Forecaster(self.now())
    }

    /// Most damage first. Empty outside a fight, or for an enemy that is not there.
    pub fn offers(&self, target: usize, parry: bool) -> Vec<HandOffer> {
        self.forecaster().offers(target, parry)
    }

    pub fn combo(&self) -> Option<ComboPreview> {
        self.forecaster().combo()
    }

    /// The name of the enemy's coming move, and what it does.
    pub fn intent(&self, position: usize) -> (&str, Vec<Deed>) {
        self.forecaster().intent(position)
    }

    /// Makes `payoffs` hold for the player's hands against `target` this turn.
    pub fn update_payoffs(&self, payoffs: &mut Payoffs, target: usize) {
        self.forecaster().update_payoffs(payoffs, target);
    }

    /// Why the odds against `target` are an estimate this turn; `None` when they are exact.
    pub fn odds_caveat(&self, target: usize) -> Option<&'static str> {
        self.forecaster().odds_caveat(target)
    }

    /// `worth` says what a payoff is worth; `|payoff| payoff.damage` gives expected damage.
    /// `payoffs` must be up to date for `target`.
    pub fn advise(
        &self,
        payoffs: &Payoffs,
        target: usize,
        worth: impl Fn(Payoff) -> f64,
    ) -> Advice {
        self.forecaster().advise(payoffs, target, worth)
    }

    /// For every legal hold, the chance of ending with each hand on offer.
    pub fn hand_chances(&self) -> Vec<HoldOdds<HandChances>> {
        self.forecaster().hand_chances()
    }

    /// What a whole turn of this build comes to, from before its first roll.
    pub fn pool_odds(&self) -> PoolOdds {
        self.forecaster().pool_odds()
    }

    /// A cheap guess at what carving would do, by position of die and by value. Turning a face from
    /// one value to another adds about the difference of the two to the logarithm of the mean
    /// hand. It leaves `payoffs` [rough](Payoffs::rough), and out of date.
    pub fn face_worths(&self, payoffs: &mut Payoffs) -> [[f64; 6]; MAX_DICE] {
        self.forecaster().face_worths(payoffs)
    }

    /// What an echo of the player's present build would deal them with each roll, before the
    /// Cycle's bonus. Its elements are drawn by `seed`, not by the run's.
    pub fn own_echo_hands(&self, rolls: &[[Face; MAX_DICE]], seed: u64) -> Vec<Amount> {
        self.forecaster().own_echo_hands(rolls, seed)
    }
}
