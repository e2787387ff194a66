//! One turn of a fight.

mod block;
mod countdowns;
mod elements;
mod hands;
mod holds;
mod interference;
mod outcomes;
mod statuses;
