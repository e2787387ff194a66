//! Exact numbers. Nothing here wraps, panics or differs between platforms.

mod amount;
mod decimal;
mod product;

pub use amount::Amount;
pub use decimal::Decimal;
pub(crate) use product::{Product, Round};
