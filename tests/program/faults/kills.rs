//! Kills the process at seeded random moments, and holds what is left against a twin that played
//! the same commands in memory and was never killed.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use bonecrown_game::{Game, MemoryHost};
use bonecrown_testkit::EditedRules;
use fastrand::Rng;

use super::*;
use crate::support::Session;

/// Whole runs. The revision counts their commands, so it says how far a save has come.
struct Script {
    commands: Vec<Value>,
    /// By revision.
    views: Vec<Value>,
    /// The first command that kills The Curse, and the whole profile after it.
    kill: (usize, Value),
    end: Value,
}

impl Script {
    fn of_at_least(length: usize) -> Self {
        let mut twin = Game::open(EditedRules::easy().load(), MemoryHost::default()).unwrap();
        let mut ask = |request: &Value| parsed(&twin.answer(request.to_string()));
        let export = json!({ "type": "export_profile" });
        let contents = |reply: Value| timeless(parsed(reply["file"]["text"].as_str().unwrap()));
        let mut view = ask(&json!({ "type": "look" }))["view"].take();
        let (mut commands, mut views, mut kill) = (Vec::new(), vec![essence(&view)], None);
        while commands.len() < length || view["screen"] != "run_over" {
            let seed = commands.len().to_string();
            let command = match view["screen"].as_str().unwrap() {
                "title" | "run_over" => {
                    json!({ "type": "new_run", "archetype": "gambler", "seed": seed })
                }
                "endless_prompt" => json!({ "type": "claim_victory" }),
                _ => ask(&json!({ "type": "legal" }))["commands"][0].take(),
            };
            view = ask(&command)["view"].take();
            if view["screen"] == "endless_prompt" {
                kill.get_or_insert_with(|| (commands.len(), contents(ask(&export))));
            }
            commands.push(command);
            views.push(essence(&view));
        }
        Self { commands, views, kill: kill.unwrap(), end: contents(ask(&export)) }
    }

    /// Opens the game, and checks that it is as the twin was at some revision of this range.
    #[track_caller]
    fn resume(&self, home: &Sandbox, acknowledged: usize, sent: usize) -> (Session, usize) {
        let mut game = home.pipe("--rules rules");
        let look = game.look();
        let revision = look["revision"].as_u64().unwrap() as usize;
        assert!((acknowledged..=sent).contains(&revision), "{revision}: {acknowledged}..={sent}");
        assert_eq!(essence(&look["view"]), self.views[revision], "at revision {revision}");
        (game, revision)
    }

