//! The `bonecrown` program, run as a player or a script would run it.
#![cfg(test)]

mod arguments;
mod board;
mod echo;
mod formulas;
mod lab;
mod pipe;
mod replay;
mod server;
mod support;
