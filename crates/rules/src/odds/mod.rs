//! Exact expectations over rolls. Dice are counted by face, since their order does not matter.

mod holds;
mod rolls;

pub(crate) use holds::HoldSolver;
pub(crate) use rolls::Rolls;
