//! A player who tries whatever it has not tried yet, and otherwise follows the hint.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::ids;
use crate::support::{Session, items};

/// A pipe, or a transcript of one.
pub(super) trait Asked {
    fn ask(&mut self, request: Value) -> Value;
}

impl Asked for Session {
    fn ask(&mut self, request: Value) -> Value {
        self.ok(request)
    }
}

#[derive(Default)]
pub(super) struct Explorer {
    /// Like `relics/cairn`.
    pub(super) tried: BTreeSet<String>,
}

impl Explorer {
    /// A win goes on into Endless, for at most that many Cycles.
    pub(super) fn finish_run(&mut self, game: &mut impl Asked, cycles: u64) {
        self.play(game, cycles, |_| false);
    }

    /// As `finish_run`, but stops at the first view that `is_there`.
    pub(super) fn play(
        &mut self,
        game: &mut impl Asked,
        cycles: u64,
        is_there: impl Fn(&Value) -> bool,
    ) {
        let mut view = game.ask(json!({ "type": "look" }))["view"].take();
        while view["screen"] != "run_over" && !is_there(&view) {
            self.note_fight(&view);
            let goes_on = view["run"]["cycle"].as_u64().unwrap() < cycles;
            let command = match view["screen"].as_str().unwrap() {
                "endless_prompt" if goes_on => json!({ "type": "continue_endless" }),
                "endless_prompt" => json!({ "type": "claim_victory" }),
                "cycle_complete" if !goes_on => json!({ "type": "end_run" }),
                _ => self.choose(game, &view),
            };
            view = game.ask(command)["view"].take();
        }
    }

    fn note_fight(&mut self, view: &Value) {
        if view["screen"] != "combat" {
            return;
        }
        let run = &view["run"];
        for (kind, list) in [
            ("enemies", &view["combat"]["enemies"]),
            ("relics", &run["relics"]),
            ("keystones", &run["keystones"]),
            ("modifiers", &run["modifiers"]),
        ] {
            self.tried.extend(ids(list).map(|id| format!("{kind}/{id}")));
        }
    }

    fn choose(&mut self, game: &mut impl Asked, view: &Value) -> Value {
        if let Some(event) = view["event"]["id"].as_str() {
            self.tried.insert(format!("events/{event}"));
        }
        let legal = game.ask(json!({ "type": "legal" }))["commands"].take();
        for command in items(&legal).iter().filter(|command| command["type"] != "end_run") {
            let name = novelty(view, command);
            // A relic counts once it has been through a fight.
            let is_new = match name.starts_with("relics/") {
                true => !self.tried.contains(&name),
                false => self.tried.insert(name),
            };
            if is_new {
                return command.clone();
            }
        }
        game.ask(json!({ "type": "hint" }))["hint"].take()
    }
}

/// What the command would try out.
fn novelty(view: &Value, command: &Value) -> String {
    let at = |field: &str| command[field].as_u64().unwrap() as usize;
    let named = |kind: &str, card: &Value| format!("{kind}/{}", card["id"].as_str().unwrap());
    match command["type"].as_str().unwrap() {
        "take_relic" => named("relics", &view["reward"]["relics"][at("choice")]),
        "use_consumable" => named("consumables", &view["run"]["consumables"][at("slot")]),
        "use_relic" => named("uses", &view["run"]["relics"][at("slot")]),
        "choose_modifier" => named("modifiers", &view["choice"]["options"][at("choice")]),
        "choose" => format!("{}/{}", named("options", &view["event"]), at("option")),
        "discard_consumable" if view["reward"]["waiting"][0].is_object() => "making room".into(),
        "buy" => {
            let ware = &view["shop"]["wares"][at("item")];
            match ware["kind"].as_str().unwrap() {
                "relic" => named("relics", &ware["relic"]),
                "consumable" => named("wares", &ware["consumable"]),
                service => format!("wares/{service}"),
            }
        }
        other => format!("commands/{other}"),
    }
}
