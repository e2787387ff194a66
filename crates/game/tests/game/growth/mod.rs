//! Upgrades, hand levels, changed dice, trade and the crown, as a client sees them.

mod contributions;
mod dice;
mod screens;
mod whole_runs;

use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data, events_of};

fn started(data: &Data) -> Client {
    let mut client = Client::new(data);
    client.start("wanderer", "42");
    client
}

/// Some fields of an object.
fn fields(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}
