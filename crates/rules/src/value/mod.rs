//! Small values that know nothing of the data files. No number here wraps, panics or differs between
//! platforms.

mod amount;
mod decimal;
mod dice;
mod hand;
mod id;
mod product;
mod rng;

pub use amount::*;
pub use decimal::*;
pub use dice::*;
pub use hand::*;
pub use id::*;
pub(crate) use product::*;
pub(crate) use rng::*;
