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
    /// The cause of something that the turn itself sets off.
    pub(crate) fn cause(self) -> Cause {
        Cause { farmed: self.is_drawn_out(self.rules), ..Cause::default() }
    }
}
