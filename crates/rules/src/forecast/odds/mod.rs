//! Expectations over rolls. Dice that are alike are counted by face, since their order does not
//! matter. `solver` is exact; `estimate` takes over where too many dice differ, and `rough` is a
//! much cheaper guess for bots.

mod advice;
mod axis;
mod caveat;

mod estimate;
mod held_sets;
mod outside;
mod payoffs;
mod rough;
mod sampled;
mod sampler;
mod solver;
mod turn;

pub use advice::*;
use axis::*;

use estimate::*;
use held_sets::*;
pub use outside::*;
pub use payoffs::*;
use sampled::*;
use sampler::*;
use solver::*;
use turn::*;