    fn play(&self, game: &mut Session, commands: std::ops::Range<usize>) -> Duration {
        let began = Instant::now();
        for command in &self.commands[commands] {
            game.ok(command.clone());
        }
        began.elapsed()
    }
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn essence(view: &Value) -> Value {
    json!(["screen", "run", "combat", "profile", "notices", "recovery"].map(|field| &view[field]))
}

/// Without what the clock and chance decide.
fn timeless(value: Value) -> Value {
    let varies = |key: &str| {
        key.ends_with("_ms") || ["timestamp", "run_duration_sec", "secret"].contains(&key)
    };
    let field = |(key, value): (String, Value)| match (key.as_str(), value) {
        ("echo", Value::String(text)) => (key, timeless(parsed(&text))),
        ("unlocked_at", time) => (key, json!(time.is_null())),
        (_, value) => (key, timeless(value)),
    };
    match value {
        Value::Array(items) => items.into_iter().map(timeless).collect(),
        Value::Object(all) => all.into_iter().filter(|(key, _)| !varies(key)).map(field).collect(),
        other => other,
    }
}

/// Counts where the kills fell.
type Tally = BTreeMap<&'static str, u32>;

fn kill_through_runs(kills: usize, tally: &mut Tally) {
    let (home, script, mut rng) =
        (Sandbox::easy(), Script::of_at_least(4 * kills), Rng::with_seed(1));
    let (length, mut acknowledged, mut sent) = (script.commands.len(), 0, 0);
    for left in (1..=kills).rev() {
        let began = Instant::now();
        let (mut game, revision) = script.resume(&home, acknowledged, sent);
        let start_up = began.elapsed();
        if rng.u8(..8) == 0 {
            game.kill();
            let starting = home.pipe("--rules rules");
            sleep(start_up.mul_f64(rng.f64()));
            starting.kill();
            *tally.entry("in start-up").or_default() += 1;
            continue;
        }
        let stride = rng.usize(1..=(2 * (length - revision) / (left + 1)).saturating_sub(2).max(1));
        let answered = length.min(revision + stride);
        let pace = script.play(&mut game, revision..answered) / stride as u32;
        sent = length.min(answered + 2);
        for command in &script.commands[answered..sent] {
            game.post(command.to_string().as_bytes());
        }
        sleep(pace.mul_f64(1.5 * rng.f64()));
        acknowledged = answered + game.kill();
        *tally.entry(if acknowledged < sent { "in a command" } else { "idle" }).or_default() += 1;
    }
    let (mut game, revision) = script.resume(&home, acknowledged, sent);
    script.play(&mut game, revision..length);
    assert_eq!(game.close(), "");
    assert_eq!(timeless(home.export()), script.end);

    // The backup was killed as often.
    fs::remove_file(home.path(DATABASE)).unwrap();
    home.pipe("--rules rules").close();
    assert_eq!(timeless(home.export()), script.end);
}

fn kill_as_the_curse_dies(kills: usize, tally: &mut Tally) {
    let (eve, script, mut rng) = (Sandbox::easy(), Script::of_at_least(1), Rng::with_seed(2));
    let (blow, crowned) = (script.kill.0, &script.kill.1);
    let mut game = eve.pipe("--rules rules");
    script.play(&mut game, 0..blow);
    game.close();

    let home = Sandbox::easy();
    // It follows the machine's speed, so that kills keep falling on both sides of the commit.
    let mut span = Duration::from_millis(20);
    for _ in 0..kills {
        home.take_data(&eve.path("data"));
        let (mut game, _) = script.resume(&home, blow, blow);
        game.post(script.commands[blow].to_string().as_bytes());
        sleep(span.mul_f64(rng.f64()));
        let acknowledged = blow + game.kill();
        let has_file = home.path("data/echo_save.json").exists();
        let has_echo = home.run("echo export", b"").status.success();

        let (mut game, revision) = script.resume(&home, acknowledged, blow + 1);
        assert_eq!(has_echo, revision > blow);
        let (moment, factor) = match (has_echo, has_file, acknowledged > blow) {
            (false, ..) => ("at The Curse, before the commit", 1.05),
            (_, false, _) => ("at The Curse, between the commit and the file", 1.0),
            (.., false) => ("at The Curse, between the file and the reply", 1.0),
            _ => ("at The Curse, after the reply", 0.8),
        };
        *tally.entry(moment).or_default() += 1;
        span = span.mul_f64(factor);

        script.play(&mut game, revision..blow + 1);
        let file = game.ok(json!({ "type": "export_profile" }))["file"].take();
        assert_eq!(timeless(parsed(file["text"].as_str().unwrap())), *crowned, "{moment}");
        let echo = serde_json::from_slice(&home.read("data/echo_save.json")).unwrap();
        assert_eq!(timeless(echo), crowned["echo"], "{moment}");
    }
}

#[test]
fn kills_through_a_run_lose_nothing_and_pay_nothing_twice() {
    kill_through_runs(12, &mut Tally::new());
}

#[test]
fn kills_as_the_curse_dies_crown_one_echo_and_pay_once() {
    kill_as_the_curse_dies(6, &mut Tally::new());
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_kills() {
    let mut tally = Tally::new();
    kill_through_runs(600, &mut tally);
    kill_as_the_curse_dies(400, &mut tally);
    println!("{tally:#?}");
}
