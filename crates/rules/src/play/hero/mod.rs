//! What the player carries: dice, relics, hand levels, consumables, gold and Parry charges.

mod dice;
mod items;
mod levels;
mod relics;
mod stats;

pub use items::*;
