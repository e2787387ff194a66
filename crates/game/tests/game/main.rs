//! The game layer as a client sees it: JSON requests in, JSON replies out.
#![cfg(test)]

mod saving;
mod support;
