//! What the player carries: relics, consumables, gold and Parry charges.

mod items;
mod relics;
mod stats;

pub use items::*;
