//! The `bonecrown` program, run as a player or a script would run it.
#![cfg(test)]

mod pipe;
mod support;
