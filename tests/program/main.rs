//! The `bonecrown` program, run as a player or a script would run it.
#![cfg(test)]

mod echo;
mod lab;
mod pipe;
mod support;
