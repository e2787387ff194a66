//! Times the program's replies and its start-up, with no history and with a long one, and weighs it.
//!
//! `cargo bench --bench saves`, or with `-- small` for a quick look at a fiftieth of the size.
#![allow(clippy::unwrap_used)]

mod history;
mod program;

use std::fs;
use std::time::{Duration, Instant};

use bonecrown_testkit::EditedRules;
use serde_json::{Value, json};

use program::{Home, PROGRAM, Server};

struct Size {
    past_runs: u32,
    cycle: u64,
    /// Longer than the backup's interval, so that its work is among what is timed.
    play: Duration,
    starts: usize,
}

const FULL: Size = Size { past_runs: 10_000, cycle: 20, play: Duration::from_secs(7), starts: 30 };
const SMALL: Size = Size { past_runs: 200, cycle: 2, play: Duration::from_secs(2), starts: 5 };

fn main() {
    let has = |argument| std::env::args().any(|it| it == argument);
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !has("--bench") {
        return;
    }
    let size = if has("small") { SMALL } else { FULL };
    println!("{:<50}{:>7}{:>10}{:>10}{:>10}", "", "count", "p50 ms", "p99 ms", "max ms");

    let home = Home::new(&EditedRules::shipped());
    measure(&home, "a new profile", &size);
    measure_cycles(size.cycle);
    let veteran = history::of(size.past_runs);
    measure(&veteran, &format!("{} past runs", size.past_runs), &size);
    print_megabytes("the program's file", fs::metadata(PROGRAM).unwrap().len());
}

fn measure(home: &Home, label: &str, size: &Size) {
    let server = home.serve();
    let (began, mut times) = (Instant::now(), Vec::new());
    let mut view = server.look();
    while began.elapsed() < size.play {
        times.push(step(&server, &mut view));
    }
    print_row(&format!("reply, {label}"), times);
    if let Some(bytes) = server.peak_memory() {
        print_megabytes(&format!("peak resident memory, {label}"), bytes);
    }
    for query in ["history", "leaderboard"] {
        let times = (0..size.starts).map(|_| server.time(&json!({ "type": query })).0);
        print_row(&format!("`{query}`, {label}"), times.collect());
    }
    drop(server);

    let starts = (0..size.starts).map(|_| {
        let began = Instant::now();
        let server = home.serve();
        server.look();
        began.elapsed()
    });
    print_row(&format!("start-up to the first reply, {label}"), starts.collect());
}

/// Two Cycles at each end of one run, under rules that let a bot get there.
fn measure_cycles(deep: u64) {
    // Twenty Cycles of taking the first choice wear max HP away.
    let rules = EditedRules::easy().edit("archetypes.json", |all| {
        for archetype in all["entries"].as_array_mut().unwrap() {
            archetype["hp"] = json!(1_000_000);
        }
    });
    let home = Home::new(&rules);
    let server = home.serve();
    let (mut view, mut timed) = (server.look(), Vec::new());
    let cycle = |view: &Value| view["run"]["cycle"].as_u64().unwrap_or_default();
    while cycle(&view) < deep + 2 {
        assert_ne!(view["screen"], "run_over", "the run ended in Cycle {}", cycle(&view));
        timed.push((cycle(&view), step(&server, &mut view)));
    }
    for first in [0, deep] {
        let times = timed.iter().filter(|(cycle, _)| (first..first + 2).contains(cycle));
        let label = format!("reply, Cycles {first} and {}, eased rules", first + 1);
        print_row(&label, times.map(|&(_, time)| time).collect());
    }
}

/// Sends one command, and returns the time from sending it to having its whole reply.
fn step(server: &Server, view: &mut Value) -> Duration {
    let command = match view["screen"].as_str().unwrap() {
        "title" | "run_over" => {
            let seed = view["profile"]["runs"].to_string();
            json!({ "type": "new_run", "archetype": "wanderer", "seed": seed })
        }
        "endless_prompt" => json!({ "type": "continue_endless" }),
        _ => server.time(&json!({ "type": "legal" })).1["commands"][0].take(),
    };
    let (time, mut reply) = server.time(&command);
    *view = reply["view"].take();
    time
}

fn print_row(label: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!("{label:<50}{:>7}{:>10.1}{:>10.1}{:>10.1}", times.len(), at(50), at(99), at(100));
}

fn print_megabytes(label: &str, bytes: u64) {
    println!("{label:<50}{:>17.1} MB", bytes as f64 / 1e6);
}
