//! The map, and the rooms between fights.

mod dice_offers;
mod draws;
mod events;
mod flow;
mod loot;
mod map;
mod rest;
mod shop;
mod upgrades;

use dice_offers::*;
use draws::*;
use map::*;
