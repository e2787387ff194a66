//! From the bytes of a 10-Cycle replay to its verdict.

use std::time::Instant;

use bonecrown_game::Replay;
use bonecrown_testkit::Player;

use crate::{Stage, print_row};

const REPLAYS: u32 = 10;
const REPEATS: usize = 20;

pub(crate) fn run(stage: &Stage) {
    let (mut times, mut commands, mut bytes) = (Vec::new(), 0, 0);
    for number in 0..REPLAYS {
        let replay = stage.replay(&Player::new(number, ""), 10);
        let file = replay.to_json();
        commands += replay.commands().len() / REPLAYS as usize;
        bytes += file.len() / REPLAYS as usize;
        for _ in 0..REPEATS {
            let started = Instant::now();
            let verdict = Replay::read(&stage.data, file.as_bytes()).unwrap().verify(&stage.data);
            times.push(started.elapsed());
            assert_eq!(verdict.unwrap(), replay.score());
        }
    }
    let size = format!("mean {commands} commands, {} kB", bytes / 1000);
    print_row(&format!("Read and verify 10 Cycles ({size})"), times);
}
