//! The Curse: a past build, fought as the last boss.

mod crown;
mod fight;
mod governor;
mod turn;

pub(crate) use turn::*;
