//! One turn of a fight.

mod block;
mod countdowns;
mod elements;
mod forecasts;
mod futility;
mod giving_back;
mod hands;
mod holds;
mod interference;
mod outcomes;
mod statuses;
