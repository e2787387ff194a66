//! A steady stream of 2-Cycle runs to two instances on one PostgreSQL, one of which is killed.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bonecrown_testkit::{Http, Player, Postgres};

use crate::{Stage, print_row};

const INTERVAL: Duration = Duration::from_millis(10);
const SUBMISSIONS: u32 = 1500;
/// The submission during which the first instance is killed.
const KILLED_AT: usize = 1000;
const CLIENTS: usize = 48;

struct Outcome {
    index: usize,
    /// From when it was due, so that a backlog shows.
    wait: Duration,
    /// If it was acknowledged.
    entry: Option<String>,
}

pub(crate) fn run(stage: &Stage) {
    let submission = |number| {
        let player = Player::new(number, &format!("Player {number}"));
        player.sign(stage.replay(&player, 2))
    };
    let submissions: Vec<_> = (0..SUBMISSIONS).map(submission).collect();
    let postgres = Postgres::start("");
    let url = postgres.new_database();
    let [doomed, survivor] = ["doomed", "survivor"].map(|name| stage.board(name, &url));
    let boards = [doomed.http.clone(), survivor.http.clone()];

    let (next, started) = (AtomicUsize::new(0), Instant::now());
    let client = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let work = indexes.map_while(|index| Some((index, submissions.get(index)?)));
        work.map(|(index, body)| send(&boards, started, index, body)).collect::<Vec<_>>()
    };
    let outcomes: Vec<_> = thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(client)).collect();
        sleep_until(started + INTERVAL * KILLED_AT as u32 + INTERVAL / 4);
        drop(doomed);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });
    let size = submissions.iter().map(String::len).sum::<usize>() / submissions.len();
    report(&outcomes, started.elapsed(), size, &survivor.http);
}

/// Submissions alternate between the instances; one that gets no answer goes to the second.
fn send(boards: &[Http; 2], started: Instant, index: usize, body: &str) -> Outcome {
    let due = started + INTERVAL * index as u32;
    sleep_until(due);
    let post = |board: &Http| board.send("POST /v1/submissions", &[], body);
    let answer = post(&boards[index % 2]).or_else(|| post(&boards[1]));
    let accepted = answer.filter(|answer| answer.status < 300).map(|answer| answer.ok());
    let entry = accepted.map(|accepted| accepted["entry"]["id"].as_str().unwrap().into());
    Outcome { index, wait: due.elapsed(), entry }
}

fn sleep_until(time: Instant) {
    thread::sleep(time.saturating_duration_since(Instant::now()));
}

fn report(outcomes: &[Outcome], elapsed: Duration, size: usize, board: &Http) {
    let (before, after): (Vec<_>, Vec<_>) = outcomes.iter().partition(|it| it.index < KILLED_AT);
    let waits = |outcomes: Vec<&Outcome>| outcomes.iter().map(|it| it.wait).collect();
    let label = format!("Submit 2 Cycles ({} kB) at 100/s", size / 1000);
    print_row(&format!("{label}: two instances"), waits(before));
    print_row(&format!("{label}: one killed"), waits(after));

    let acknowledged: Vec<_> = outcomes.iter().filter_map(|it| it.entry.as_ref()).collect();
    let is_lost = |id: &&&String| board.get(&format!("/v1/entries/{id}/replay")).status != 200;
    let lost = acknowledged.iter().filter(is_lost).count();
    println!(
        "{} of {SUBMISSIONS} acknowledged, at {:.1} a second; {lost} of those lost; {} players ranked",
        acknowledged.len(),
        acknowledged.len() as f64 / elapsed.as_secs_f64(),
        board.get("/v1/rankings").ok()["players"],
    );
    assert_eq!(lost, 0);
}
