//! Times whole runs of each bot under the first release's rules, on one thread. Run it with
//! `cargo bench -p bonecrown-lab --bench runs`.

use std::time::Instant;

use bonecrown_bot::BotKind;
use bonecrown_lab::{Experiment, simulate};
use bonecrown_rules::DataFiles;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files = DataFiles::default().of_ruleset(1).ok_or("ruleset 1 is not shipped")?;
    for (bot, runs) in [(BotKind::Greedy, 10_000), (BotKind::Expert, 150)] {
        let mut experiment = Experiment::new(bot, runs);
        (experiment.seed, experiment.threads) = ("speed".into(), 1);
        let started = Instant::now();
        simulate(&files, &experiment, &|| {})?;
        println!("{bot:<8}{:>8.1} runs a second", runs as f64 / started.elapsed().as_secs_f64());
    }
    Ok(())
}
