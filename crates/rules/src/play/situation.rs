use std::ops::Deref;

use crate::content::Rules;
use crate::scoring::Cause;
use crate::state::State;

/// A run's state with its rules, read-only.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a State,
}

impl Deref for Situation<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a> Situation<'a> {
    /// The cause of something that the turn itself sets off. A fight that has gone on for long
    /// enough to enrage its enemies pays nothing lasting.
    pub(crate) fn cause(self) -> Cause {
        Cause { farmed: !self.enrage(self.rules).is_zero(), ..Cause::default() }
    }
}
