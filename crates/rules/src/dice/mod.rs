//! Dice, their elements, and sets of them.

mod counts;
mod element;
mod face;
mod pool;
mod set;

pub(crate) use counts::FaceCounts;
pub use element::Element;
pub(crate) use element::ElementOdds;
pub(crate) use face::FaceSet;
pub use face::{Face, InvalidFace};
pub use pool::{Die, MAX_DICE, Pool, Throw};
pub use set::DiceSet;
