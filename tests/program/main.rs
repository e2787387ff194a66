//! The `bonecrown` program, run as a player or a script would run it.
#![cfg(test)]

mod arguments;
mod board;
mod echo;
mod faults;
mod formulas;
mod help;
mod lab;
mod languages;
mod packs;
mod pipe;
mod profile;
mod releases;
mod replay;
mod rules;
mod samples;
mod server;
mod support;
