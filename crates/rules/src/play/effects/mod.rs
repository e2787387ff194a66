//! Carrying out the entries of the effect language.

mod apply;
mod dice;
mod futility;
mod triggers;
