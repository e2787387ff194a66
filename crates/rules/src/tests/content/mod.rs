//! One short test for each relic, consumable, keystone, combo and enemy move.

mod archetypes;
mod bestiary;
mod combos;
mod consumables;
mod events;
mod keystones;
mod relic_defence;
mod relic_dice;
mod relic_echoes;
mod relic_elements;
mod relic_fortune;
mod relic_hands;
mod relic_offers;
mod rolls;
mod skill_tree;
