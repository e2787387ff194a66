//! Endless Mode as a player meets it: its screens, its leaderboard and what it unlocks.

mod achievements;
mod cosmetics;
mod leaderboard;
mod screens;

use serde_json::{Value, json};

use crate::shortcuts::*;
use crate::support::{Client, Data, events_of};

fn set_damage_dealt(client: &mut Client, damage: u64) {
    edit_run(client, |run| run["tally"]["run"]["damage"] = json!(damage));
}

/// From the Cycle Complete screen, or any map, to the end of this Cycle; returns the events.
fn clear_cycle(client: &mut Client, cycle: u32) -> Vec<Value> {
    if client.view()["screen"] == "cycle_complete" {
        onward(client, "sharp_claws");
    }
    skip_to_cycle(client, cycle);
    kill_the_curse(client)
}
