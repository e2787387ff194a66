//! Exact expectations over rolls. Dice are counted by face, since their order does not matter.

mod advice;
mod holds;
mod payoffs;
mod plain;
mod rolls;
mod solver;

pub use advice::{Advice, HandChances, HoldOdds};
pub(crate) use holds::HoldSolver;
pub use payoffs::{Payoff, Payoffs};
pub use plain::Start;
pub(crate) use rolls::Rolls;
