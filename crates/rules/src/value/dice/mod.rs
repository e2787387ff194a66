//! Dice, their elements, and sets of them.

mod counts;
mod element;
mod face;
mod holds;
mod kinds;
mod own;
mod pool;
mod rolls;
mod set;

pub(crate) use counts::*;
pub use element::*;
pub use face::*;
pub(crate) use holds::*;
pub(crate) use kinds::*;
pub use own::*;
pub use pool::*;
pub(crate) use rolls::*;
pub use set::*;
