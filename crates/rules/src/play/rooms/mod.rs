//! The map, and the rooms between fights.

mod draws;
mod events;
mod flow;
mod loot;
mod map;
mod rest;
mod shop;
mod upgrades;

use draws::*;
use map::*;
