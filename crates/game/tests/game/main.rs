//! The game layer as a client sees it: JSON requests in, JSON replies out.
#![cfg(test)]

mod curse;
mod endless;
mod saving;
mod shortcuts;
mod support;
