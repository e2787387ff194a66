//! Scenario and property tests. A scenario sets a `Scene`, acts, and checks the outcome.

mod content;
mod curse;
mod endless;
mod odds;
mod scene;
