//! What the player carries: a boon, dice, relics, hand levels, consumables, gold and Parry charges.

mod boons;
mod dice;
mod items;
mod levels;
mod relics;
mod stats;

pub use items::*;
