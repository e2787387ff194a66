//! What the player carries: relics, hand levels, consumables, gold and Parry charges.

mod items;
mod levels;
mod relics;
mod stats;

pub use items::*;
