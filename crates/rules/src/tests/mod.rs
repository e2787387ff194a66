//! Scenario and property tests. A scenario sets a `Scene`, acts, and checks the outcome.

mod bounds;
mod catalogue;
mod content;
mod curse;
mod dice;
mod endless;
mod fixture;
mod growth;
mod language;
mod loading;
mod odds;
mod properties;
mod run;
mod scene;
mod shipped;
mod starts;
mod turn;
