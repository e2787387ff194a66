//! Endless Mode: going from Cycle to Cycle, and the modifiers on offer.

mod cycle;
mod modifiers;
