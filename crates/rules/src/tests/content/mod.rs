//! One short test for each relic, consumable, keystone, combo and enemy move.

mod bestiary;
mod events;
