//! Exact expectations over rolls. Dice are counted by face, since their order does not matter.

mod advice;
mod payoffs;
mod plain;
mod solver;

pub use advice::*;
pub use payoffs::*;
pub use plain::*;
use solver::*;
